"""Per-user installation and removal of the Linux bundle. It runs from the bundle's desktop/."""

import argparse
import os
import re
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from installer import system_packages

MANIFEST = "desktop/files.txt"


class DesktopInstallation:
    """One user's installation, at the paths of the XDG Base Directory Specification."""

    def __init__(self) -> None:
        self.data_directory = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")
        self.install_directory = self.data_directory / "gradestudio-program"  # "GradeStudio" has the backups
        self.program_path = self.install_directory / "gradestudio"
        self.command_link = Path.home() / ".local" / "bin" / "gradestudio"
        self.desktop_entry_path = self.data_directory / "applications" / "gradestudio.desktop"
        self.icon_path = self.data_directory / "icons" / "hicolor" / "scalable" / "apps" / "gradestudio.svg"
        self.mime_types_path = self.data_directory / "mime" / "packages" / "gradestudio.xml"

    def install_bundle(self, bundle: Path) -> None:
        if bundle.resolve() != self.install_directory.resolve():
            self._remove_program()
            # Copy the manifest first, so that an interrupted installation can be removed.
            for name in dict.fromkeys([MANIFEST, *_read_manifest(bundle)]):
                _copy_file(bundle / name, self.install_directory / name)
        for path in (self.desktop_entry_path, self.icon_path, self.mime_types_path):
            _copy_file(bundle / "desktop" / path.name, path)
        entry_text = self.desktop_entry_path.read_text("utf-8").replace(
            "@PROGRAM@", _quote_exec_argument(self.program_path)
        )
        self.desktop_entry_path.write_text(entry_text, "utf-8")
        self._update_desktop_caches()
        print(f"GradeStudio is in your menu. To remove it, run {self.install_directory / 'uninstall'}")
        if not os.path.lexists(self.command_link):
            self.command_link.parent.mkdir(parents=True, exist_ok=True)
            self.command_link.symlink_to(self.program_path)
        elif not self._is_command_link_ours():
            print(f"{self.command_link} is another program, and was left. Ours is {self.program_path}")

    def uninstall_bundle(self) -> None:
        if self._is_command_link_ours():
            self.command_link.unlink()
        for path in (self.desktop_entry_path, self.icon_path, self.mime_types_path):
            path.unlink(missing_ok=True)
        self._update_desktop_caches()
        self._remove_program()
        print("GradeStudio is removed. Your projects, backups and settings are kept.")

    def _is_command_link_ours(self) -> bool:
        return self.command_link.is_symlink() and self.command_link.readlink() == self.program_path

    def _remove_program(self) -> None:
        """Delete the files in the manifest, and the directories that become empty."""
        if not (self.install_directory / MANIFEST).exists():
            return
        names = _read_manifest(self.install_directory)
        for name in names:
            (self.install_directory / name).unlink(missing_ok=True)
        for directory in sorted({parent for name in names for parent in Path(name).parents}, reverse=True):
            with suppress(OSError):
                (self.install_directory / directory).rmdir()

    def _update_desktop_caches(self) -> None:
        """Update the MIME, menu and icon caches. Desktops without these tools need no cache."""
        for tool, directory in (
            ("update-mime-database", self.mime_types_path.parents[1]),
            ("update-desktop-database", self.desktop_entry_path.parent),
        ):
            if shutil.which(tool) and directory.exists():
                subprocess.run([tool, directory], capture_output=True)
        with suppress(OSError):
            os.utime(self.icon_path.parents[2])  # invalidates the icon cache


def _read_manifest(bundle: Path) -> list[str]:
    return (bundle / MANIFEST).read_text("utf-8").splitlines()


def _copy_file(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
    target.chmod(0o755 if source.stat().st_mode & 0o100 else 0o644)


def _quote_exec_argument(path: Path) -> str:
    """Quote `path` for an Exec line, which is unescaped as a value and then as an argument."""
    argument = re.sub(r'["`$\\]', r"\\\g<0>", str(path))
    return '"' + argument.replace("\\", "\\\\").replace("%", "%%") + '"'


def main() -> int:
    parser = argparse.ArgumentParser(usage="./install | ./uninstall")
    parser.add_argument("action", choices=["install", "uninstall"])
    bundle = Path(__file__).resolve().parents[1]
    action = parser.parse_args().action
    try:
        if action == "uninstall":
            DesktopInstallation().uninstall_bundle()
        else:
            DesktopInstallation().install_bundle(bundle)
            bundled_libraries = {path.name for path in bundle.glob("runtime/lib/*/*/PySide6/Qt/lib/*")}
            system_packages.install_qt_dependencies(x11=True, bundled_libraries=bundled_libraries)
    except OSError as error:
        print(f"GradeStudio could not {action}. {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
