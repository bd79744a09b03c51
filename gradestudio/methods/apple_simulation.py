"""Simulation of an apple sorting line and a panel of experts. All data is synthetic."""

import math
from dataclasses import dataclass

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.i18n import tr

# The unit of each feature, in column order. Stem length is independent of the grade; mass and sugar are only correlated
# with diameter and red share. Devices and models match features by these names, so they are ASCII and untranslated.
FEATURE_UNITS = {
    "mass": "g",
    "diameter": "mm",
    "red_share": "%",
    "blemish_area": "mm2",
    "asymmetry": "%",
    "firmness": "N",
    "sugar": "Brix",
    "stem_length": "mm",
}
LOT_SIZE = 25

_GRADE_THRESHOLDS = (1.0, 2.0)  # severities at which Class II and Reject begin
_UNMEASURED_STD = 0.15  # defects that no feature captures; limits any classifier's accuracy
_MISSING_VOTE_RATE = 0.04
_REPEAT_RATE = 0.1


@dataclass(frozen=True)
class SimulatedApples:
    """Features and true grades of a sequence of simulated apples."""

    features: Floats  # shape (apples, features), columns ordered as FEATURE_UNITS
    severity: Floats  # true defect severity of each apple
    grades: Ints  # true grades, as indices into grade_names
    lots: tuple[str, ...]
    grade_names: tuple[str, ...]  # best first
    grade_definitions: tuple[str, ...]

    def __len__(self) -> int:
        return len(self.grades)

    def get_feature(self, name: str) -> Floats:
        return self.features[:, list(FEATURE_UNITS).index(name)]


@dataclass(frozen=True)
class SimulatedVotes:
    """Votes as parallel arrays with one element per vote. Missing votes are omitted."""

    apples: Ints
    experts: Ints  # indices into expert_names
    trials: Ints  # 1, or 2 for a repeat
    grades: Ints
    expert_names: tuple[str, ...]
    ratings: tuple[float, ...]


@dataclass(frozen=True)
class _ExpertProfile:
    letter: str
    strictness: float  # bias added to the perceived severity
    noise: float
    rating: float


_PANEL = (
    _ExpertProfile("A", strictness=0.0, noise=0.12, rating=1.0),
    _ExpertProfile("B", strictness=0.0, noise=0.22, rating=0.9),
    _ExpertProfile("C", strictness=0.3, noise=0.18, rating=0.7),
    _ExpertProfile("D", strictness=-0.3, noise=0.18, rating=0.7),
    _ExpertProfile("E", strictness=0.0, noise=0.65, rating=0.4),
)


def simulate_apples(count: int, seed: int) -> SimulatedApples:
    """Return `count` apples in line order, grouped into lots of `LOT_SIZE`.

    Every `seed` samples the same distribution.
    """
    rng = np.random.default_rng(seed)
    lots = np.arange(count) // LOT_SIZE

    def sample_normal(lot_variance_fraction: float) -> Floats:
        """Return standard normal values; a lot shares `lot_variance_fraction` of the variance."""
        lot_effect, apple_effect = rng.normal(size=count)[lots], rng.normal(size=count)
        values = math.sqrt(lot_variance_fraction) * lot_effect + math.sqrt(1 - lot_variance_fraction) * apple_effect
        return np.clip(values, -3, 3)

    latent_quality = sample_normal(0.1)  # common factor that correlates the features

    def sample_correlated(correlation: float) -> Floats:
        return correlation * latent_quality + math.sqrt(1 - correlation**2) * sample_normal(0.1)

    diameter = 73 + 6 * sample_correlated(0.5)
    red_share = 100 / (1 + np.exp(-0.5 - 1.1 * sample_correlated(0.6)))
    blemish_area = np.maximum(10 - 8.5 * sample_correlated(0.7), 0) ** 2 / 2
    asymmetry = 5 * np.exp(-0.5 * sample_correlated(0.4))
    firmness = 68 + 8 * sample_correlated(0.4)
    mass = 0.00044 * diameter**3 * (1 + 0.04 * sample_normal(0))
    sugar = 11 + 0.025 * red_share + 0.8 * sample_normal(0.3)
    stem_length = 19 + 3.5 * sample_normal(0)

    severity = (
        0.09 * np.sqrt(blemish_area)
        + 0.011 * (100 - red_share)
        + 0.05 * np.maximum(72 - diameter, 0)
        + 0.04 * np.maximum(asymmetry - 5, 0)
        + 0.035 * np.maximum(66 - firmness, 0)
        + _UNMEASURED_STD * rng.normal(size=count)
    )
    columns = [mass, diameter, red_share, blemish_area, asymmetry, firmness, sugar, stem_length]
    return SimulatedApples(
        features=np.column_stack(columns).round(1),
        severity=severity,
        grades=np.digitize(severity, _GRADE_THRESHOLDS),
        lots=tuple(f"L{lot + 1:02}" for lot in lots.tolist()),
        grade_names=(tr("Class I"), tr("Class II"), tr("Reject")),
        grade_definitions=(
            tr("Firm, well shaped and mostly red, with slight blemishes at most."),
            tr("Sound, but paler, smaller, uneven or plainly blemished."),
            tr("Badly blemished, or with several faults together: not for sale as fresh fruit."),
        ),
    )


def simulate_votes(apples: SimulatedApples, seed: int) -> SimulatedVotes:
    """Return five experts' votes: A and B are accurate, C strict, D lenient and E noisy."""
    # Use an independent stream; reusing the apples' would correlate the experts' errors with the features.
    rng = np.random.default_rng(seed).spawn(1)[0]
    has_first_vote = rng.random((len(apples), len(_PANEL))) >= _MISSING_VOTE_RATE
    has_first_vote[:, 0] |= ~has_first_vote.any(axis=1)
    has_repeat_vote = has_first_vote & (rng.random((len(apples), 1)) < _REPEAT_RATE)
    trials, apple_indices, experts = np.nonzero(np.stack([has_first_vote, has_repeat_vote]))
    strictness, noise = np.array([(expert.strictness, expert.noise) for expert in _PANEL])[experts].T
    perceived_severity = rng.normal(apples.severity[apple_indices] + strictness, noise)
    return SimulatedVotes(
        apples=apple_indices,
        experts=experts,
        trials=trials + 1,
        grades=np.digitize(perceived_severity, _GRADE_THRESHOLDS),
        expert_names=tuple(tr("Simulated expert {letter}", letter=expert.letter) for expert in _PANEL),
        ratings=tuple(expert.rating for expert in _PANEL),
    )
