from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from gradestudio.project import Project
from gradestudio.services.importing.leakage import LeakageTarget, detect_target_leakage
from tests.projects import dump_contents

WIDE_CSV = "id,mass,A,B\n007,150,I,I\n8,120,II,I\nx,90,III,\n"
LONG_CSV = "id,mass,who,grade\n007,150,A,I\n007,150,B,I\n8,120,A,II\n8,120,B,I\nx,90,A,III\n"


@pytest.fixture
def import_csv(cli):
    def run_import(text, *options, project="p.gstudio"):
        Path("t.csv").write_text(text, "utf-8")
        return cli("import", "t.csv", project, *options).iloc[0].astype(int)

    return run_import


def load_snapshot(name="p.gstudio"):
    with Project.open_file(Path(name)) as project:
        return project.snapshot


def export_table(cli, *options, project="p.gstudio"):
    cli("export", project, "out.csv", "--replace", *options)
    return pd.read_csv("out.csv", dtype=str, na_filter=False)


def test_both_layouts_of_a_panel_give_the_same_project(cli, import_csv):
    import_csv(WIDE_CSV, "--votes", "A,B", "--order", "I,II,III")
    import_csv(LONG_CSV, "--grade", "grade", "--expert", "who", "--order", "I,II,III", project="q.gstudio")
    for options in ((), ("--votes",)):
        first, second = export_table(cli, *options), export_table(cli, *options, project="q.gstudio")
        assert first.drop(columns="time", errors="ignore").equals(second.drop(columns="time", errors="ignore"))
    assert export_table(cli).to_dict("list") == {
        "id": ["007", "8", "x"],
        "mass": ["150", "120", "90"],
        "grade": ["I", "II", "III"],
    }


def test_ratings_weight_votes(cli, import_csv):
    import_csv(WIDE_CSV, "--votes", "A,B", "--order", "I,II,III", "--rating", "B=3")
    second_row = cli("consensus", "p.gstudio").iloc[1]
    assert (second_row["grade"], float(second_row["confidence"])) == ("I", 0.75)


def test_scale_is_unordered_by_default(import_csv):
    import_csv("mass,grade\n1,8\n2,3\n3,5\n", "--grade", "grade")
    assert not load_snapshot().attributes[0].ordered


def test_spelling_variants_are_merged(import_csv):
    text = "id,who,grade\na,Ann,1\na, ann ,1.0\nb,ANN,2\nb,Bo,good\nc,bo,Good \n"
    import_csv(text, "--grade", "grade", "--expert", "who")
    assert (len(load_snapshot().attributes[0].grades), len(load_snapshot().experts)) == (3, 2)


@pytest.mark.parametrize("text", ["id,mass,grade\na,1,I\nb,2,II\n", "mass,grade\n1,I\n2,II\n"])
def test_a_table_already_imported_adds_nothing(import_csv, text):
    import_csv(text, "--grade", "grade")
    before = dump_contents(load_snapshot())
    assert import_csv(text.replace(",", ";"), "--grade", "grade")["samples_added"] == 0
    assert dump_contents(load_snapshot()) == before


def test_rows_without_ids_get_generated_ids(import_csv):
    import_csv("mass,grade\n1,I\n2,II\n", "--grade", "grade")
    import_csv("mass,grade\n3,I\n4,II\n", "--grade", "grade")
    assert load_snapshot().ids.to_pylist() == ["1", "2", "3", "4"]


@pytest.mark.parametrize("changed_csv", [WIDE_CSV.replace("120", "121"), WIDE_CSV.replace("II,I", "II,III")])
def test_a_changed_value_needs_replace(cli, import_csv, changed_csv):
    import_csv(WIDE_CSV, "--votes", "A,B")
    before = dump_contents(load_snapshot())
    Path("u.csv").write_text(changed_csv)
    assert "--replace" in cli.expect_error("import", "u.csv", "p.gstudio", "--votes", "A,B")
    assert dump_contents(load_snapshot()) == before
    assert import_csv(changed_csv, "--votes", "A,B", "--replace")["values_replaced"] == 1
    assert len(export_table(cli, "--votes")) == 5


