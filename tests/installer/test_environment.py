import shutil
import subprocess
from pathlib import Path

import pytest

from installer import commands, system_packages
from installer.environment import Environment, SetupError, get_executable


class FakeTools:
    """Replaces `subprocess.run`, and records each set-up step."""

    def __init__(self, environment):
        self.environment = environment
        self.steps = []
        self.commands = []
        self.compile_count = 0
        self.failing_step = None

    def __call__(self, command, **options):
        if "--constraint" in command:
            assert Path(options["cwd"], command[command.index("--constraint") + 1]).exists()
            assert "--only-binary=:all:" in command
        if "compileall" in command:
            self.compile_count += 1
            return subprocess.CompletedProcess(command, 1)  # as for a library's file with a syntax error
        step = {"venv": "uv venv", "pip": options["input"].decode().removeprefix("-e ")}.get(command[1]) or command[2]
        self.steps.append(step)
        self.commands.append(command)
        if step == "uv venv":
            create_environment(self.environment, f"{command[command.index('--python') + 1]}.8")
        elif step == "pip":
            create_file(get_executable(self.environment.checkout / ".uv", "uv"))
        return subprocess.CompletedProcess(command, int(step == self.failing_step))


def create_file(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()


def create_environment(environment, version):
    create_file(environment.python)
    (environment.directory / "pyvenv.cfg").write_text(f"home = /usr\nversion = {version}\n")


@pytest.fixture
def environment(tmp_path):
    (tmp_path / ".python-version").write_text("3.14\n")
    (tmp_path / "constraints.txt").write_text("uv==1")
    create_file(tmp_path / "uv")
    return Environment(tmp_path / ".venv", tmp_path)


@pytest.fixture(autouse=True)
def tools(environment, monkeypatch):
    tools = FakeTools(environment)
    monkeypatch.setattr(subprocess, "run", tools)
    monkeypatch.setattr(shutil, "which", lambda name: str(environment.checkout / name))
    monkeypatch.setattr(system_packages, "install_ensurepip", lambda: True)
    return tools


def test_environment_is_created_once(environment, tools):
    assert environment.install_checkout() == environment.install_checkout() == environment.python
    assert tools.steps == ["uv venv", ".", "."]
    assert tools.compile_count == 1


def test_extras_are_passed_to_uv(environment, tools):
    environment.install_checkout("lint", "test")
    assert tools.steps == ["uv venv", ".[lint,test]"]


def test_setup_installs_lint_and_test_extras(environment, tools, monkeypatch):
    monkeypatch.setattr(commands, "Environment", lambda directory, checkout: environment)
    assert commands.main(["setup"]) == 0
    assert tools.steps == ["uv venv", ".[lint,test]"]


def test_missing_uv_is_installed_once(environment, tools, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda name: None)
    environment.install_checkout()
    environment.install_checkout()
    assert tools.steps == ["venv", "pip", "uv venv", ".", "."]
    assert tools.commands[-1][0] == get_executable(environment.checkout / ".uv", "uv")


@pytest.mark.parametrize("version", ["3.11.7", "3.1.4", "3.15.1"])
def test_environment_of_another_python_version_is_replaced(environment, tools, version):
    create_environment(environment, version)
    environment.install_checkout()
    assert tools.steps == ["uv venv", "."]


def test_failed_install_is_reported_every_time(environment, tools):
    tools.failing_step = "."
    for _ in range(2):
        with pytest.raises(SetupError, match="uv failed"):
            environment.install_checkout()


def test_environment_without_interpreter_is_rebuilt(environment, tools):
    environment.install_checkout()
    environment.python.unlink()
    environment.install_checkout()
    assert tools.steps == ["uv venv", ".", "uv venv", "."]


def test_existing_environment_is_reused(environment, tools):
    create_environment(environment, "3.14.0")
    environment.install_checkout()
    assert tools.steps == ["."]


def test_directory_of_other_files_is_not_cleared(environment, monkeypatch):
    """With the real uv, which the `test` extra installs."""
    from uv import find_uv_bin

    monkeypatch.undo()
    monkeypatch.setattr(shutil, "which", lambda name: find_uv_bin())
    create_file(environment.directory / "thesis.txt")
    with pytest.raises(SetupError, match="GRADESTUDIO_VENV"):
        environment.install_checkout()
    assert [path.name for path in environment.directory.iterdir()] == ["thesis.txt"]


def test_missing_ensurepip_is_named(environment, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda name: None)
    monkeypatch.setattr(system_packages, "install_ensurepip", lambda: False)
    with pytest.raises(SetupError, match="ensurepip"):
        environment.install_checkout()
