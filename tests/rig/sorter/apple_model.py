"""Trains a fast model for the simulated sorter."""

import pandas as pd

from gradestudio.cli.main import run_command
from gradestudio.methods.apple_simulation import FEATURE_UNITS, simulate_apples


def train_apple_model(directory, *train_options, count=200, **column_titles):
    """Write the project p.gstudio with the grades A, B and C, and return the path of its model, m.gmodel."""
    apples = simulate_apples(count, 0)
    titles = [column_titles.get(name, f"{name} ({unit})") for name, unit in FEATURE_UNITS.items()]
    table = pd.DataFrame(apples.features, columns=titles).assign(grade=["ABC"[grade] for grade in apples.grades])
    table.to_csv(directory / "t.csv", index=False)
    paths = [str(directory / name) for name in ("t.csv", "p.gstudio", "m.gmodel")]
    assert run_command(["import", *paths[:2], "--grade", "grade", "--order", "A,B,C"]) == 0
    assert run_command(["train", *paths[1:], "--model", "lda", *train_options]) == 0
    return directory / "m.gmodel"
