"""Commands under a failing output stream, and under another process that creates their output file."""

import subprocess
import sys
from pathlib import Path

import pytest

from gradestudio.cli import common
from gradestudio.services.importing import writing


@pytest.fixture
def project_path(cli):
    rows = [f"@id{row},{row % 2 * 5 + row % 3},{('=4+4', 'good')[row % 2]}" for row in range(200)]
    Path("a.csv").write_text("\n".join(["id,=mass,grade", *rows]))
    cli("import", "a.csv", "a.gstudio", "--grade", "grade")
    return "a.gstudio"


def test_formula_text_is_escaped_on_standard_output(cli, project_path):
    assert cli("consensus", project_path).loc[0, ["id", "grade", "votes"]].tolist() == ["'@id0", "'=4+4", "1"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(
    ("script", "expected_text"),
    [
        ('"$@" consensus a.gstudio >/dev/full', "standard output: No space left"),
        ('ulimit -f 1; "$@" consensus a.gstudio >out.csv', "standard output: File too large"),
        ('ulimit -f 1; "$@" export a.gstudio out.xlsx', "out.xlsx: File too large"),
    ],
)
def test_failed_write_exits_2_with_one_line(project_path, script, expected_text):
    command = ["sh", "-c", script, "sh", sys.executable, "-m", "gradestudio"]
    result = subprocess.run(command, stderr=subprocess.PIPE, text=True, check=False)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1), result.stderr
    assert expected_text in result.stderr and not list(Path().glob(".*"))


def test_the_slower_of_two_imports_that_create_one_project_exits_2(cli, project_path, monkeypatch):
    write_plan = writing.write_plan

    def write_after_other_import(*arguments):
        monkeypatch.setattr(writing, "write_plan", write_plan)
        Path("b.csv").write_text("id,x,grade\nb1,1,A\nb2,2,B\n")
        cli("import", "b.csv", "new.gstudio", "--grade", "grade")
        return write_plan(*arguments)

    monkeypatch.setattr(writing, "write_plan", write_after_other_import)
    assert "already exists" in cli.expect_error("import", "a.csv", "new.gstudio", "--grade", "grade")
    assert cli("consensus", "new.gstudio")["id"].tolist() == ["b1", "b2"]


@pytest.mark.parametrize(
    "arguments", [("export", "out.csv"), ("report", "out.html"), ("train", "out.gmodel", "--model", "lda")]
)
def test_file_that_appears_during_a_command_is_not_replaced(cli, project_path, monkeypatch, arguments):
    validate_output_path = common.validate_output_path

    def create_after_validation(options):
        path = validate_output_path(options)
        path.write_text("other")
        return path

    monkeypatch.setattr(common, "validate_output_path", create_after_validation)
    assert "already exists" in cli.expect_error(arguments[0], project_path, *arguments[1:])
    assert Path(arguments[1]).read_text() == "other"


def test_replace_does_not_overwrite_another_project(cli, project_path):
    Path("other.gstudio").write_text("votes")
    assert "already exists" in cli.expect_error("train", project_path, "other.gstudio", "--replace")
