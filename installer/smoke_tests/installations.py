"""Smoke tests of installation from the wheel, from the git URL and from the Linux bundle."""

import os
import shlex
import subprocess
import tarfile
from collections.abc import Sequence
from configparser import ConfigParser
from pathlib import Path

from installer.common import LINUX_BUNDLE_PATH, REPOSITORY_ROOT, WHEEL_PATH, check_condition, list_files, run_checked
from installer.smoke_tests.sensors import check_booths, check_camera, check_spectra
from installer.smoke_tests.user import IsolatedUser, create_isolated_user
from installer.smoke_tests.workflow import check_cli_workflow, check_gui_workflow, check_project_opens
from installer.wheel import list_shipped_files

_NOBODY_UID = 65534


def check_wheel_and_git_installs(pythons: Sequence[Path]) -> None:
    """Install and test the wheel, then the last commit, with each interpreter in `pythons`.

    Dependencies are not pinned, so pip selects their newest compatible versions.
    """
    check_condition(WHEEL_PATH.exists(), "Build the wheel first.")
    for base_python in pythons:
        with create_isolated_user() as user:
            environment = user.home / "environment"
            run_checked(base_python, "-m", "venv", environment)
            python, program = environment / "bin" / "python", environment / "bin" / "gradestudio"
            pip = (python, "-m", "pip", "--quiet", "--disable-pip-version-check")
            for name, source in ("wheel", str(WHEEL_PATH)), ("git", f"git+{REPOSITORY_ROOT.as_uri()}"):
                print(f"The {name} install on {user.run_command(python, '--version').strip()}", flush=True)
                run_checked(*pip, "install", "--no-compile", source)
                _check_main_workflow(user, name, program, python)
                check_project_opens(user, [program], user.home / name)
                if name == "wheel":
                    _check_sensors(user, user.home / name, program, python)
                run_checked(*pip, "uninstall", "--yes", "gradestudio")
    print("All passed.")


def check_linux_bundle() -> None:
    """Test the bundle in a read-only directory, and then installed.

    If run as root, which ignores permissions, the test runs as the user nobody.
    """
    check_condition(LINUX_BUNDLE_PATH.exists(), "Build the Linux bundle first.")
    with create_isolated_user(_NOBODY_UID if os.geteuid() == 0 else None) as user:
        with tarfile.open(LINUX_BUNDLE_PATH) as archive:
            archive.extractall(user.home / "read only", filter="data")
        (bundle,) = (user.home / "read only").iterdir()
        run_checked("chmod", "-R", "a-w", bundle)
        print("The bundle in a read-only directory", flush=True)
        _check_main_workflow(user, "unpacked", bundle / "gradestudio", bundle / "runtime/bin/python")
        _check_sensors(user, user.home / "unpacked", bundle / "gradestudio", bundle / "runtime/bin/python")
        check_condition(any(user.home.glob(".cache/GradeStudio/*/*.nbc")), "numba wrote no cache file.")
        print("The bundle, installed", flush=True)
        _check_desktop_installation(user, bundle)
    print("All passed.")


def _check_desktop_installation(user: IsolatedUser, bundle: Path) -> None:
    local_directory = user.home / ".local"
    directory = local_directory / "share" / "gradestudio-program"
    user.run_command(bundle / "install")
    user.run_command(bundle / "install")  # reinstall, as an upgrade would
    _check_main_workflow(user, "installed", local_directory / "bin/gradestudio", directory / "runtime/bin/python")

    path = local_directory / "share" / "applications" / "gradestudio.desktop"
    check_condition(not user.run_command("desktop-file-validate", path), "The menu entry is not valid.")
    entry = ConfigParser(interpolation=None)
    entry.read(path, "utf-8")
    check_project_opens(user, shlex.split(entry["Desktop Entry"]["Exec"])[:-1], user.home / "installed")
    mime_globs_path = local_directory / "share" / "mime" / "globs2"
    check_condition("x-gradestudio-project:*.gstudio" in mime_globs_path.read_text("utf-8"), "globs2 lacks *.gstudio.")

    check_condition(list_files(directory) == list_files(bundle), "Running modified the install directory.")
    (directory / "runtime" / "mine.txt").touch()
    user.run_command(directory / "uninstall")
    remaining_paths = subprocess.check_output(["find", local_directory, "-name", "*gradestudio*"], text=True)
    check_condition(remaining_paths.splitlines() == [str(directory)], f"Uninstalling left {remaining_paths}")
    check_condition(list_files(directory) == ["runtime/mine.txt"], "Expected only runtime/mine.txt to remain.")
    check_condition("gstudio" not in mime_globs_path.read_text("utf-8"), "Uninstalling left the file types.")
    check_condition(any(local_directory.glob("share/GradeStudio/backups/*/*.gstudio")), "Uninstall deleted backups.")
    print("  menu entry, file types and uninstalling")


def _check_main_workflow(user: IsolatedUser, name: str, program: Path, python: Path) -> None:
    (site_packages,) = python.parents[1].glob("lib/python3*/site-packages")
    missing = sorted(file_name for file_name in list_shipped_files() if not (site_packages / file_name).exists())
    check_condition(not missing, f"The install lacks {missing}. Is it older than the checkout?")
    directory = user.home / name
    user.run_command("mkdir", directory)
    check_cli_workflow(user, program, directory)
    check_gui_workflow(user, python, directory)


def _check_sensors(user: IsolatedUser, directory: Path, program: Path, python: Path) -> None:
    check_spectra(user, program, directory)
    check_camera(user, program, directory, any(python.parents[1].glob("lib/python3*/site-packages/onnxruntime")))
    check_booths(user, program, directory)