def test_exported_votes_import_back_unchanged(cli, import_csv):
    csv_with_repeats = LONG_CSV + "x,90,A,II\nx,90,B,cannot judge\n"
    import_csv(csv_with_repeats, "--grade", "grade", "--expert", "who")
    votes = export_table(cli, "--votes")
    assert votes["trial"].tolist().count("2") == 1
    cli("import", "out.csv", "q.gstudio", "--grade", "grade", "--expert", "expert")
    assert export_table(cli, "--votes", project="q.gstudio").equals(votes)


def test_row_counter_in_sorted_file_is_excluded_unless_forced(cli, import_csv):
    rng = np.random.default_rng(0)
    rows = [f"{i + 1},{rng.normal(i // 20):.3f},{'ABC'[i // 20]}" for i in range(60)]
    text = "\n".join(["n,mass,grade", *rows])
    import_csv(text, "--grade", "grade")
    assert [column.name for column in load_snapshot().features] == ["mass"]
    assert '"n"' in cli.stderr
    import_csv(text, "--grade", "grade", "--feature", "n", project="q.gstudio")
    assert len(load_snapshot("q.gstudio").features) == 2


@pytest.mark.parametrize(
    ("text", "options", "expected_message"),
    [
        ("", ["--grade", "grade"], "is empty"),
        ("id,grade\n", ["--grade", "grade"], "no rows"),
        (WIDE_CSV, ["--grade", "class"], 'no column "class"'),
        ("id,new,g\nn1,1,I\nn2,-inf,II\n", ["--grade", "g"], "infinite"),
        ("id,g\nn1,I\nn2,I\n", ["--grade", "g", "--attribute", "smell"], "only one grade"),
        ("id,g\nn1,I\nn2,IV\n", ["--grade", "g"], "--order"),
        ("id,g\nn1,I\nn2,II\n", ["--grade", "g", "--order", "I,II"], "leaves out"),
        (WIDE_CSV, ["--votes", "A,B", "--rating", "A=-1"], "0 or more"),
    ],
)
def test_invalid_input_does_not_modify_project(cli, import_csv, text, options, expected_message):
    import_csv(WIDE_CSV, "--votes", "A,B", "--order", "I,II,III")
    before = Path("p.gstudio").read_bytes()
    Path("bad.csv").write_text(text)
    assert expected_message in cli.expect_error("import", "bad.csv", "p.gstudio", *options)
    assert Path("p.gstudio").read_bytes() == before


def test_failed_first_import_creates_no_file(cli):
    Path("t.csv").write_text("mass,grade\n1,I\n2,I\n")
    cli.expect_error("import", "t.csv", "p.gstudio", "--grade", "grade")
    assert [path.name for path in Path().iterdir()] == ["t.csv"]


def test_non_project_target_is_not_modified(cli):
    Path("t.csv").write_text(WIDE_CSV)
    assert "not a GradeStudio project" in cli.expect_error("import", "t.csv", "t.csv", "--votes", "A,B")
    assert Path("t.csv").read_text() == WIDE_CSV


@pytest.mark.parametrize("seed", range(5))
def test_random_panels_keep_every_vote_in_any_row_order(cli, import_csv, seed):
    rng = np.random.default_rng(seed)
    cells = rng.permutation(12 * 4)[:30]
    votes = pd.DataFrame({"id": cells // 4, "expert": cells % 4, "grade": rng.choice(list("abc"), len(cells))}).astype(
        str
    )
    for subset in (votes[:20], votes[10:]):
        import_csv(subset.to_csv(index=False), "--grade", "grade", "--expert", "expert")
    stored_votes = export_table(cli, "--votes")[list(votes)]
    assert sorted(map(tuple, stored_votes.to_numpy())) == sorted(map(tuple, votes.to_numpy()))


def test_score_column_without_valid_scores_adds_only_samples(cli, tmp_path):
    (tmp_path / "a.csv").write_text("id,x,s\na,1,3\nb,2,4.5\nc,3,5\n")
    (tmp_path / "b.csv").write_text("id,y,s\nd,1,I\ne,2,II\nf,3,I\n")
    cli("import", "a.csv", "p.gstudio", "--score", "s")
    summary = cli("import", "b.csv", "p.gstudio", "--score", "s", "--skip-typos")
    assert summary[["samples_added", "votes_added"]].values.tolist() == [["3", "0"]]


def test_target_without_grades_reports_no_leakage():
    empty_target = LeakageTarget([], np.arange(3), np.full(3, -1))
    assert detect_target_leakage({"x": np.arange(3.0)}, [empty_target]) == {}
