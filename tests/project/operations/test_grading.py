import numpy as np
import pytest

from gradestudio.project import Project
from gradestudio.project.operations.grading import cast_vote, undo_last_vote
from gradestudio.project.operations.votes import VoteSlot
from gradestudio.project.storage.vote_log import NO_ROUND
from tests.projects import build_project


def get_live_values(snapshot):
    votes = snapshot.get_votes(snapshot.attributes[0])
    assert not votes.in_conflict.any()
    return dict(zip(zip(votes.samples, votes.experts, strict=True), votes.values, strict=True))


@pytest.mark.parametrize("seed", range(3))
def test_each_expert_has_a_separate_undo_stack(tmp_path, seed):
    rng = np.random.default_rng(seed)
    votes = {"A": ["I", None, None], "B": [None, "II", None]}
    with build_project(tmp_path / "p.gstudio", {}, votes) as project:
        attribute, experts = project.snapshot.attributes[0], project.snapshot.experts
        expected, stacks, log_history = get_live_values(project.snapshot), ([], []), []
        for _ in range(70):
            expert_index, row = rng.integers(2), rng.integers(3)
            key = experts[expert_index].key
            if rng.random() < 0.45:
                undo_last_vote(project, lambda log, expert_key=key: (log["expert"] == expert_key) & (log["round"] < 0))
                if stacks[expert_index]:
                    row, value = stacks[expert_index].pop()
                    expected[row, expert_index] = value
            else:
                value = rng.choice(np.setdiff1d(attribute.grade_keys, expected.get((row, expert_index)) or 0))
                cast_vote(project, VoteSlot(int(row) + 1, attribute.key, key, 1), value, NO_ROUND)
                stacks[expert_index].append((row, expected.get((row, expert_index))))
                expected[row, expert_index] = value
            assert get_live_values(project.snapshot) == {slot: v for slot, v in expected.items() if v}
            log_history.append((project.snapshot.vote_log, project.snapshot.vote_log.tobytes()))
        assert all(log.tobytes() == original_bytes for log, original_bytes in log_history)
        with Project.open_file(project.path) as reopened_project:
            assert reopened_project.snapshot.vote_log.tobytes() == log_history[-1][1]
