#!/bin/sh
# As `install`, puts GradeStudio into this user's menu; as `uninstall`, removes it. Neither needs root.
here=$(dirname "$(readlink -f "$0")")
exec "$here/runtime/bin/python" -B -E -s "$here/desktop/desktop.py" "$(basename "$0")" "$@"
