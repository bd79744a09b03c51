"""The seven public data sets on which the classifiers are benchmarked."""

import numpy as np
import pandas as pd

from tests.benchmarks.benchmark_classifiers import build_training_set
from tests.benchmarks.harness import get_data_file

TABLES = {
    "Red wine": ("winequality-red.csv", "quality"),
    "Raisins": ("Raisin_Dataset.xlsx", "Class"),
    "Wheat seeds": ("wheat_seeds.csv", "variety"),
    "Sonar": ("sonar.csv", "Class"),
    "Steel plates": ("steel_plates_faults.csv", "fault"),
    "Dry beans": ("Dry_Bean_Dataset.xlsx", "Class"),
    "Coffee spectra": ("coffee_nir_classification.csv", "Coffee Type"),
}


def load_public_table(name):
    file_name, grade_column = TABLES[name]
    path = get_data_file(f"grading/{file_name}")
    if path.suffix == ".xlsx":
        frame = pd.read_excel(path, engine="calamine")
    else:
        frame = pd.read_csv(path, sep=";" if name == "Red wine" else ",")
    y = np.unique(frame.pop(grade_column), return_inverse=True)[1]
    return build_training_set(frame.to_numpy(float), y)


def print_row(title, metrics, decimals=1):
    """Print `title` and `metrics` as a Markdown table row for the manual."""
    print(f"  | {title} |", *(f"{metric:.{decimals}f} |" for metric in metrics), flush=True)
