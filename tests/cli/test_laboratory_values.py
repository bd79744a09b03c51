from pathlib import Path

import numpy as np
import pytest

from gradestudio.project import Project
from tests.score_projects import simulate_table

PROJECT = "p.gstudio"


def load_snapshot():
    with Project.open_file(Path(PROJECT)) as project:
        return project.snapshot


def write_values(*values, first_id=0):
    Path("t.csv").write_text("id,x,fat\n" + "".join(f"{i},{i % 3},{v}\n" for i, v in enumerate(values, first_id)))


@pytest.mark.parametrize(
    ("options", "expected"),
    [((), ["< 10", "≥ 10 to < 20", "≥ 20 to < 60"]), (("--lowest-best",), ["≤ 10", "≤ 10", "> 20 to ≤ 60"])],
)
def test_score_without_experts_is_a_reference_cut_at_the_edges(cli, options, expected):
    write_values(9.5, 10, 25)
    arguments = "import", "t.csv", PROJECT, "--score", "fat", "--edges", "20,10,60", *options
    summary = cli(*arguments)
    assert summary[["votes_added", "experts_added", "references_added"]].values.tolist() == [["0", "0", "3"]]
    assert cli("consensus", PROJECT).grade.tolist() == expected
    cli(*arguments)
    assert "already holds all" in cli.stderr


def test_later_import_widens_the_range_and_keeps_the_edges(cli):
    write_values(5, 15, 25)
    cli("import", "t.csv", PROJECT, "--score", "fat", "--edges", "10,20")
    write_values(61.25, 0.5, first_id=3)
    cli("import", "t.csv", PROJECT, "--score", "fat")
    snapshot = load_snapshot()
    assert snapshot.get_reference_values(snapshot.attributes[0]).tolist() == [5, 15, 25, 61.25, 0.5]
    assert snapshot.attributes[0].scores.edges == (10, 20)
    assert "--replace" in cli.expect_error("import", "t.csv", PROJECT, "--score", "fat", "--edges", "30")
    cli("import", "t.csv", PROJECT, "--score", "fat", "--edges", "30", "--replace")
    assert load_snapshot().attributes[0].grade_names == ("≥ 30", "< 30")
    write_values(2250, first_id=5)
    assert "2250" in cli.expect_error("import", "t.csv", PROJECT, "--score", "fat")


def test_scores_stored_as_votes_stay_votes(cli):
    write_values(5, 15, 25)
    cli("import", "t.csv", PROJECT, "--grade", "fat", "--edges", "10")
    write_values(7, first_id=3)
    assert cli("import", "t.csv", PROJECT, "--score", "fat").votes_added.tolist() == ["1"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--score", "fat", "--edges", "10,x"), "write numbers"),
        (("--score", "fat", "--edges", "nan"), "write numbers"),
        (("--edges", "10"), "no column is a score"),
        (("--score", "fat,x", "--edges", "10"), "which attribute"),
        (("--score", "fat=0:30:1", "--edges", "40"), "between 0 and 30"),
    ],
)
def test_invalid_edges_are_rejected(cli, options, message):
    write_values(5, 15, 25)
    assert message in cli.expect_error("import", "t.csv", PROJECT, *options)


def test_other_assays_beside_a_spectrum_become_notes(cli):
    frame, rng = simulate_table(60), np.random.default_rng(1)
    noise = rng.normal(size=(4, 60))
    frame = frame.assign(w=77 - frame.fat + 6 * noise[0], ash=noise[1], temperature=noise[2], protein=noise[3])
    frame.to_csv("t.csv", index=False)
    cli("import", "t.csv", PROJECT, "--score", "fat", "--feature", "protein")
    assert [column.name for column in load_snapshot().list_columns("note")] == ["w", "ash"]
    assert "laboratory value" in cli.stderr and "--feature" in cli.stderr
