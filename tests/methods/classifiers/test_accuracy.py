"""Cross-validated accuracy on public tables, and on noise."""

import numpy as np
import pandas as pd
import pytest

from gradestudio.methods import TrainingSet, cross_validate, make_folds
from gradestudio.methods.classifiers.registry import RegistryLearner


def compute_accuracy(name, x, grades, repeats=1):
    names, y = np.unique(grades, return_inverse=True)
    table = TrainingSet(np.asarray(x, float), y, np.ones(len(y)), len(names), (0,) * x.shape[1])
    folds = make_folds(table, repeats=repeats)
    return np.mean(cross_validate(table, RegistryLearner(name), folds).predicted == y)


@pytest.mark.parametrize(
    ("name", "low", "high"),
    [
        ("majority", 0.425, 0.427),
        ("epsilon-paper", 0.27, 0.34),
        ("epsilon", 0.58, 0.62),
        ("forest", 0.585, 0.635),  # 0.69 if duplicate rows leaked across folds.
    ],
)
def test_red_wine(data_directory, name, low, high):
    wine = pd.read_csv(data_directory / "grading/winequality-red.csv", sep=";")
    assert low < compute_accuracy(name, wine.drop(columns="quality"), wine["quality"]) < high


@pytest.mark.filterwarnings("ignore:The default load_merged_cells")
def test_dry_beans(data_directory):
    beans = pd.read_excel(data_directory / "grading/Dry_Bean_Dataset.xlsx", engine="calamine")
    assert compute_accuracy("epsilon", beans.drop(columns="Class"), beans["Class"]) >= 0.915


def test_accuracy_on_noise_is_at_chance_level():
    x = np.random.default_rng(0).normal(size=(60, 500))
    assert 0.3 < compute_accuracy("epsilon", x, np.arange(60) % 2, repeats=3) < 0.65
