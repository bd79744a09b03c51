"""Simulated spectra with a laboratory value, and tables and projects made of them."""

import numpy as np
import pandas as pd

from gradestudio.methods.dataset import TrainingSet
from gradestudio.methods.domain.violations import WithholdingCause as Cause
from gradestudio.methods.feature_blocks import FeatureBlock
from gradestudio.project import Project
from gradestudio.project.records.training import TrainingConfig, ValidationConfig
from gradestudio.services.importing import ColumnRole, ImportSettings, import_table
from gradestudio.services.importing.roles import ScoreImportOptions
from gradestudio.services.training import runs
from gradestudio.tables import read_table


def simulate_spectra(row_count, channel_count, seed=0):
    """Return simulated absorbance spectra, and the fat content that sets the height of one of their bands."""
    rng, axis = np.random.default_rng(seed), np.linspace(0, 1, channel_count)
    bands = np.exp(-(((axis - np.array([[0.25], [0.4], [0.7]])) / 0.07) ** 2))
    heights = rng.uniform((0.02, 0.2, 0.5), (0.45, 0.4, 0.8), (row_count, 3))
    baselines = rng.normal(2, 0.2, (row_count, 1)) + rng.normal(0.3, 0.05, (row_count, 1)) * axis
    x = heights @ bands + baselines + rng.normal(0, 1e-3, (row_count, channel_count))
    return x, (100 * heights[:, 0] + rng.normal(0, 0.5, row_count)).round(1)


def build_spectral_training_set(x, channel_count=None):
    channels = np.arange(channel_count or x.shape[1])
    block = FeatureBlock("spectrum", channels, channels.astype(float))
    return TrainingSet(x, np.arange(len(x)) % 2, np.ones(len(x)), 2, (0,) * x.shape[1], blocks=(block,))


def create_faults(x):
    channels, half_missing = np.arange(x.shape[1]), x.copy()
    half_missing[:, : x.shape[1] // 2] = np.nan
    return [
        (np.ones_like(x) * x.mean(axis=1, keepdims=True), Cause.SPECTRUM_FLAT),
        (x / 100, Cause.SPECTRUM_FLAT),
        (x * 100, Cause.SPECTRUM_TOO_STRONG),
        (np.minimum(x, np.quantile(x, 0.85, axis=1, keepdims=True)), Cause.SPECTRUM_SATURATED),
        (half_missing, Cause.SPECTRUM_INCOMPLETE),
        (x[:, ::-1], Cause.SPECTRUM_REVERSED),
        (x[:, np.maximum(channels - 5, 0)], Cause.SPECTRUM_SHIFTED),
    ]


def simulate_table(row_count, channel_count=40, seed=0):
    x, fat = simulate_spectra(row_count, channel_count, seed)
    frame = pd.DataFrame(x.round(6), columns=[f"{850 + 2 * index} nm" for index in range(channel_count)])
    return frame.assign(id=[f"{seed}-{row}" for row in range(row_count)], fat=fat)


def measure_on_second_instrument(frame):
    """Return `frame` with its spectra as an instrument with another gain and a wavy baseline would measure them."""
    channels = [name for name in frame if name.endswith(" nm")]
    return frame.assign(**(1.08 * frame[channels] + 0.03 * np.sin(np.linspace(0, 14, len(channels)))))


def create_score_project(path, frame, model="pls"):
    """Return an open project of `frame` with `fat` cut at 10, 20 and 30, and its saved run of `model`."""
    frame.to_csv(path.with_suffix(".csv"), index=False)
    roles = {"id": ColumnRole.ID, "fat": ColumnRole.SCORE}
    settings = ImportSettings(roles, scoring=ScoreImportOptions(edges=(10, 20, 30)))
    import_table(path, read_table(path.with_suffix(".csv")), settings)
    project = Project.open_file(path)
    return project, train_run(project, model)


def train_run(project, model="pls"):
    config = TrainingConfig(attribute=project.snapshot.attributes[0].key, model=model)
    return runs.save_run(project, runs.evaluate_and_train(project.snapshot, config, ValidationConfig(folds=3)))
