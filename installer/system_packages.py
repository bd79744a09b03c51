"""Installation of the Linux system packages that pip cannot provide, such as Qt's libraries."""

import ctypes
import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Container
from pathlib import Path
from typing import NamedTuple


class SystemDependency(NamedTuple):
    """A system dependency, with its package name in each package manager."""

    name: str
    apt: str
    dnf: str
    pacman: str
    zypper: str


def _make_library_dependency(soname: str, apt: str, pacman: str) -> SystemDependency:
    capability = f"{soname}()(64bit)"  # RPM resolves a package by the library it provides
    return SystemDependency(soname, apt, capability, pacman, capability)


QT_LIBRARIES = [
    _make_library_dependency("libEGL.so.1", "libegl1", "libglvnd"),
    _make_library_dependency("libGL.so.1", "libgl1", "libglvnd"),
    _make_library_dependency("libglib-2.0.so.0", "libglib2.0-0", "glib2"),
    _make_library_dependency("libgthread-2.0.so.0", "libglib2.0-0", "glib2"),
    _make_library_dependency("libdbus-1.so.3", "libdbus-1-3", "dbus"),
    _make_library_dependency("libfontconfig.so.1", "libfontconfig1", "fontconfig"),
    _make_library_dependency("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon"),
]
X11_LIBRARIES = [
    _make_library_dependency("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11"),
    _make_library_dependency("libX11-xcb.so.1", "libx11-xcb1", "libx11"),
    _make_library_dependency("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor"),
    _make_library_dependency("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm"),
    _make_library_dependency("libxcb-image.so.0", "libxcb-image0", "xcb-util-image"),
    _make_library_dependency("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms"),
    _make_library_dependency("libxcb-randr.so.0", "libxcb-randr0", "libxcb"),
    _make_library_dependency("libxcb-render.so.0", "libxcb-render0", "libxcb"),
    _make_library_dependency("libxcb-render-util.so.0", "libxcb-render-util0", "xcb-util-renderutil"),
    _make_library_dependency("libxcb-shape.so.0", "libxcb-shape0", "libxcb"),
    _make_library_dependency("libxcb-shm.so.0", "libxcb-shm0", "libxcb"),
    _make_library_dependency("libxcb-sync.so.1", "libxcb-sync1", "libxcb"),
    _make_library_dependency("libxcb-util.so.1", "libxcb-util1", "xcb-util"),
    _make_library_dependency("libxcb-xfixes.so.0", "libxcb-xfixes0", "libxcb"),
    _make_library_dependency("libxcb-xkb.so.1", "libxcb-xkb1", "libxcb"),
]
FONT = SystemDependency("a font", "fonts-dejavu-core", "dejavu-sans-fonts", "ttf-dejavu", "dejavu-fonts")
FONT_DIRECTORIES = ["/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"]

# Install command of each package manager, keyed by its field in `SystemDependency`.
INSTALL_COMMANDS = {
    "apt": ["apt-get", "install", "-y", "--no-install-recommends"],
    "dnf": ["dnf", "install", "-y"],
    "pacman": ["pacman", "-S", "--needed", "--noconfirm"],
    "zypper": ["zypper", "--non-interactive", "install"],
}


def install_qt_dependencies(*, x11: bool, bundled_libraries: Container[str] = ()) -> None:
    """Install Qt's missing libraries and a font, or print the command that does.

    Failure is not an error, because commands that open no window work without them. `bundled_libraries` are the sonames
    to skip.
    """
    if sys.platform == "linux":
        libraries = QT_LIBRARIES + X11_LIBRARIES if x11 else QT_LIBRARIES
        missing = [
            library
            for library in libraries
            if library.name not in bundled_libraries and not _can_load_library(library.name)
        ]
        if not _has_font():
            missing.append(FONT)
        if missing:
            _install_dependencies(missing)


def install_ensurepip() -> bool:
    """Install ensurepip, which Debian and Ubuntu package separately; return whether it exists."""
    if importlib.util.find_spec("ensurepip"):
        return True
    apt = f"python3.{sys.version_info.minor}-venv"
    return _install_dependencies([SystemDependency("ensurepip", apt, "python3-pip", "python-pip", "python3-pip")])


def _can_load_library(soname: str) -> bool:
    try:
        ctypes.CDLL(soname)
    except OSError:
        return False
    return True


def _has_font() -> bool:
    return any(any(Path(directory).expanduser().rglob("*.[ot]t[fc]")) for directory in FONT_DIRECTORIES)


def _install_dependencies(dependencies: list[SystemDependency]) -> bool:
    """Install `dependencies` if that needs no password, or else print the command.

    Returns whether they were installed.
    """
    print(f"This system lacks {', '.join(dependency.name for dependency in dependencies)}.", file=sys.stderr)
    manager = next((name for name, command in INSTALL_COMMANDS.items() if shutil.which(command[0])), None)
    if manager is None:
        print("Install that with the system's package manager.", file=sys.stderr)
        return False
    install_command = INSTALL_COMMANDS[manager] + sorted({getattr(dependency, manager) for dependency in dependencies})
    # A new Debian system has no package lists yet.
    commands = [["apt-get", "update"], install_command] if manager == "apt" else [install_command]
    prefix = _get_root_prefix()
    if prefix is not None:
        # Only the install status matters: one unreachable repository fails `apt-get update`.
        statuses = [
            subprocess.call(prefix + command, stdin=subprocess.DEVNULL, stdout=sys.stderr) for command in commands
        ]
        if statuses[-1] == 0:
            return True
    sudo = [] if prefix == [] else ["sudo"]
    command_line = " && ".join(shlex.join(sudo + command) for command in commands)
    print(f"To install it, run:\n\n    {command_line}\n", file=sys.stderr)
    return False


def _get_root_prefix() -> list[str] | None:
    """Return the prefix that runs a command as root without a password, or None."""
    if os.geteuid() == 0:
        return []
    sudo = ["sudo", "-n"]
    if shutil.which("sudo") and subprocess.call([*sudo, "true"], stderr=subprocess.DEVNULL) == 0:
        return sudo
    return None
