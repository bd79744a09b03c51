import os
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest

from installer import system_packages

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs system packages")

APT = "apt-get install -y --no-install-recommends"


@pytest.fixture
def system(monkeypatch):
    """A fake Debian system that runs as root and lacks two libraries."""
    system = SimpleNamespace(programs={"apt-get"}, user=0, failing=set(), ran=[], font=True)
    system.absent = {"libEGL.so.1", "libxcb-icccm.so.4"}

    def record_call(command, **options):
        system.ran.append(" ".join(command))
        return int(bool(system.failing & set(command)))

    monkeypatch.setattr(subprocess, "call", record_call)
    monkeypatch.setattr(shutil, "which", lambda name: name in system.programs)
    monkeypatch.setattr(os, "geteuid", lambda: system.user)
    monkeypatch.setattr(system_packages, "_can_load_library", lambda name: name not in system.absent)
    monkeypatch.setattr(system_packages, "_has_font", lambda: system.font)
    return system


def test_nothing_is_installed_when_no_dependency_is_missing(system, capsys):
    system.absent = set()
    system_packages.install_qt_dependencies(x11=True)
    assert (system.ran, capsys.readouterr().err) == ([], "")


def test_root_installs_only_what_is_missing_and_needed(system):
    system.font = False
    system_packages.install_qt_dependencies(x11=False)
    assert system.ran == ["apt-get update", f"{APT} fonts-dejavu-core libegl1"]


def test_sudo_is_used_if_it_needs_no_password(system):
    system.user, system.programs = 1000, {"apt-get", "sudo"}
    system_packages.install_qt_dependencies(x11=True)
    assert system.ran[-1] == f"sudo -n {APT} libegl1 libxcb-icccm4"


@pytest.mark.parametrize(
    ("program", "command"),
    [
        ("apt-get", f"sudo apt-get update && sudo {APT} libegl1"),
        ("dnf", "sudo dnf install -y 'libEGL.so.1()(64bit)'"),
        ("pacman", "sudo pacman -S --needed --noconfirm libglvnd"),
        ("zypper", "sudo zypper --non-interactive install 'libEGL.so.1()(64bit)'"),
    ],
)
def test_install_command_is_printed_when_sudo_needs_password(system, capsys, program, command):
    system.user, system.programs, system.failing = 1000, {program, "sudo"}, {"sudo"}
    system_packages.install_qt_dependencies(x11=False)
    assert system.ran == ["sudo -n true"]
    assert f"    {command}\n" in capsys.readouterr().err


@pytest.mark.parametrize(("failing", "is_command_printed"), [("install", True), ("update", False)])
def test_a_failed_install_prints_the_command(system, capsys, failing, is_command_printed):
    system.failing = {failing}
    system_packages.install_qt_dependencies(x11=False)
    assert (APT in capsys.readouterr().err) == is_command_printed


def test_missing_libraries_are_listed_without_package_manager(system, capsys):
    system.programs = set()
    system_packages.install_qt_dependencies(x11=False)
    assert "libEGL.so.1" in capsys.readouterr().err


def test_venv_package_is_installed_on_debian(system, monkeypatch):
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    assert system_packages.install_ensurepip()
    assert system.ran[-1] == f"{APT} python3.{sys.version_info.minor}-venv"
