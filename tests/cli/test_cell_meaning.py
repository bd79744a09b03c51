"""Missing marks, codes, detection limits and repeated rows, through `import`, `predict` and `metrics`."""

from pathlib import Path

import pandas as pd
import pytest

import gradestudio
from gradestudio.project import Project

VOTES_CSV = "id,A,B,C\na,bad,NA,NA\nb,good,good.,-\nc,#N/A,bad,bad\nd,good,n/a,#REF!\n"
VERSIONS_CSV = "id,grade,said\na,1.10,1.1\nb,1.1,1.1\nc,1.2,1.2\n"


@pytest.fixture
def import_text(cli):
    def run_import(text, *options, expect_error=False):
        Path("t.csv").write_text(text, "utf-8")
        return (cli.expect_error if expect_error else cli)("import", "t.csv", "p.gstudio", *options)

    return run_import


def load_snapshot():
    with Project.open_file(Path("p.gstudio")) as project:
        return project.snapshot


def list_grades(cli):
    return cli("consensus", "p.gstudio")["grade"].tolist()


def export_samples(cli):
    cli("export", "p.gstudio", "out.csv", "--replace")
    return pd.read_csv("out.csv", dtype=str, na_filter=False)


def test_missing_marks_and_errors_are_not_votes(cli, import_text):
    assert import_text(VOTES_CSV, "--votes", "A,B,C")["votes_added"][0] == "6"
    assert 'Took 4 cells with "n/a", "NA", "-" as no grade' in cli.stderr
    assert list_grades(cli) == ["bad", "good", "bad", "good"]
    assert load_snapshot().attributes[0].grade_names == ("bad", "good")


def test_mark_is_a_grade_if_the_order_or_the_stored_scale_names_it(cli, import_text):
    import_text(VOTES_CSV, "--votes", "A,B,C", "--order", "good,bad,NA")
    import_text("id,A\ne,NA\n", "--votes", "A")
    assert list_grades(cli) == ["NA", "good", "bad", "good", "NA"]


@pytest.mark.parametrize("grades", [["None", "Slight", "Severe"], ["++", "+", "-"]])
def test_none_and_minus_are_grades_in_their_own_scales(cli, import_text, grades):
    import_text("grade\n" + "\n".join(grades), "--grade", "grade")
    assert list_grades(cli) == grades


def test_na_is_a_level_only_beside_real_levels(cli, import_text):
    import_text("id,age,region,grade\na,NA,NA,A\nb,NA,EU,A\nc,NA,NA,B\nd,NA,EU,B\n", "--grade", "grade")
    import_text("id,region\ne,NA\n")
    samples = export_samples(cli)
    assert "age" not in samples and samples["region"].tolist() == ["NA", "EU", "NA", "EU", "NA"]


def test_trailing_zeros_need_an_answer(cli, import_text):
    message = import_text(VERSIONS_CSV, "--grade", "grade", "--ignore", "said", expect_error=True)
    assert '"1.1" and "1.10"' in message and "--trailing-zeros keep or --trailing-zeros ignore" in message
    import_text(VERSIONS_CSV, "--grade", "grade", "--ignore", "said", "--trailing-zeros", "keep")
    assert list_grades(cli) == ["1.10", "1.1", "1.2"]
    assert "--trailing-zeros" in import_text("id,grade\nd,1.20\n", "--grade", "grade", expect_error=True)
    import_text("id,grade\nd,1.20\ne,1.10\n", "--grade", "grade", "--trailing-zeros", "ignore")
    assert list_grades(cli)[3:] == ["1.2", "1.10"]


def test_metrics_reads_grades_like_import(cli):
    Path("t.csv").write_text(VERSIONS_CSV + "d,1.2,#N/A\ne,NA,1.1\n")
    command = ("metrics", "t.csv", "--actual", "grade", "--predicted", "said")
    assert "--trailing-zeros" in cli.expect_error(*command)
    for options, expected in [(("--order", "1.1,1.10,1.2"), 2 / 3), (("--trailing-zeros", "ignore"), 1)]:
        accuracy = cli(*command, *options).set_index("comparison")["value"]["accuracy"]
        assert float(accuracy) == pytest.approx(expected, abs=1e-4)


