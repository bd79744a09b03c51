from pathlib import Path

import pytest

from gradestudio.project import Project
from gradestudio.project.operations.consensus import add_ruling, adopt_rule
from gradestudio.project.records.consensus import ConsensusRule
from tests.projects import add_conflict, build_project

LONG_FORMAT_OPTIONS = "--expert", "who", "--grade", "vote"
METHODS = "rated", "majority", "learned", "median", "mean"


def import_votes(cli, name, lines, *options):
    Path(f"{name}.csv").write_text("\n".join(["id,who,vote", *lines]))
    cli("import", f"{name}.csv", f"{name}.gstudio", *LONG_FORMAT_OPTIONS, *options)
    return f"{name}.gstudio"


@pytest.mark.parametrize(
    ("lines", "ratings"),
    [
        (["1,x,A", "1,y,B"], []),
        (["1,y,B", "1,x,A"], []),
        (["1,x,A", "1,y,A", "1,z,B"], ["--rating=x=0.1", "--rating=y=0.2", "--rating=z=0.3"]),
    ],
)
def test_tie_is_independent_of_vote_order_and_rounding(cli, lines, ratings):
    (row,) = cli("consensus", import_votes(cli, "tie", lines, *ratings)).itertuples()
    assert (row.grade, float(row.confidence), row.disputed) == ("B", pytest.approx(0.5), "true")


@pytest.mark.parametrize("method", METHODS)
def test_consensus_is_independent_of_row_order(cli, method):
    names = "Low", "Mid", "High"
    lines = [f"s{s},e{e},{names[(s + s * e // 3) % 3]}" for s in range(12) for e in range(4)]
    tables = [
        cli("consensus", import_votes(cli, name, rows, "--order", "High,Mid,Low"), "--method", method)
        .set_index("id")
        .sort_index()
        for name, rows in (("down", lines), ("up", lines[::-1]))
    ]
    first, second = (table.drop(columns="confidence") for table in tables)
    assert first.equals(second) and set(first.votes) == {"4"}
    confidences = [table.confidence.astype(float).tolist() for table in tables]
    assert confidences[0] == pytest.approx(confidences[1])


def test_the_median_follows_the_scale_and_not_the_alphabet(cli):
    project = import_votes(cli, "p", ["1,x,Low", "1,y,Mid", "1,z,High"], "--order", "High,Mid,Low")
    for method in ("median", "mean"):
        assert cli("consensus", project, "--method", method).grade.tolist() == ["Mid"]


@pytest.mark.parametrize(
    ("options", "expected_error"),
    [
        (["--method", "median"], "no order"),
        (["--use-features"], "Only the learned"),
        (["--method", "learned", "--use-features"], "no features"),
        (["--method", "majority", "--whole-panel"], "Only the rated"),
        (["--method", "best"], "invalid choice"),
        (["--attribute", "taste"], "no attribute"),
    ],
)
def test_inapplicable_rule_is_rejected(cli, options, expected_error):
    assert expected_error in cli.expect_error("consensus", import_votes(cli, "p", ["1,x,A", "1,y,B"]), *options)


def test_output_reports_rulings_conflicts_and_adopted_rule(cli, tmp_path):
    votes = {"A": ["I", "I"], "B": ["II", "II"]}
    with build_project(tmp_path / "p.gstudio", {}, votes) as project:
        attribute = project.snapshot.attributes[0]
        add_ruling(project, attribute.key, int(project.snapshot.keys[0]), attribute.grades[2].key)
        add_conflict(project, row=1, expert=1, grade=2)
        adopt_rule(project, attribute.key, ConsensusRule("median"))
    table = cli("consensus", "p.gstudio").drop(columns="confidence")
    assert table.to_numpy().tolist() == [["s1", "III", "2", "false", "true"], ["s2", "I", "1", "false", "false"]]
    assert "2 votes are in conflict" in cli.stderr and "Median" in cli.stderr


def test_features_improve_lesion_consensus_without_modifying_project(cli, data_directory):
    raters = [f"expert_{i}" for i in range(1, 5)] + [f"beginner_{i}" for i in range(1, 4)]
    table = data_directory / "panels/gastro_lesions.csv"
    cli("import", table, "g.gstudio", "--votes", ",".join(raters), "--reference", "truth")
    before = Path("g.gstudio").read_bytes()
    from_votes = cli("consensus", "g.gstudio", "--method", "learned")
    from_features = cli("consensus", "g.gstudio", "--method", "learned", "--use-features")
    assert "flatter" in cli.stderr and Path("g.gstudio").read_bytes() == before
    with Project.open_file(Path("g.gstudio")) as project:
        attribute = project.snapshot.attributes[0]
        truth = [attribute.grade_names[grade] for grade in project.snapshot.get_reference_grades(attribute)]
    assert (from_features.grade == truth).sum() > (from_votes.grade == truth).sum() >= 53


def test_whole_panel_counts_only_the_experts_in_scope(cli):
    path = import_votes(cli, "scoped", ["1,x,A", "1,y,A", "1,z,B", "2,x,A", "2,z,A"])
    frame = cli("consensus", path, "--whole-panel", "--expert", "x", "--expert", "y")
    assert frame.confidence.astype(float).tolist() == pytest.approx([1, 0.5])
    assert cli("consensus", path, "--whole-panel").confidence.astype(float).tolist() == pytest.approx([2 / 3] * 2, 1e-3)
