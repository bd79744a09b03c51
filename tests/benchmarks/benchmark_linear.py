"""CPU time to fit the logistic and LDA estimators against scikit-learn's, on simulated correlated features.

Ours also calibrate their probabilities on held-out samples, which takes up to five more fits.
"""

from functools import partial

import numpy as np
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler, scale
from threadpoolctl import threadpool_limits

from gradestudio.methods import DiscriminantClassifier, LogisticClassifier
from tests.benchmarks.harness import BenchmarkResult, measure_cpu_time

SOLVERS = {
    "logistic": (LogisticClassifier(c=1.0), LogisticRegression(max_iter=2000)),
    "lda": (DiscriminantClassifier(shrinkage=0.01), LinearDiscriminantAnalysis("lsqr", shrinkage=0.01)),
}


def benchmark_solvers():
    rng = np.random.default_rng(0)
    for n_samples, n_features, n_grades in (200, 10, 3), (50_000, 16, 7), (150, 1500, 3):
        y = np.arange(n_samples) % n_grades
        x = 3 * rng.normal(size=(n_samples, 3)) @ rng.normal(size=(3, n_features))
        x = scale(x + rng.normal(size=x.shape) + 0.7 * rng.normal(size=(n_grades, n_features))[y])
        for name, (model, peer) in SOLVERS.items():
            with threadpool_limits(1):
                seconds = measure_cpu_time(partial(model.fit, x, y))
                peer_seconds = measure_cpu_time(partial(make_pipeline(StandardScaler(), peer).fit, x, y), repeats=2)
            yield BenchmarkResult(
                f"{name}, fit {n_samples:,} x {n_features:,}", seconds, peer_seconds, "scikit-learn", 1
            )
