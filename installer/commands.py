"""The commands of launch.py: run the program, the tests, the static checks or a release step."""

import os
import subprocess
import sys
from pathlib import Path

from installer import system_packages
from installer.environment import Environment, SetupError

CHECKOUT = Path(__file__).resolve().parents[1]
INTERRUPTED_EXIT_STATUS = 130  # as shells report Ctrl+C


def get_child_variables() -> dict[str, str]:
    """Return the environment variables for a process that imports the checkout.

    Container images often set PYTHONDONTWRITEBYTECODE, with which every process would compile the same test modules and
    edited modules again.
    """
    return {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}


def run_program(environment: Environment, arguments: list[str]) -> int:
    python = environment.install_checkout()
    uses_x11 = bool(os.environ.get("DISPLAY")) and not os.environ.get("WAYLAND_DISPLAY")
    system_packages.install_qt_dependencies(x11=uses_x11)
    # -P: a numpy.py in the working directory must not be imported.
    return subprocess.call([python, "-P", "-m", "gradestudio", *arguments], env=get_child_variables())


def run_tests(environment: Environment, arguments: list[str]) -> int:
    python = environment.install_checkout("test")
    system_packages.install_qt_dependencies(x11=False)
    return subprocess.call(
        [python, "-m", "pytest", "-n", "auto", "--dist", "worksteal", *arguments],
        cwd=CHECKOUT,
        # Every core has a test process already, so more BLAS threads would only spin.
        env=get_child_variables() | {"QT_QPA_PLATFORM": "offscreen", "OMP_NUM_THREADS": "1"},
    )


def run_checks(environment: Environment) -> int:
    """Run every static check, so that one failure does not hide the next."""
    bin_directory = environment.install_checkout("lint").parent
    checks = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]]
    statuses = [subprocess.call([bin_directory / name, *options], cwd=CHECKOUT) for name, *options in checks]
    return int(any(statuses))


def run_release(environment: Environment, arguments: list[str]) -> int:
    python = environment.install_checkout("build")
    system_packages.install_qt_dependencies(x11=arguments[0] == "try")
    return subprocess.call([python, "-m", "installer.release", *arguments], cwd=CHECKOUT)


def main(arguments: list[str]) -> int:
    directory = Path(os.environ.get("GRADESTUDIO_VENV") or CHECKOUT / ".venv").resolve()
    environment = Environment(directory, CHECKOUT)
    try:
        match arguments:
            case ["setup"]:
                environment.install_checkout("lint", "test")
                return 0
            case ["test", *remaining_arguments]:
                return run_tests(environment, remaining_arguments)
            case ["lint"]:
                return run_checks(environment)
            case ["build" | "try", *_]:
                return run_release(environment, arguments)
            case _:
                return run_program(environment, arguments)
    except (SetupError, OSError) as error:
        print(f"GradeStudio could not be set up. {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("Interrupted. Run the same command to start again.", file=sys.stderr)
        return INTERRUPTED_EXIT_STATUS
