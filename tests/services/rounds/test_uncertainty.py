from gradestudio.services.rounds.uncertainty import select_uncertain_samples
from tests.projects import build_project


def test_selection_prefers_few_votes_and_skips_answered_samples(tmp_path):
    votes = {"A": ["I", "I", None, None], "B": ["II", None, None, None], "C": [None] * 3 + ["I"]}
    with build_project(tmp_path / "p.gstudio", {}, votes) as project:
        snapshot = project.snapshot
    attribute, keys = snapshot.attributes[0], snapshot.keys
    selected_keys = select_uncertain_samples(snapshot, attribute, keys, snapshot.experts[2].key)
    assert selected_keys.tolist() == keys[[2, 1, 0]].tolist()
    assert not len(select_uncertain_samples(snapshot, attribute, keys[:2], snapshot.experts[0].key))
