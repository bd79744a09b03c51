"""Entry point: `gradestudio COMMAND ...` runs a command, `gradestudio [FILE]` the GUI."""

import gc
import io
import locale
import os
import sys
from pathlib import Path

from gradestudio.cli.main import COMMANDS, is_command, run_command

_GC_THRESHOLD = 50_000
"""Allocations between garbage collections. With the default, collecting takes a tenth of the time of the imports."""


def main() -> int:
    _prepare_streams()
    sys.unraisablehook = _report_unraisable_error
    arguments = sys.argv[1:]
    if arguments[:1] == ["report"]:
        from gradestudio.ui.reports.render import render_report

        _install_configured_language()
        return run_command(arguments, render_report)
    if is_command(arguments):
        if not _is_system_locale_english():  # English needs no catalogue, hence no Qt.
            _install_configured_language()
        elif arguments[0] == "serve":  # each booth has its own language
            from gradestudio.ui.core.language import install_catalogue_loader

            install_catalogue_loader()
        gc.set_threshold(_GC_THRESHOLD)
        if arguments[0] in COMMANDS:
            _import_pyarrow_without_pandas()
        status = run_command(arguments)
        gc.freeze()  # skips the traversal of all modules at exit
        return status
    from gradestudio.ui.app import run_application

    return run_application(Path(arguments[0]) if arguments else None)


class _PandasImportBlocker:
    def find_spec(self, fullname: str, path: object, target: object = None) -> None:
        if fullname == "pandas":
            raise ModuleNotFoundError(f"import of {fullname} is blocked", name=fullname)


def _import_pyarrow_without_pandas() -> None:
    """Keep pyarrow from importing pandas, which would double the start-up time of a command.

    When it builds its first array, pyarrow tries once to import pandas, only to recognize a Series, which no command
    passes. pandas stays importable afterwards, and pyarrow imports it for any conversion to pandas.
    """
    blocker = _PandasImportBlocker()
    sys.meta_path.insert(0, blocker)
    try:
        import pyarrow as pa

        pa.array([0])
    finally:
        sys.meta_path.remove(blocker)


def _report_unraisable_error(unraisable: sys.UnraisableHookArgs) -> None:
    """Print an exception of a finalizer, unless it is the `OSError` of a file whose failed write was reported."""
    if not isinstance(unraisable.exc_value, OSError):
        sys.__unraisablehook__(unraisable)


def _is_system_locale_english() -> bool:
    locale_name = os.environ.get("LC_ALL") or os.environ.get("LANG") or locale.getlocale()[0] or "C"
    return locale_name.partition(".")[0] in ("C", "POSIX") or locale_name.lower().startswith("en")


def _install_configured_language() -> None:
    from gradestudio.ui.core.language import install_language, load_language_setting

    install_language(load_language_setting())


def _prepare_streams() -> None:
    """Replace missing standard streams with the null device, and make stdout UTF-8.

    On Windows, a program started from a shortcut has no streams, and the default encoding of a pipe cannot represent
    "ε".
    """
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")


if __name__ == "__main__":
    sys.exit(main())
