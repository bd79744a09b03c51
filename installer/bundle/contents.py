"""Rules that select the files of a bundle. Patterns match full paths; `*` matches "/" too."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase

# The Qt wheel also contains GPL-only modules and tools, so it has an include list, whereas other wheels have an exclude
# list. pyqtgraph needs the last three modules.
QT_MODULES = ["Core", "Gui", "Widgets", "Svg", "PrintSupport", "OpenGL", "OpenGLWidgets", "Test"]
_QT_LIBRARIES = [*QT_MODULES, "DBus", "XcbQpa", "WaylandClient"]
_QT_PLUGINS = """
    iconengines/* imageformats/*qgif.* imageformats/*qico.* imageformats/*qjpeg.*
    imageformats/*qsvg.* platforminputcontexts/*compose* platforminputcontexts/*ibus*
    platforms/*qoffscreen.* platforms/*qwayland.* platforms/*qwindows.* platforms/*qxcb.*
    platformthemes/* printsupport/* styles/* wayland-decoration-client/*
    wayland-graphics-integration-client/*wayland-egl.* wayland-shell-integration/*xdg-shell.*
    xcbglintegrations/*
"""
_QT_INCLUDE_PATTERNS = [
    *["_*.py", "support/*.py", "*pyside6.abi3.so*", "pyside6.abi3.dll", "Qt/lib/libicu*"],
    *["msvcp140*.dll", "vcruntime140*.dll", "*translations/qtbase_*.qm"],
    *(f"Qt{name}.{suffix}" for name in QT_MODULES for suffix in ("abi3.so", "pyd")),
    *(f"*Qt6{name}.{suffix}" for name in _QT_LIBRARIES for suffix in ("so.6", "dll")),
    *(f"*plugins/{pattern}" for pattern in _QT_PLUGINS.split()),
]
_WHEEL_EXCLUDE_PATTERNS = """
    .lock bin/* share/* */direct_url.json */sboms/* */LicenseRef-Qt-Commercial.txt
    */tests/* */include/* *.a *.lib *.pxd *.pyx
    pyarrow/src/* pyarrow/*flight* pyarrow/*_cpp_tests* pyqtgraph/examples/*
    onnx/backend/test/*
    shiboken6/vcamp* shiboken6/vccorlib* shiboken6/vcomp*
"""
# Readline is under the GPL. The other libraries that these modules need are excluded too.
_PYTHON_EXCLUDE_PATTERNS = """
    */__pycache__/* */config-3.* */curses/* */ensurepip/* */idlelib/* */site-packages/* */test/*
    */tkinter/* */turtle* */venv/* *.ico *.orig DLLs/instrumented/*
    */_ctypes_test.* */_curses* */_test* */_tkinter.* */_uuid.* */_xx* */readline.* */xx*
"""
# The conda-forge packages of Python and of the libraries that its modules link to.
PYTHON_PACKAGES = [
    *["python", "bzip2", "libexpat", "libffi", "liblzma", "libmpdec", "libsqlite", "libzlib"],
    *["openssl", "vc14_runtime", "zstd"],
]


def match_any_pattern(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def should_bundle_wheel_file(name: str) -> bool:
    """Return whether to bundle the file `name`, a path relative to site-packages."""
    package, _, relative_path = name.partition("/")
    if package == "PySide6":
        return match_any_pattern(relative_path, _QT_INCLUDE_PATTERNS)
    return package == "gradestudio" or not match_any_pattern(name, _WHEEL_EXCLUDE_PATTERNS.split())


def map_linux_path(name: str) -> str | None:
    """Return the path of conda file `name` in the bundle's Python, or None to exclude it."""
    if name == "bin/python":
        return name
    if re.fullmatch(r"lib/lib[\w-]+\.so\.\d+|lib/libbz2\.so\.1\.0", name):
        return name
    is_library = re.match(r"lib/python3\.\d\d/", name)
    return name if is_library and not match_any_pattern(name, _PYTHON_EXCLUDE_PATTERNS.split()) else None


def map_windows_path(name: str) -> str | None:
    """Return the path of conda file `name` in the bundle's Python, or None to exclude it."""
    # A DLL next to python.exe is found without the PATH that conda would set.
    flattened_name = name.removeprefix("Library/bin/")
    if "/" not in flattened_name:
        is_binary = match_any_pattern(flattened_name, ["*.dll", "python*.exe"])
        return flattened_name if is_binary and not match_any_pattern(flattened_name, ["vcamp*", "vccorlib*"]) else None
    is_library = match_any_pattern(name, ["Lib/*", "DLLs/*"])
    return name if is_library and not match_any_pattern(name, _PYTHON_EXCLUDE_PATTERNS.split()) else None
