"""Rounds, times, serving positions, codes, notes and panels, through import and export."""

from pathlib import Path

import pandas as pd
import pytest

from gradestudio.project import Project
from gradestudio.project.operations.grading import cast_vote, save_remark
from gradestudio.project.operations.votes import VoteSlot, set_vote
from gradestudio.project.records.rounds import ExpertRemark
from gradestudio.services.importing import ColumnRole, infer_roles
from gradestudio.services.rounds.planning import RoundPlan, plan_regrading, plan_round
from gradestudio.services.rounds.servings import load_servings
from gradestudio.tables import read_table
from tests.projects import build_project

VOTE_OPTIONS = "--expert", "expert", "--grade", "grade"


def export_votes(cli, project, output="votes.csv"):
    cli("export", project, output, "--votes", "--replace")
    return pd.read_csv(output, dtype=str, keep_default_na=False)


def test_sessions_and_serving_positions_survive_import(cli, data_directory):
    path = data_directory / "panels/chocolates_panel.csv"
    cli("import", path, "p.gstudio")
    votes = export_votes(cli, "p.gstudio").query("attribute == 'CocoaA'")
    expected = pd.read_csv(path, dtype=str).assign(Session=lambda table: "Session " + table.Session)
    assert set(votes[["expert", "id", "round", "position", "grade"]].itertuples(False, None)) == set(
        expected[["Panelist", "Product", "Session", "Rank", "CocoaA"]].itertuples(False, None)
    )
    assert infer_roles(read_table(path)).get_role("Rank") is ColumnRole.POSITION
    assert set(cli("consensus", "p.gstudio", "--attribute", "CocoaA", "--round", "Session 2").votes) == {"29"}


def test_sessions_that_partition_the_samples_are_rounds_and_groups(cli):
    rows = [f"s{i},{expert},day {i // 4},{'ab'[i % 2]}" for i in range(40) for expert in "AB"]
    Path("t.csv").write_text("\n".join(["id,expert,session,grade", *rows]))
    cli("import", "t.csv", "p.gstudio", *VOTE_OPTIONS)
    with Project.open_file(Path("p.gstudio")) as project:
        assert [column.name for column in project.snapshot.list_columns("group")] == ["session"]
    assert export_votes(cli, "p.gstudio")["round"].nunique() == 10


def test_one_name_in_two_panels_is_two_experts(cli):
    Path("t.csv").write_text("id,panel,expert,grade\ns1,N,1,a\ns1,S,1,b\ns1,S,2,b\ns2,,2,a\n")
    for expected_count in "4", "0":
        assert cli("import", "t.csv", "p.gstudio", *VOTE_OPTIONS).votes_added[0] == expected_count
    assert dict(export_votes(cli, "p.gstudio")[["expert", "panel"]].values) == {"1 (N)": "N", "1 (S)": "S", "2": "S"}
    assert cli("consensus", "p.gstudio", "--panel", "N").grade.tolist() == ["a", ""]


def test_table_of_a_later_round_adds_trials(cli):
    for name, date, grade, expected_count in [
        ("May", "05", "a", "2"),
        ("June", "06", "b", "2"),
        ("May", "05", "a", "0"),
    ]:
        rows = [f"s1,{expert},{name},2026-{date}-0{day},{grade}" for day, expert in enumerate("AB", 1)]
        Path("t.csv").write_text("\n".join(["id,expert,round,date,grade", *rows]))
        assert cli("import", "t.csv", "p.gstudio", *VOTE_OPTIONS).votes_added[0] == expected_count
    assert export_votes(cli, "p.gstudio").trial.tolist() == ["1", "2", "1", "2"]
    assert cli("consensus", "p.gstudio", "--until", "2026-05-31").grade[0] == "a"
    Path("t.csv").write_text("id,expert,when,grade\ns1,C,31/5/26,a")
    assert "write a time as" in cli.expect_error("import", "t.csv", "p.gstudio", *VOTE_OPTIONS, "--time", "when")


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_exported_votes_import_again_with_all_details(cli, suffix):
    with build_project(Path("p.gstudio"), {}, {name: [None] * 3 for name in "AB"}) as project:
        snapshot = project.snapshot
        attribute, experts = snapshot.attributes[0], tuple(expert.key for expert in snapshot.experts)
        round_ = plan_round(project, RoundPlan("Spring", snapshot.keys, experts, (attribute.key,), seed=0))
        servings, sample = load_servings(project, round_), int(snapshot.keys[0])
        for key, expert in zip(servings.samples.tolist(), servings.experts.tolist(), strict=True):
            cast_vote(project, VoteSlot(key, attribute.key, expert, 1), attribute.grade_keys[key % 3], round_.key)
        save_remark(
            project,
            ExpertRemark(
                key=0, expert=experts[0], round=round_.key, sample=int(snapshot.keys[1]), trial=1, text="cork, faint"
            ),
        )
        regrading, other_grade = (
            plan_regrading(project, snapshot.keys[:1], attribute, ""),
            attribute.grade_keys[(sample + 1) % 3],
        )
        cast_vote(project, VoteSlot(sample, attribute.key, experts[0], 1), other_grade, regrading.key)
        set_vote(project, attribute.key, sample, experts[1], other_grade, author_name="Lea", reason="wrong cup")
    votes = export_votes(cli, "p.gstudio")
    assert list(votes)[5:10] == ["round", "time", "code", "position", "note"]
    served = votes.query("expert == 'A'").sort_values("position")
    assert served.code.astype(int).tolist() == servings.codes[servings.experts == experts[0]].tolist()
    assert votes.revision[:3].tolist() == ["regrade", "ruling", ""] and votes.note[2] == "cork, faint"
    cli("export", "p.gstudio", f"copy{suffix}", "--votes")
    for target, expected_count in ("q.gstudio", "6"), ("q.gstudio", "0"), ("p.gstudio", "0"):
        summary = cli("import", f"copy{suffix}", target, *VOTE_OPTIONS, "--order", "I,II,III")
        assert (summary.votes_added[0], summary.columns_set_aside[0]) == (expected_count, "0")
    pd.testing.assert_frame_equal(export_votes(cli, "q.gstudio"), votes)
    for command in "agreement", "consensus":
        assert cli(command, "q.gstudio", "--round", "Spring").equals(cli(command, "p.gstudio"))


@pytest.mark.parametrize("is_wide", [False, True])
def test_date_that_is_constant_within_each_sample_sets_the_scope(cli, is_wide):
    times = "2026-01-31 23:59:59", "2026-02-01 00:00:00"
    rows = [(f"s{i}", times[i >= 4], expert, "ab"[i % 2]) for i in range(10) for expert in "AB"]
    frame = pd.DataFrame(rows, columns=["id", "date", "expert", "grade"])
    if is_wide:
        frame = frame.pivot(index=["id", "date"], columns="expert", values="grade").reset_index()
    frame.to_csv("t.csv", index=False)
    cli("import", "t.csv", "p.gstudio", *(("--votes", "A,B") if is_wide else VOTE_OPTIONS))
    assert cli("agreement", "p.gstudio", "--until", "2026-01-31").n[0] == "4"
    assert cli("agreement", "p.gstudio", "--since", "2026-02-01").n[0] == "6"
    with Project.open_file(Path("p.gstudio")) as project:
        assert "date" in [column.name for role in ("group", "note") for column in project.snapshot.list_columns(role)]
