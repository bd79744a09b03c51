"""The main workflow, from a table to a matrix and a model, on an installed GradeStudio."""

import shutil
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from installer.common import BUILD_DIRECTORY, check_condition
from installer.smoke_tests.user import IsolatedUser

# Together these cover numba, SciPy and scikit-learn's compiled extensions.
_MODELS = ["majority", "epsilon", "gravity-knn", "svm", "boosting", "network"]


def check_cli_workflow(user: IsolatedUser, program: Path, directory: Path) -> None:
    run_command = partial(user.read_command_rows, program)
    apples, wine, model = directory / "apples.gstudio", directory / "wine.gstudio", directory / "a.gmodel"
    run_command("example", "apples", apples)
    check_condition(float(run_command("agreement", apples)[0]["value"]) > 0.3, "Expected agreement > 0.3.")
    run_command("example", "wine", directory / "example.gstudio")
    run_command("export", directory / "example.gstudio", directory / "wine.xlsx")
    run_command("import", directory / "wine.xlsx", wine, "--grade", "grade")
    scores = run_command("compare", wine, *(f"--model={name}" for name in _MODELS))
    accurate_models = {row["model"] for row in scores if float(row["accuracy"]) > 0.8}
    check_condition(
        accurate_models == set(_MODELS) - {"majority"}, f"Expected accuracy > 0.8 except for majority: {scores}"
    )
    run_command("train", apples, model)
    run_command("export", apples, directory / "apples.csv")
    consensus = {row["id"]: row["grade"] for row in run_command("consensus", apples)}
    predictions = run_command("predict", model, directory / "apples.csv")
    accuracy = sum(row["grade"] == consensus[row["id"]] for row in predictions) / len(consensus)
    check_condition(accuracy > 0.7, f"Expected training accuracy > 70%, got {accuracy:.0%}.")
    print(f"  commands: {accuracy:.0%} of {len(predictions)} apples graded as the experts did", flush=True)
    for name, signature in ("report.pdf", b"%PDF"), ("report.html", b"<html"):
        run_command("report", apples, directory / name)
        check_condition(signature in (directory / name).read_bytes(), f"{name} does not contain {signature!r}.")
    print("  reports as PDF and HTML", flush=True)
    with user.start_process(program, "rig", "simulate", "--rate", "20") as sorter:
        assert sorter.stdout
        port = sorter.stdout.readline().strip()
        lot_rows = run_command("rig", "run", model, "--port", port, "--arm", "--count", "40")
    on_time_count = sum(row["outcome"] == "OK" for row in lot_rows)
    check_condition(on_time_count, f"The simulated sorter sorted nothing: {lot_rows}")
    print(f"  simulated sorter: {on_time_count} of {len(lot_rows)} gates fired in time", flush=True)


def check_gui_workflow(user: IsolatedUser, python: Path, directory: Path) -> None:
    """Run the GUI workflow on the table that `check_cli_workflow` wrote to `directory`."""
    script = shutil.copy(Path(__file__).with_name("gui_script.py"), directory)
    print(user.run_command(python, "-I", script, directory / "wine.xlsx"), end="", flush=True)
    BUILD_DIRECTORY.mkdir(parents=True, exist_ok=True)
    shutil.copy(directory / "matrix.png", BUILD_DIRECTORY / f"smoke-test-{directory.name}.png")


def check_project_opens(user: IsolatedUser, program: Sequence[str | Path], directory: Path) -> None:
    """Start `program` with a project file, as a file manager does, and wait for its window."""
    with user.start_process(*program, directory / "apples.gstudio"):
        user.run_command("timeout", "120", "xdotool", "search", "--sync", "--name", "^apples")
