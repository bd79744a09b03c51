"""Simulated sensory panels, and statsmodels as the reference for their analysis."""

import warnings

import numpy as np
import pandas as pd

from gradestudio.project import Project
from gradestudio.services.importing import ColumnRole, import_table, infer_roles
from gradestudio.tables import read_table

PUBLIC_PANELS = {
    "chocolates": ("panels/chocolates_panel.csv", "Product", "Panelist", 4),
    "bread": ("spreadsheets/Data_Bread.xlsx", "Sample", "Assessor", 3),
}
"""The file, the sample and expert columns, and the index of the first descriptor."""


def simulate_profile(sample_count=6, expert_count=8, attribute_count=4, replicate_count=2, seed=0):
    """Return the scores of equally good experts, in the columns `sample,expert,replicate,d0,d1,...`."""
    rng = np.random.default_rng(seed)
    shape = sample_count, expert_count, replicate_count, attribute_count
    scores = 10 + rng.normal(0, 0.7, shape) + rng.normal(0, 0.3, (*shape[:2], 1, attribute_count))
    scores += rng.normal(0, 2, (sample_count, 1, 1, attribute_count)) + rng.normal(
        0, 1, (expert_count, 1, attribute_count)
    )
    samples, experts, replicates = np.indices(shape[:3]).reshape(3, -1) + 1
    keys = {"sample": [f"S{index}" for index in samples], "expert": [f"E{index}" for index in experts]}
    columns = {f"d{index}": values for index, values in enumerate(scores.round(1).reshape(-1, attribute_count).T)}
    return pd.DataFrame(keys | {"replicate": replicates} | columns)


def remove_scores(frame, attributes, share, seed=0):
    frame = frame.copy()
    frame[attributes] = frame[attributes].mask(
        np.random.default_rng(seed).random((len(frame), len(attributes))) < share
    )
    return frame


def load_public_panel(data_directory, name):
    """Return the panel `name` with the columns `sample` and `expert`, and its descriptors."""
    file_name, sample, expert, first_index = PUBLIC_PANELS[name]
    path = data_directory / file_name
    with warnings.catch_warnings(action="ignore"):  # pandas uses a deprecated default of calamine
        frame = pd.read_csv(path) if path.suffix == ".csv" else pd.read_excel(path, engine="calamine")
    frame = frame.rename(columns={sample: "sample", expert: "expert"}).astype({"expert": str})
    return frame, list(frame.columns[first_index:])


def import_profile(frame, path, attributes):
    """Import `frame` into the project at `path` with `attributes` as scores, and return the snapshot."""
    frame.to_csv(path.with_suffix(".csv"), index=False)
    table = read_table(path.with_suffix(".csv"))
    import_table(path, table, infer_roles(table).assign_role(attributes, ColumnRole.SCORE))
    with Project.open_file(path) as project:
        return project.snapshot


def create_faulty_profile_project(path):
    """Write a project of a simulated panel in which three experts need retraining."""
    names = ["Cocoa", "Milk", "Caramel", "Vanilla", "Sweet", "Sour", "Bitter", "Crunchy"]
    frame = simulate_profile(6, 14, len(names)).set_axis(["sample", "expert", "replicate", *names], axis=1)
    frame.loc[frame.expert == "E3", "Bitter"] = 20 - frame.Bitter
    frame.loc[frame.expert == "E7", ["Milk", "Sour"]] += np.random.default_rng(0).normal(0, 2.5, (12, 2))
    frame.loc[frame.expert == "E11", "Vanilla"] = 10
    import_profile(frame.round(1), path, names)
