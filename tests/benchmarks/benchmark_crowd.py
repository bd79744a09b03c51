"""Accuracy and calibration of the learned consensus on simulated crowd panels.

The method was developed on seeds 0 and 1. The seeds here were not used for that.
"""

from itertools import product

import numpy as np

from gradestudio.methods import learned_consensus
from tests.benchmarks.crowd_kit_peers import PEER_OPTIONS, get_peer_accuracies
from tests.benchmarks.harness import BenchmarkResult
from tests.crowd_panels import ERROR_MODELS, SHAPES, simulate_crowd_panel

SEEDS = 100, 101
SPARSE_MODEL = "the sparse model"
# crowd-kit takes many seconds on a panel, so it runs on a subset that covers every shape and error model.
PEER_CASES = (
    *(
        (shape, list(ERROR_MODELS)[(index + offset) % 7])
        for offset in (1, 5)
        for index, shape in enumerate(list(SHAPES)[:7])
    ),
    ("small sparse", "response bias"),
    ("sparse four grades", "similar pairs"),
)


def measure_errors(panel, hierarchical=True):
    """Return the error rate, the calibration error of the mean confidence and the Brier score, all times 100."""
    result = learned_consensus(*panel.arguments, panel.ordered, hierarchical=hierarchical)
    is_correct = result.grade == panel.truth
    residuals = result.confidence - is_correct
    return 100 * np.array([1 - is_correct.mean(), abs(residuals.mean()), np.mean(residuals**2)])


def benchmark_crowd_kit():
    panels = [simulate_crowd_panel(*case, SEEDS[0]) for case in PEER_CASES]
    our_errors = np.array([measure_errors(panel)[0] for panel in panels])
    peer_errors = 100 * (1 - np.array([list(get_peer_accuracies(panel).values()) for panel in panels]))
    for name, errors in zip(PEER_OPTIONS, peer_errors.T, strict=True):
        has_result = ~np.isnan(errors)
        description = f"wrong grades on {has_result.sum()} panels"
        yield BenchmarkResult(description, our_errors[has_result].mean(), errors[has_result].mean(), name, 1, "%")
    best_peer = "each panel's best crowd-kit method"
    yield BenchmarkResult("wrong grades", our_errors.mean(), np.nanmin(peer_errors, axis=1).mean(), best_peer, 1, "%")
    sparse_error = np.mean([measure_errors(panel, hierarchical=False)[0] for panel in panels])
    yield BenchmarkResult("wrong grades", our_errors.mean(), sparse_error, SPARSE_MODEL, 1, "%")


def benchmark_sparse_model():
    panels = [simulate_crowd_panel(*case) for case in product(SHAPES, ERROR_MODELS, SEEDS)]
    errors = np.array([[measure_errors(panel), measure_errors(panel, hierarchical=False)] for panel in panels])
    for name, costs in zip(("wrong grades", "calibration error", "Brier score"), errors.mean(axis=0).T, strict=True):
        yield BenchmarkResult(f"{name} on {len(panels)} panels", *costs, SPARSE_MODEL, 1, "%")
    error_rates = errors[:, :, 0].reshape(len(SHAPES), len(ERROR_MODELS), len(SEEDS), 2)
    for names, axes in ((SHAPES, (1, 2)), (ERROR_MODELS, (0, 2))):
        for name, costs in zip(names, error_rates.mean(axis=axes), strict=True):
            yield BenchmarkResult(f"wrong grades, {name}", *costs, SPARSE_MODEL, 1, "%")
