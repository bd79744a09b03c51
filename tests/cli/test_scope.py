"""The scope options, and the separation of blind votes from regrades, rulings and practice votes."""

from pathlib import Path

import numpy as np
import pytest

from gradestudio.project.operations.consensus import add_ruling
from gradestudio.project.operations.grading import cast_vote, undo_last_vote
from gradestudio.project.operations.votes import VoteSlot, set_vote
from gradestudio.project.scope import Scope, apply_scope
from gradestudio.project.storage.vote_log import NO_ROUND
from gradestudio.project.vote_history import get_blind_votes
from gradestudio.services.consensus.revisions import list_revisions
from gradestudio.services.rounds.planning import plan_regrading
from tests.projects import build_project
from tests.trials import STUDY_REFERENCE, add_round, build_flawless_study


@pytest.fixture
def disputed_project(cli):
    """A project whose blind round, on 1 March 2026, has a three-way tie on s1."""
    with build_project(Path("p.gstudio"), {}, {name: [None] * 4 for name in "ABC"}) as project:
        votes = {name: [grade, "I", "II", "III"] for name, grade in zip("ABC", ("I", "II", "III"), strict=True)}
        add_round(project, "Blind", votes, 1, "2026-03-01")
        yield project


def get_slot(project, expert_index):
    snapshot = project.snapshot
    return VoteSlot(int(snapshot.keys[0]), snapshot.attributes[0].key, snapshot.experts[expert_index].key, 1)


def test_rounds_dates_and_experts_select_votes(cli):
    with build_flawless_study(Path("p.gstudio")) as project:
        add_round(project, "Late", {"A": ["good"] * 50, "B": STUDY_REFERENCE}, 4, "2026-04-01")

    def get_raw_agreement(*options):
        return float(cli("agreement", "p.gstudio", *options).value[1])

    assert get_raw_agreement() == pytest.approx(1 - 2 / 3 / 2 / 4)
    assert get_raw_agreement("--round", "round 1", "--round", "Round 3") == 1
    assert get_raw_agreement("--until", "2026-03-31") == get_raw_agreement("--expert", "B", "--expert", "C") == 1
    assert get_raw_agreement("--since", "2026-04-01", "--until", "2026-04-01") == 0.5
    assert set(cli("consensus", "p.gstudio", "--round", "Late", "--expert", "A").grade) == {"good"}
    for options, message in (
        (("--round", "Lat"), "Round 3, Late"),
        (("--since", "2026-05-01"), "No votes lie in this scope"),
        (("--since", "2026-05-01", "--until", "2026-04-01"), "is after the last"),
        (("--panel", "North"), "no panel"),
    ):
        assert message in cli.expect_error("consensus", "p.gstudio", *options)
    assert "no round" in cli.expect_error("report", "p.gstudio", "r.html", "--round", "x")


def test_regrades_and_rulings_count_for_the_consensus_only(cli, disputed_project):
    project, attribute = disputed_project, disputed_project.snapshot.attributes[0]
    blind_statistics, best_key = cli("agreement", "p.gstudio"), attribute.grades[0].key
    regrading = plan_regrading(project, project.snapshot.keys[:1], attribute, "")
    cast_vote(project, get_slot(project, 1), best_key, regrading.key)
    sample, _, expert, _ = get_slot(project, 2)
    set_vote(project, attribute.key, sample, expert, best_key, author_name="Lea", reason="wrong cup")
    add_ruling(project, attribute.key, int(project.snapshot.keys[1]), attribute.grades[1].key, "Max", "bruise")
    assert cli("agreement", "p.gstudio").equals(blind_statistics)
    assert cli("agreement", "p.gstudio", "--round", "Blind").equals(blind_statistics)
    for options in (), ("--round", "Blind"):
        consensus = cli("consensus", "p.gstudio", *options)
        assert consensus.grade[:2].tolist() == ["I", "II"] and float(consensus.confidence[0]) == 1
    assert cli("consensus", "p.gstudio", "--until", "2026-03-01").grade[:2].tolist() == ["III", "I"]
    assert "not blind" in cli.expect_error("agreement", "p.gstudio", "--round", "Blind", "--round", regrading.name)
    cli("report", "p.gstudio", "r.html", "--kind", "agreement", "--round", "Blind")
    html = Path("r.html").read_text(encoding="utf-8")
    for text in "Regraded: Regrading 1", "Ruling by Lea: wrong cup", "bruise", "--round Blind", "Approved by":
        assert text in html


@pytest.mark.parametrize("seed", range(5))
def test_no_sequence_of_revisions_changes_the_blind_votes(disputed_project, seed):
    project, attribute, rng = disputed_project, disputed_project.snapshot.attributes[0], np.random.default_rng(seed)
    expected, slot = get_blind_votes(project.snapshot, attribute).values.tolist(), get_slot(project, 0)
    regrading = plan_regrading(project, project.snapshot.keys[:1], attribute, "")
    for action, value in zip(rng.integers(5, size=10), rng.choice(attribute.grade_keys, 10).tolist(), strict=True):
        if action < 2:
            cast_vote(project, slot, value, (regrading.key, NO_ROUND)[action])
        elif action < 4:
            set_vote(project, attribute.key, slot.sample, slot.expert, (value, None)[action - 2])
        else:
            undo_last_vote(project, lambda log: log["round"] == regrading.key)
        for snapshot in project.snapshot, apply_scope(project.snapshot, Scope(rounds=("Blind",))):
            assert get_blind_votes(snapshot, attribute).values.tolist() == expected
            assert not snapshot.get_votes(attribute).in_conflict.any() and len(list_revisions(snapshot, attribute)) <= 1


def test_practice_votes_enter_no_result(cli, disputed_project):
    project, attribute = disputed_project, disputed_project.snapshot.attributes[0]
    expected = [cli(command, "p.gstudio") for command in ("agreement", "consensus")]
    practice = add_round(project, "Practice", {"A": ["II"] * 4}, 1, is_practice=True)
    cast_vote(project, get_slot(project, 1), attribute.grades[0].key, practice.key)
    assert all(
        cli(command, "p.gstudio").equals(table)
        for command, table in zip(("agreement", "consensus"), expected, strict=True)
    )
    assert len(project.snapshot.get_practice_votes(attribute, practice.key)) == 5
