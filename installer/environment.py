"""The virtual environment that a checkout runs in. uv provides and manages it."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from installer import system_packages


class SetupError(Exception):
    """A failed set-up step. The message names the cause and the remedy."""


def get_executable(environment_directory: Path, name: str) -> Path:
    """Return the path of the program `name` in a virtual environment."""
    return environment_directory / (f"Scripts/{name}.exe" if os.name == "nt" else f"bin/{name}")


class Environment:
    """An environment in `directory` with the checkout's Python version and pinned libraries."""

    def __init__(self, directory: Path, checkout: Path) -> None:
        self.directory = directory
        self.checkout = checkout
        self.python = get_executable(directory, "python")

    def install_checkout(self, *extras: str) -> Path:
        """Install the checkout with `extras` and return the interpreter.

        When the environment is up to date, uv returns at once and needs no network.
        """
        uv = self._ensure_uv()
        version = (self.checkout / ".python-version").read_text("utf-8").strip()
        is_current = self._has_python_version(version)
        if not is_current:
            # uv refuses to clear a directory that is not a virtual environment.
            self._run_step(
                [uv, "venv", "--clear", "--no-project", "--python", version, self.directory],
                f"uv could not create a Python {version} environment in {self.directory}; "
                "see above. GRADESTUDIO_VENV can name another directory.",
            )
        self._run_step(
            [
                *(uv, "pip", "install", "--python", self.python, "--only-binary=:all:", "--no-binary=gradestudio"),
                *("--constraint", "constraints.txt", "--requirement", "-"),
                *(["--quiet"] if is_current else []),
            ],
            "uv failed; see above. Check the network and the free disk space, then try again.",
            # Named on the command line instead, the checkout would be rebuilt on every launch.
            standard_input=f"-e .[{','.join(extras)}]" if extras else "-e .",
        )
        if not is_current:
            self._compile_bytecode()
        return self.python

    def _compile_bytecode(self) -> None:
        """Compile the libraries and the checkout, so that the first start is fast.

        uv's --compile-bytecode omits an editable install, and spends a third of its time on the libraries' tests. The
        exit status is ignored, as Python compiles any remaining module on import.
        """
        options = ["-qq", "-j", "0", "-x", r"[/\\]tests[/\\]"]
        subprocess.run([self.python, "-m", "compileall", *options, self.directory, self.checkout / "gradestudio"])

    def _has_python_version(self, version: str) -> bool:
        config = self.directory / "pyvenv.cfg"
        pattern = rf"(?m)^version(_info)? = {re.escape(version)}\b"
        return self.python.exists() and bool(re.search(pattern, config.read_text("utf-8")))

    def _ensure_uv(self) -> str | Path:
        """Return the user's uv, or else the pinned one, which pip installs into `.uv` once."""
        directory = self.checkout / ".uv"
        uv = shutil.which("uv") or get_executable(directory, "uv")
        if not Path(uv).exists():
            if not system_packages.install_ensurepip():
                raise SetupError("This Python has no ensurepip module. Install it, or install uv.")
            self._run_step([sys.executable, "-m", "venv", directory], "venv failed; see above.")
            self._run_step(
                [
                    *(get_executable(directory, "python"), "-m", "pip", "install", "--quiet"),
                    *("--only-binary=:all:", "--constraint", "constraints.txt", "uv"),
                ],
                "pip could not install uv; see above. Check the network, then try again.",
            )
        return uv

    def _run_step(self, command: list[str | Path], error_message: str, standard_input: str = "") -> None:
        # Standard output is reserved for the program's own output.
        if subprocess.run(command, cwd=self.checkout, input=standard_input.encode(), stdout=sys.stderr).returncode:
            raise SetupError(error_message)
