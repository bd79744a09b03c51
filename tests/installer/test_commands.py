import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from installer import commands, system_packages
from installer.environment import Environment, SetupError


@pytest.fixture
def calls(monkeypatch):
    """The commands that were run, each of which fails with status 3."""
    calls = []

    def record_call(command, **options):
        calls.append((command, options))
        return 3

    monkeypatch.setattr(subprocess, "call", record_call)
    monkeypatch.setattr(Environment, "install_checkout", lambda self, *extras: Path(*extras, "python"))
    monkeypatch.setattr(system_packages, "install_qt_dependencies", lambda x11: None)
    return calls


def test_file_opens_from_the_working_directory(calls):
    assert commands.main(["my table.csv"]) == 3
    [(command, options)] = calls
    assert command == [Path("python"), "-P", "-m", "gradestudio", "my table.csv"]
    assert "cwd" not in options


@pytest.mark.parametrize("arguments", [[], ["test"]])
def test_child_process_writes_bytecode(calls, monkeypatch, arguments):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    commands.main(arguments)
    [(_, options)] = calls
    assert "PYTHONDONTWRITEBYTECODE" not in options["env"] and "PATH" in options["env"]


def test_tests_run_headless_on_all_cores(calls, monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    assert commands.main(["test", "-k", "votes"]) == 3
    [(command, options)] = calls
    assert command == [Path("test/python"), "-m", "pytest", "-n", "auto", "--dist", "worksteal", "-k", "votes"]
    assert options["env"]["QT_QPA_PLATFORM"] == "offscreen"


def test_every_check_runs_though_one_fails(calls):
    assert commands.main(["lint"]) == 1
    assert [command[0].name for command, _ in calls] == ["ruff", "ruff", "mypy", "lint-imports"]


@pytest.mark.parametrize("error", [SetupError("the cause"), PermissionError("the cause")])
def test_a_failure_is_one_line(monkeypatch, capsys, error):
    def raise_error(self):
        raise error

    monkeypatch.setattr(Environment, "install_checkout", raise_error)
    assert commands.main([]) == 1
    assert capsys.readouterr().err == "GradeStudio could not be set up. the cause\n"


def test_unsupported_python_reports_the_required_version(monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"3\.11 or later"):
        patch.setattr(sys, "version_info", (3, 10, 13))
        runpy.run_path(str(commands.CHECKOUT / "installer/launch.py"))


def test_a_build_gets_its_tools_first(calls):
    assert commands.main(["build", "linux"]) == 3
    assert calls[0][0] == [Path("build/python"), "-m", "installer.release", "build", "linux"]
