"""The libraries that a command imports, which determine how soon it finishes on a small input."""

import os
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

SLOW_LIBRARIES = {"numba", "pandas", "scipy", "sklearn", "PySide6", "clevercsv", "PIL"}
SCRIPT = """
import sys
from gradestudio.__main__ import main
assert main() == 0
print(*sys.modules, file=sys.stderr)
import pandas, pyarrow
assert pyarrow.array([1]).to_pandas().tolist() == [1]
"""


def run_in_subprocess(*arguments, checks_pandas=False):
    """Run a command, and return its output and the `SLOW_LIBRARIES` that it imported."""
    script = SCRIPT if checks_pandas else SCRIPT.partition("import pandas")[0]
    environment = os.environ | {"LC_ALL": "C"}
    process = subprocess.run([sys.executable, "-c", script, *arguments], capture_output=True, env=environment)
    assert process.returncode == 0, process.stderr
    return process.stdout.decode(), SLOW_LIBRARIES.intersection(process.stderr.decode().split())


@pytest.fixture(autouse=True)
def graded_table(cli):
    grades = np.arange(30) % 2
    frame = pd.DataFrame(np.random.default_rng(0).normal(3 * grades, size=(2, 30)).T.round(2), columns=["a", "b"])
    frame.assign(grade=grades).to_csv("t.csv", index=False)
    frame[:2].to_csv("two.csv", index=False)


@pytest.mark.parametrize("model", ["auto", "forest"])
def test_predict_on_two_rows_imports_no_slow_library(cli, model):
    cli("import", "t.csv", "p.gstudio", "--grade", "grade")
    cli("train", "p.gstudio", "m.gmodel", "--model", model)
    output, libraries = run_in_subprocess("predict", "m.gmodel", "two.csv")
    assert not libraries
    assert [line.split(",")[1] for line in output.splitlines()] == ["grade", "0", "1"]


def test_import_and_consensus_import_no_slow_library():
    assert not run_in_subprocess("import", "t.csv", "p.gstudio", "--grade", "grade")[1]
    assert not run_in_subprocess("consensus", "p.gstudio", checks_pandas=True)[1]