def test_codes_keep_their_digits(cli, import_text):
    import_text("id,x,y,z\na,90071992547409931,007,0150\nb,90071992547409932,7,0162\n", "--feature", "z")
    assert export_samples(cli)[["x", "y", "z"]].to_dict("list") == {
        "x": ["90071992547409931", "90071992547409932"],
        "y": ["007", "7"],
        "z": ["150", "162"],
    }


def test_censored_results_are_numbers_in_import_predict_and_python(cli, import_text):
    rows = [f"{f'{4 + index / 10},fail' if index % 3 == 0 else '<0.5,pass'}\n" for index in range(30)]
    import_text("toxin,grade\n" + "".join(rows), "--grade", "grade", "--feature", "toxin")
    assert '"<0.5" counts as 0.25' in cli.stderr
    cli("train", "p.gstudio", "m.gmodel", "--model", "tree")
    Path("new.csv").write_text("id,toxin\na,<0.5\nb,0.3\nc,5.05\nd,ND\n")
    expected = ["pass", "pass", "fail", "pass"]
    assert cli("predict", "m.gmodel", "new.csv")["grade"].tolist() == expected
    assert list(gradestudio.load_model("m.gmodel").predict(pd.read_csv("new.csv"))) == expected


@pytest.mark.parametrize(("choice", "expected"), [("zero", "0"), ("missing", "")])
def test_non_detect_without_a_limit(cli, import_text, choice, expected):
    text = "id,lead\na,<LOD\nb,n.d.\nc,ND\nd,0.5\n"
    assert "--non-detects zero or --non-detects missing" in import_text(text, expect_error=True)
    import_text(text, "--non-detects", choice)
    assert export_samples(cli)["lead"].tolist() == [expected] * 3 + ["0.5"]


def test_ambiguous_number_names_the_option(import_text):
    assert '--decimal "." or --decimal ","' in import_text("id;mass\na;1.234\nb;987\n", expect_error=True)


@pytest.mark.parametrize("options", [("--votes", "Ann,Bo"), ("--expert", "rater"), ()])
def test_experts_in_rows(cli, import_text, options):
    import_text("rater,s1,s2,s3\nAnn,good,poor,fair\nBo,good,poor,\n", *options)
    assert list_grades(cli) == ["good", "poor", "fair"]
    assert [expert.name for expert in load_snapshot().experts] == ["Ann", "Bo"]


def format_log(start, stop):
    return "mass,grade\n" + "".join(f"{index * 7 % 11 + 0.5},{'AB'[index % 2]}\n" for index in range(start, stop))


@pytest.mark.parametrize(
    ("row_ranges", "expected_counts"),
    [
        ([(0, 4), (0, 5), (0, 5), (0, 8), (0, 4), (0, 7)], [4, 1, 0, 3, 0, 0]),
        ([(0, 6), (2, 8), (2, 8), (2, 9)], [6, 2, 0, 1]),
        ([(0, 4), (4, 8)], [4, 4]),
    ],
    ids=["growing", "rolling", "separate"],
)
def test_rows_of_a_log_are_added_once(import_text, row_ranges, expected_counts):
    summaries = [import_text(format_log(*rows), "--grade", "grade", "--feature", "mass") for rows in row_ranges]
    assert [int(summary["samples_added"][0]) for summary in summaries] == expected_counts


def test_growing_log_is_recognized_around_other_imports(import_text):
    for text in (
        format_log(0, 4),
        "mass,grade\n70,A\n90,B\n",
        format_log(0, 5),
        "mass,grade\n71,A\n",
        format_log(0, 6),
    ):
        import_text(text, "--grade", "grade", "--feature", "mass")
    assert load_snapshot().sample_count == 9
