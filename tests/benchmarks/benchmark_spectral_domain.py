"""The T² and Q domain of spectra: its cost beside scikit-learn's PCA, and what it withholds of public spectra."""

import numpy as np
import pandas as pd
from sklearn.decomposition import PCA

from gradestudio.methods.domain.fitting import fit_domain
from tests.benchmarks.harness import BenchmarkResult, get_data_file, measure_best_time
from tests.score_projects import build_spectral_training_set, create_faults, simulate_spectra

# Name -> (file, spectral columns, number of leading training rows).
SPLITS = {
    "Tecator": ("grading/tecator_meat_nir.csv", slice(1, 101), 172),
    "Wheat": ("spectra/wheat_kernels_nit.csv", slice(2, None), 415),
    "Purees": ("spectra/fruit_purees_mir.csv", slice(1, None), 700),
}


def benchmark_withholding():
    for name, (path, columns, training_count) in SPLITS.items():
        x = pd.read_csv(get_data_file(path)).iloc[:, columns].to_numpy(float)
        domain, test_x = fit_domain(build_spectral_training_set(x[:training_count])), x[training_count:]
        withheld = np.mean(domain.find_violations(test_x).causes > 0)
        graded = np.mean([domain.find_violations(faulty_x).causes == 0 for faulty_x, _ in create_faults(test_x)])
        yield BenchmarkResult(f"{name}, test spectra withheld", 100 * withheld, 1, "budget", 1, "%")
        yield BenchmarkResult(f"{name}, faulty spectra graded", 100 * graded, 1, "budget", 1, "%")


def benchmark_speed():
    x = simulate_spectra(10_000, 1000)[0]
    data = build_spectral_training_set(x)
    domain, peer = fit_domain(data), PCA(15).fit(x)
    seconds = measure_best_time(lambda: fit_domain(data))
    yield BenchmarkResult("fit 10,000 by 1,000", seconds, measure_best_time(lambda: PCA(15).fit(x)), "PCA alone", 1)

    def check_with_peer(row):
        scores = peer.transform(row)
        return (scores**2 / peer.explained_variance_).sum(), np.square(row - peer.inverse_transform(scores)).sum()

    for name, spectra in ("ordinary", x[:200]), ("reversed", x[:200, ::-1].copy()):
        rows = spectra[:, None]
        seconds = measure_best_time(lambda rows=rows: list(map(domain.find_violations, rows))) / len(rows)
        peer_seconds = measure_best_time(lambda rows=rows: list(map(check_with_peer, rows))) / len(rows)
        yield BenchmarkResult(f"one {name} spectrum", 1e3 * seconds, 1e3 * peer_seconds, "PCA", 2, "ms")
