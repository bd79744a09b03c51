"""Public and simulated expert panels with known true grades."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from gradestudio.methods.adaptive import MIN_VOTES, next_samples, standing


class LabelledPanel(NamedTuple):
    votes: np.ndarray
    """Shape (3, n_votes): samples, experts and grades."""
    truth: np.ndarray
    n_grades: int
    ordered: bool = False
    features: np.ndarray | None = None

    @property
    def arguments(self):
        return *self.votes, len(self.truth), self.n_grades

    def select_votes(self, selection):
        return self._replace(votes=self.votes[:, selection])

    def compute_accuracy(self, consensus):
        return np.mean(consensus.grade == self.truth)


def load_public_panel(directory, name):
    """Load the panel `name` (`duck`, `dog`, `music` or `gastro`) from `directory`."""
    if name == "music":
        votes = pd.read_csv(directory / "music_genre_votes.csv")
        items = pd.read_csv(directory / "music_genre_items.csv")
    elif name == "gastro":
        items = pd.read_csv(directory / "gastro_lesions.csv")
        votes = items.melt("id", list(items.columns[2:9]), "rater", "grade")
    else:
        votes = pd.read_csv(directory / f"crowd_{name}.csv")
        items = votes.drop_duplicates("id")
    samples, ids = pd.factorize(votes["id"])
    items = items.set_index("id").loc[ids]
    grades, names = pd.factorize(votes["grade"], sort=True)
    return LabelledPanel(
        np.array([samples, pd.factorize(votes["rater"])[0], grades]),
        names.get_indexer(items["truth"]),
        len(names),
        features=items.filter(regex=r"^f(eature)?\d").to_numpy(float),
    )


def simulate_panel(
    seed,
    size=200,
    experts=8,
    votes=3,
    grades=3,
    accuracy=(0.5, 0.9),
    spammers=0,
    grade_probabilities=None,
    ordered=False,
    trials=1,
):
    """Return a panel with random errors or, if `ordered`, noisy readings of a latent quality."""
    rng = np.random.default_rng(seed)
    truth = rng.choice(grades, size, p=grade_probabilities)
    samples = np.repeat(np.arange(size), votes)
    expert_steps = rng.integers(1, experts // votes + 1, (size, votes))
    voters = ((rng.integers(0, experts, (size, 1)) + expert_steps.cumsum(axis=1)) % experts).ravel()
    samples, voters = np.repeat(samples, trials), np.repeat(voters, trials)
    if ordered:
        quality = truth + rng.uniform(-0.5, 0.5, size)
        bias, noise = rng.normal(0, 0.4, experts), rng.uniform(0.2, 0.9, experts)
        voted_grades = np.rint(rng.normal(quality[samples] + bias[voters], noise[voters]))
    else:
        skill = np.where(np.arange(experts) < spammers, 1 / grades, rng.uniform(*accuracy, experts))
        wrong_grades = (truth[samples] + rng.integers(1, grades, len(samples))) % grades
        voted_grades = np.where(rng.random(len(samples)) < skill[voters], truth[samples], wrong_grades)
    voted_grades = voted_grades.clip(0, grades - 1).astype(int)
    return LabelledPanel(np.array([samples, voters, voted_grades]), truth, grades, ordered)


def add_simulated_features(panel, seed, separation, feature_count=6):
    """Return `panel` with normal features whose grade centres have a norm of about `separation`."""
    rng = np.random.default_rng(seed)
    centres = rng.normal(0, separation / np.sqrt(feature_count), (panel.n_grades, feature_count))
    return panel._replace(features=rng.normal(centres[panel.truth]))


def replay_adaptive_round(panel, seed, share=0.125):
    """Return the votes that an adaptive round collects with a budget of half of all votes.

    Each batch requests the top-priority `share` of the samples, and gets one real vote for each.
    """
    rng = np.random.default_rng(seed)
    samples = panel.votes[0]
    queue = np.lexsort((rng.random(len(samples)), samples))
    available_counts = np.bincount(samples)
    first_votes, collected_counts = np.cumsum(available_counts) - available_counts, np.zeros_like(available_counts)
    order, is_collected = rng.permutation(len(available_counts)), np.zeros(len(samples), bool)
    while True:
        state = standing(*panel.select_votes(is_collected).arguments, panel.ordered)
        requested_samples = next_samples(state, order, np.flatnonzero(collected_counts == available_counts), MIN_VOTES)
        requested_samples = requested_samples[: min(int(share * len(order)), len(samples) // 2 - is_collected.sum())]
        if not len(requested_samples):
            return panel.select_votes(is_collected)
        is_collected[queue[first_votes[requested_samples] + collected_counts[requested_samples]]] = True
        collected_counts[requested_samples] += 1


def sample_half_of_votes(panel, seed):
    vote_count = panel.votes.shape[1]
    return panel.select_votes(np.random.default_rng(seed).permutation(vote_count)[: vote_count // 2])
