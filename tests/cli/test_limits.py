import json
import zipfile

import numpy as np
import pandas as pd
import pytest

from gradestudio import load_model
from gradestudio.core.errors import ModelError

TRAIN_ARGUMENTS = ("train", "p.gstudio", "m.gmodel", "--model", "epsilon")


def write_graded_table(name, size, seed):
    rng = np.random.default_rng(seed)
    grade_indices = rng.integers(0, 3, size)
    table = pd.DataFrame({"x": rng.normal(2.0 * grade_indices), "y": rng.normal(grade_indices)})
    table["grade"] = np.array(["A:1", "B", "C=3"])[grade_indices]
    table.to_csv(name, index=False)
    return table


@pytest.fixture
def imported_project(cli):
    write_graded_table("t.csv", 1500, 0)
    cli("import", "t.csv", "p.gstudio", "--grade", "grade", "--order", "A:1,B,C=3")


def test_limits_are_saved_in_model_and_met_on_new_lot(cli, imported_project):
    cli(*TRAIN_ARGUMENTS, "--limit", "a:1=5%", "--limit", "A:1:C=3=0.02")
    assert "At most 5% of worse grades in “A:1”. Met" in cli.stderr
    lot = write_graded_table("new.csv", 20_000, 1)
    predicted = cli("predict", "m.gmodel", "new.csv")["grade"]
    assert 0.95 <= (lot["grade"][predicted == "A:1"] == "A:1").mean() < 0.99
    assert (predicted == "A:1").mean() > 0.2 and (predicted == "").mean() <= 0.005
    assert load_model("m.gmodel").predict(lot).fillna("").tolist() == predicted.tolist()


def test_mix_with_more_nonconforming_samples_lowers_cutoff(cli, imported_project):
    cli(*TRAIN_ARGUMENTS, "--limit", "A:1=0.15")
    default_card = load_model("m.gmodel").card
    cli(*TRAIN_ARGUMENTS, "--limit", "A:1=0.15", "--mix", "A:1=0.2", "--replace")
    mixed_card = load_model("m.gmodel").card
    assert mixed_card.bins[0].cut < default_card.bins[0].cut and mixed_card.mix[0] == pytest.approx(0.2)


@pytest.mark.parametrize(
    ("options", "expected_message"),
    [
        ("--limit A:1=0.001", "more graded samples"),
        ("--limit A:1=10", "0.1 or as 10%"),
        ("--limit A:1=0", "above 0"),
        ("--limit B", "GRADE=SHARE"),
        ("--limit D=0.1", "no grade “D”"),
        ("--limit C=3=0.1", "No grade is worse"),
        ("--limit B:A:1=0.1", "not worse"),
        ("--limit B=0.1 --limit b=0.2", "twice"),
        ("--limit B=0.1 --mix B=0.7 --mix A:1=0.7", "140%"),
        ("--mix B=0.7", "only to limits"),
    ],
)
def test_invalid_or_unproven_limit_writes_no_model(cli, imported_project, tmp_path, options, expected_message):
    assert expected_message in cli.expect_error(*TRAIN_ARGUMENTS, *options.split())
    assert not (tmp_path / "m.gmodel").exists()


def test_model_with_invalid_fallback_grade_is_rejected(cli, imported_project):
    cli(*TRAIN_ARGUMENTS, "--limit", "B=0.2")
    with zipfile.ZipFile("m.gmodel") as source, zipfile.ZipFile("bad.gmodel", "w") as corrupt:
        description = json.loads(source.read("description.json"))
        description["card"]["bins"][0]["fallback"] = 3
        for name in source.namelist():
            corrupt.writestr(name, source.read(name) if name.endswith("npy") else json.dumps(description))
    with pytest.raises(ModelError, match="damaged"):
        load_model("bad.gmodel")
