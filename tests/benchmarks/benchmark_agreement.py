"""Agreement statistics, timed from the vote table to the result. Ours include their intervals.

irrCAC pins an old numpy, which it does not need: install it with `pip install --no-deps irrCAC`.
"""

import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy.stats import friedmanchisquare
from sklearn.metrics import cohen_kappa_score

from gradestudio import methods
from gradestudio.project import Attribute, Expert, Grade, Project
from gradestudio.project.storage.vote_log import create_votes
from gradestudio.services.experts.agreement import compute_panel_agreement
from gradestudio.services.experts.appraisal import compute_appraisal
from gradestudio.services.experts.ratings import compute_panel_ratings
from tests.benchmarks.harness import BenchmarkResult, get_data_file, import_peer, measure_best_time, measure_cpu_time

SHAPES = (100, 5, 4), (5000, 8, 5), (200_000, 5, 5), (5000, 8, 150)
"""Samples, experts and grades of the simulated panels."""


def simulate_votes(n_samples, n_experts, n_grades):
    rng = np.random.default_rng(0)
    noise = rng.normal(0, n_grades / 7, (n_samples, n_experts))
    votes = rng.integers(n_grades, size=(n_samples, 1)) + noise
    return votes.round().clip(0, n_grades - 1).astype(int)


def compare_with_peer(statistic_name, our_function, peer_function, peer_name, shapes=SHAPES, prepare=np.asarray):
    for shape in shapes:
        table = prepare(simulate_votes(*shape))
        times = (
            measure_cpu_time(partial(function, table), 30 if shape[0] < 1000 else 3)
            for function in (our_function, peer_function)
        )
        title = "{}, {:,} samples, {} experts, {} grades".format(statistic_name, *shape)
        yield BenchmarkResult(title, *times, peer_name, target=2)


def benchmark_bootstrapped_alpha():
    peer = import_peer("krippendorff")
    panels = {
        name: pd.read_csv(get_data_file(f"panels/crowd_{name}.csv"))
        .pivot(index="id", columns="rater", values="grade")
        .to_numpy(float)
        for name in ("duck", "dog")
    }
    panels |= {f"{shape[0]:,} simulated samples": simulate_votes(*shape) for shape in SHAPES[:2]}

    def bootstrap_with_peer(table, level):
        """Bootstrap with the peer's fastest input: value counts that are computed once."""
        grades = np.unique(table[~np.isnan(table)])
        counts = (table[:, :, None] == grades).sum(axis=1)
        for rows in np.random.default_rng(0).integers(len(table), size=(1000, len(table))):
            peer.alpha(value_counts=counts[rows], level_of_measurement=level)

    for name, table in panels.items():
        for weights, level in ("none", "nominal"), ("ordinal", "ordinal"):
            our_seconds = measure_cpu_time(partial(methods.krippendorff_alpha, table, weights, bootstraps=1000), 9)
            peer_seconds = measure_cpu_time(partial(bootstrap_with_peer, table, level), 2)
            yield BenchmarkResult(
                f"{level} alpha, 1,000 bootstraps, {name}", our_seconds, peer_seconds, "krippendorff", 40
            )


def benchmark_alpha():
    peer = import_peer("krippendorff")
    yield from compare_with_peer(
        "ordinal alpha",
        lambda table: methods.krippendorff_alpha(table, "ordinal"),
        lambda table: peer.alpha(table.T, level_of_measurement="ordinal"),
        "krippendorff",
        (*SHAPES[:3], (1000, 8, 150)),  # the peer allocates samples × grades² numbers
    )


def benchmark_kappas():
    peer = import_peer("statsmodels.stats.inter_rater")
    yield from compare_with_peer(
        "Fleiss's kappa",
        methods.fleiss_kappa,
        lambda table: peer.fleiss_kappa(peer.aggregate_raters(table)[0]),
        "statsmodels",
    )
    for name, run_peer in {
        "statsmodels": lambda table: peer.cohens_kappa(peer.to_table(table[:, :2])[0]),
        "scikit-learn": lambda table: cohen_kappa_score(table[:, 0], table[:, 1]),
    }.items():
        yield from compare_with_peer("Cohen's kappa", lambda t: methods.cohen_kappa(*t.T[:2]), run_peer, name)


def benchmark_gwet():
    peer = import_peer("irrCAC.raw")
    yield from compare_with_peer(
        "Gwet's AC1", methods.gwet_ac, lambda t: peer.CAC(t).gwet(), "irrCAC", SHAPES, pd.DataFrame
    )


def benchmark_icc():
    peer = import_peer("pingouin")

    def run_peer(table):
        long_table = table.reset_index().melt("index")
        return peer.intraclass_corr(long_table, "index", "variable", "value")

    yield from compare_with_peer("six ICCs", methods.icc, run_peer, "pingouin", SHAPES[:2], pd.DataFrame)


def benchmark_kendall():
    def run_peer(table):
        return friedmanchisquare(*table).statistic / (table.size - table.shape[1])

    yield from compare_with_peer("Kendall's W", methods.kendall_w, run_peer, "scipy")


def write_crowd_project(path, n_samples, votes_per_sample, n_experts, n_grades):
    """Write a simulated project in which a tenth of the samples have a reference."""
    rng, grades = np.random.default_rng(0), simulate_votes(n_samples, votes_per_sample + 1, n_grades)
    with Project.create_new(path) as project, project.begin_change("Simulate") as change:
        keys = change.add_samples(pa.array(np.arange(n_samples).astype(str)))
        scale = tuple(Grade(key=change.allocate_key(), name=f"G{i + 1}") for i in range(n_grades))
        attribute = Attribute(key=change.allocate_key(), name="quality", grades=scale, ordered=True)
        panel = [Expert(key=change.allocate_key(), name=f"E{i + 1}") for i in range(n_experts)]
        for record in attribute, *panel:
            change.put_record(record)
        values = attribute.grade_keys[grades]
        change.add_column("truth", "reference", keys[::10], values[::10, 0], attribute=attribute.key)
        steps = rng.integers(1, n_experts // votes_per_sample + 1, (n_samples, votes_per_sample)).cumsum(axis=1)
        expert_keys = panel[0].key + (steps + rng.integers(n_experts, size=(n_samples, 1))) % n_experts
        votes = keys.repeat(votes_per_sample), expert_keys.ravel(), values[:, 1:].ravel()
        change.add_votes(create_votes(attribute.key, *votes))


def benchmark_a_million_votes():
    for shape in (200_000, 5, 120, 150), (10_000, 100, 100, 5):
        with tempfile.TemporaryDirectory() as directory:
            write_crowd_project(path := Path(directory, "crowd.gstudio"), *shape)
            for name, compute in (
                ("agreement", compute_panel_agreement),
                ("ratings", compute_panel_ratings),
                ("study", compute_appraisal),
            ):
                with Project.open_file(path) as project:
                    snapshot = project.snapshot
                    seconds = measure_best_time(partial(compute, snapshot, snapshot.attributes[0]), 1)
                title = f"{name} of a million votes, {shape[2]} experts, {shape[3]} grades"
                yield BenchmarkResult(title, seconds, 5, "budget", 1)
