"""Simulated crowd panels: every shape in `SHAPES` under every error model in `ERROR_MODELS`.

The shapes resemble public crowd benchmarks. Most error models differ from the model that
`learned_consensus` fits.
"""

from typing import NamedTuple

import numpy as np
from scipy.special import expit, softmax

from tests.panels import LabelledPanel


class PanelShape(NamedTuple):
    sample_count: int
    expert_count: int
    votes_per_sample: int
    grade_probabilities: tuple[float, ...]
    ordered: bool = False
    zipf_exponent: float = 1.0
    """An expert's workload is proportional to their rank to the power of minus this value."""


SHAPES = {
    "rare defect": PanelShape(900, 50, 3, (0.87, 0.13)),
    "binary": PanelShape(350, 80, 7, (0.5, 0.5)),
    "sparse": PanelShape(500, 150, 3, (0.5, 0.3, 0.2)),
    "four grades": PanelShape(300, 27, 9, (0.25,) * 4, zipf_exponent=0.7),
    "relevance": PanelShape(450, 70, 5, (0.1, 0.15, 0.2, 0.25, 0.3), ordered=True),
    "eight grades": PanelShape(350, 40, 4, (0.125,) * 8),
    "laboratory": PanelShape(150, 5, 5, (0.55, 0.3, 0.15), ordered=True),
    "small sparse": PanelShape(120, 36, 3, (0.55, 0.45), zipf_exponent=0.3),
    "sparse four grades": PanelShape(600, 90, 3, (0.25,) * 4),
}


class _Assignment(NamedTuple):
    """The true grade of each sample, and the sample and the expert of each vote."""

    shape: PanelShape
    truth: np.ndarray
    samples: np.ndarray
    experts: np.ndarray

    @property
    def n_grades(self):
        return len(self.shape.grade_probabilities)


def simulate_crowd_panel(shape_name, model_name, seed):
    shape = SHAPES[shape_name]
    rng = np.random.default_rng([seed, list(SHAPES).index(shape_name), list(ERROR_MODELS).index(model_name)])
    truth = rng.choice(len(shape.grade_probabilities), shape.sample_count, p=shape.grade_probabilities)
    # The Gumbel top-k trick draws experts without replacement, in proportion to their workloads.
    log_workloads = -shape.zipf_exponent * np.log(np.arange(shape.expert_count) + 2)
    keys = log_workloads + rng.gumbel(size=(shape.sample_count, shape.expert_count))
    experts = np.argsort(-keys, axis=1)[:, : shape.votes_per_sample].ravel()
    samples = np.repeat(np.arange(shape.sample_count), shape.votes_per_sample)
    assignment = _Assignment(shape, truth, samples, experts)
    grades = ERROR_MODELS[model_name](assignment, rng)
    return LabelledPanel(np.array([samples, experts, grades]), truth, assignment.n_grades, shape.ordered)


def _draw_grades(probabilities, rng):
    return (probabilities.cumsum(axis=1)[:, :-1] < rng.random((len(probabilities), 1))).sum(axis=1)


def _draw_skills(assignment, rng):
    """Return each expert's probability of knowing the grade; otherwise they guess."""
    return rng.beta(2.5, 2.5, assignment.shape.expert_count)


def _draw_error_profile(assignment, rng, concentration, size=()):
    """Return row-stochastic matrices of guesses, which favour near grades on an ordered scale."""
    grades = np.arange(assignment.n_grades)
    weights = rng.gamma(concentration, size=(*size, len(grades), len(grades))) + 1e-6
    if assignment.shape.ordered:
        weights *= np.exp(-0.7 * np.maximum(np.abs(grades[:, None] - grades), 1))
    return weights / weights.sum(axis=-1, keepdims=True)


def _draw_votes(assignment, rng, vote_skills, guesses):
    """Return the true grade with probability `vote_skills`, and otherwise a draw from `guesses`."""
    vote_count = len(assignment.samples)
    guessed_grades = _draw_grades(np.broadcast_to(guesses, (vote_count, assignment.n_grades)), rng)
    return np.where(rng.random(vote_count) < vote_skills, assignment.truth[assignment.samples], guessed_grades)


def _simulate_one_coin(assignment, rng):
    """Each expert has one accuracy, and errors are uniform."""
    return _draw_votes(assignment, rng, _draw_skills(assignment, rng)[assignment.experts], 1 / assignment.n_grades)


