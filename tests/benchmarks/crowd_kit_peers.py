"""The accuracies of crowd-kit's methods on a panel, cached because they take many seconds each."""

import hashlib
import json
import tempfile
import warnings
from importlib.metadata import version
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pandas as pd

from tests.benchmarks.harness import import_peer

CACHE_DIRECTORY = Path(tempfile.gettempdir(), "gradestudio-crowd-kit-cache")
# All run with their defaults. MACE seeds every restart alike, so one restart gives the same result as ten.
PEER_OPTIONS = {
    "MajorityVote": {},
    "Wawa": {},
    "ZeroBasedSkill": {},
    "DawidSkene": {},
    "OneCoinDawidSkene": {},
    "GLAD": {},
    "MMSR": {},
    "MACE": {"n_restarts": 1},
}


def get_peer_accuracies(panel):
    """Return the accuracy on `panel` of each method in `PEER_OPTIONS`, or NaN if the method fails."""
    aggregation = import_peer("crowdkit.aggregation")
    key = repr((version("crowd-kit"), PEER_OPTIONS, panel.votes.tolist(), panel.truth.tolist()))
    path = CACHE_DIRECTORY / f"{hashlib.sha256(key.encode()).hexdigest()}.json"
    if not path.exists():
        accuracies = {
            name: _measure_accuracy(getattr(aggregation, name)(**options), panel)
            for name, options in PEER_OPTIONS.items()
        }
        CACHE_DIRECTORY.mkdir(exist_ok=True)
        path.write_text(json.dumps(accuracies), encoding="utf-8")
    return json.loads(path.read_text(encoding="utf-8"))


def _measure_accuracy(aggregator, panel):
    frame = pd.DataFrame(dict(zip(("task", "worker", "label"), panel.votes, strict=True)))
    # In crowd-kit 1.4.2 these two methods call `check_is_fitted` on objects that current scikit-learn rejects.
    with (
        patch("crowdkit.aggregation.classification.wawa.check_is_fitted"),
        patch("crowdkit.aggregation.classification.zero_based_skill.check_is_fitted"),
        warnings.catch_warnings(action="ignore"),
    ):
        try:
            labels = aggregator.fit_predict(frame)
        except ValueError:  # M-MSR's skills are NaN on some sparse panels.
            return np.nan
    return float(np.mean(labels.sort_index() == panel.truth))
