#!/bin/sh
# Starts GradeStudio with the Python beside this file. -I keeps any other Python's packages out.
here=$(dirname "$(readlink -f "$0")")
# The bundled cursor library does not know where this system keeps its themes.
export XCURSOR_PATH="${XCURSOR_PATH:-~/.local/share/icons:~/.icons:/usr/share/icons:/usr/share/pixmaps}"
exec "$here/runtime/bin/python" -I -m gradestudio "$@"