def _simulate_spammers(assignment, rng):
    """About a third of the experts ignore the sample. Each guesses with their own preference."""
    expert_count = assignment.shape.expert_count
    skills = rng.beta(4, 2.5, expert_count) * (rng.permutation(expert_count) >= expert_count // 3)
    preferences = rng.dirichlet(np.ones(assignment.n_grades), expert_count)
    return _draw_votes(assignment, rng, skills[assignment.experts], preferences[assignment.experts])


def _simulate_own_confusions(assignment, rng):
    """Each expert has an independent confusion matrix."""
    expert_count = assignment.shape.expert_count
    skills = rng.beta(1.5, 1.5, (expert_count, assignment.n_grades))
    cells = assignment.experts, assignment.truth[assignment.samples]
    return _draw_votes(
        assignment, rng, skills[cells], _draw_error_profile(assignment, rng, 0.5, (expert_count,))[cells]
    )


def _simulate_shared_confusions(assignment, rng):
    """All experts confuse the same grades, and some grades are harder than others."""
    true_grades = assignment.truth[assignment.samples]
    skills = (
        _draw_skills(assignment, rng)[assignment.experts] ** rng.lognormal(0, 0.4, assignment.n_grades)[true_grades]
    )
    return _draw_votes(assignment, rng, skills, _draw_error_profile(assignment, rng, 1.5)[true_grades])


def _simulate_difficulty(assignment, rng):
    """The log-odds of a correct vote are ability times easiness, as in GLAD."""
    abilities = rng.normal(1.3, 0.8, assignment.shape.expert_count).clip(0) * np.sqrt(assignment.n_grades / 2)
    easiness = rng.lognormal(-0.2, 0.9, len(assignment.truth))
    logits = abilities[assignment.experts] * easiness[assignment.samples]
    is_true_grade = np.eye(assignment.n_grades)[assignment.truth[assignment.samples]]
    return _draw_grades(softmax(logits[:, None] * is_true_grade, axis=1), rng)


def _simulate_perception(assignment, rng):
    """Experts add their own noise and bias to a sample's appearance, which may mislead them all."""
    shape, truth, samples, experts = assignment
    noise = rng.lognormal(-0.6, 0.6, shape.expert_count)[experts]
    if shape.ordered:
        appearance = truth + rng.normal(0, 0.3, len(truth))
        readings = rng.normal(appearance[samples] + rng.normal(0, 0.4, shape.expert_count)[experts], 1.4 * noise)
        return np.rint(readings).clip(0, assignment.n_grades - 1).astype(int)
    centres = np.eye(assignment.n_grades) + rng.normal(0, 0.15, (assignment.n_grades,) * 2)
    appearance = rng.normal(centres[truth], 0.35)
    biases = rng.normal(0, 0.3, (shape.expert_count, assignment.n_grades))
    return rng.normal(appearance[samples] + biases[experts], noise[:, None]).argmax(axis=1)


def _simulate_schools(assignment, rng):
    """Experts of one of three schools share a guess on each sample, so their errors are correlated."""
    shape, truth, samples, experts = assignment
    schools = (rng.permutation(shape.expert_count) % 3)[experts]
    profiles = _draw_error_profile(assignment, rng, 2, (3,))
    school_guesses = np.array([_draw_grades(profile[truth], rng) for profile in profiles])
    guesses = 0.5 * np.eye(assignment.n_grades)[school_guesses[schools, samples]] + 0.5 / assignment.n_grades
    logits = rng.normal(0.2, 1, shape.expert_count)[experts] + rng.normal(0, 1, len(truth))[samples]
    return _draw_votes(assignment, rng, expit(logits), guesses)


def _simulate_similar_pairs(assignment, rng):
    """Grades form similar pairs. A sample resembles its grade's partner to a degree that all experts see."""
    shape, truth, samples, experts = assignment
    partners = np.where((truth ^ 1) < assignment.n_grades, truth ^ 1, truth - 1)
    resemblance = rng.normal(-1.7, 1.6, len(truth))
    preferences = rng.normal(0, 0.6, (shape.expert_count, assignment.n_grades))
    logits = rng.lognormal(0, 0.4, shape.expert_count)[experts] * resemblance[samples]
    logits += preferences[experts, partners[samples]] - preferences[experts, truth[samples]]
    grades = np.where(rng.random(len(samples)) < expit(logits), partners[samples], truth[samples])
    is_lapse = rng.random(len(samples)) < rng.beta(1, 15, shape.expert_count)[experts]
    return np.where(is_lapse, rng.integers(assignment.n_grades, size=len(samples)), grades)


def _simulate_response_bias(assignment, rng):
    """Weak experts favour some grades, each in their own way and the panel as a whole."""
    shape, truth, samples, experts = assignment
    n_grades = assignment.n_grades
    biases = rng.normal(0, 0.8, (shape.expert_count, n_grades)) + rng.normal(0, 0.4, n_grades)
    biases += 0.5 * np.log(shape.grade_probabilities)
    signals = (
        rng.gamma(3, 0.3 * np.sqrt(n_grades), shape.expert_count)[experts] * rng.gamma(5, 0.2, len(truth))[samples]
    )
    return _draw_grades(softmax(signals[:, None] * np.eye(n_grades)[truth[samples]] + biases[experts], axis=1), rng)


ERROR_MODELS = {
    "one coin": _simulate_one_coin,
    "spammers": _simulate_spammers,
    "own confusions": _simulate_own_confusions,
    "shared confusions": _simulate_shared_confusions,
    "difficulty": _simulate_difficulty,
    "perception": _simulate_perception,
    "schools": _simulate_schools,
    "similar pairs": _simulate_similar_pairs,
    "response bias": _simulate_response_bias,
}
