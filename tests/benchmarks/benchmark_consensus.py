"""The learned consensus against crowd-kit, and its views, on a million simulated votes."""

import compileall
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

import gradestudio
from gradestudio.methods import learned_consensus
from tests.benchmarks.gui_harness import measure_event_loop, open_main_window
from tests.benchmarks.harness import BenchmarkResult, import_peer, measure_best_time, measure_command
from tests.panels import simulate_panel

PEER = "crowd-kit's DawidSkene"
ITERATIONS = 20


def simulate_million_votes():
    panel = simulate_panel(0, size=200_000, experts=100, votes=5, grades=5)
    return panel, pd.DataFrame(dict(zip(("task", "worker", "label"), panel.votes, strict=True)))


def write_table_and_project(directory):
    """Write the votes to `directory` as a CSV table and as a project; return both paths."""
    table, project = Path(directory, "votes.csv"), Path(directory, "votes.gstudio")
    simulate_million_votes()[1].to_csv(table, index=False)
    roles = "--id", "task", "--expert", "worker", "--grade", "label"
    measure_command("import", table, project, *roles)
    return table, project


def benchmark_million_votes():
    """The peer's time is that of its fit alone. The command also starts, reads the project and prints the result."""
    peer = import_peer("crowdkit.aggregation").DawidSkene(n_iter=ITERATIONS, tol=-np.inf)
    panel, frame = simulate_million_votes()
    learn = partial(learned_consensus, *panel.arguments, iterations=ITERATIONS, tolerance=0)
    seconds, peer_seconds = measure_best_time(learn), measure_best_time(partial(peer.fit, frame), 1)
    assert len(peer.loss_history_) == ITERATIONS
    yield BenchmarkResult(f"learned_consensus, {ITERATIONS} iterations", seconds, peer_seconds, PEER, 8)
    accuracies = panel.compute_accuracy(learn()), np.mean(peer.labels_.sort_index() == panel.truth)
    yield BenchmarkResult("their wrong grades", *(100 * (1 - accuracy) for accuracy in accuracies), PEER, 0.99, "%")
    compileall.compile_dir(gradestudio.__path__[0], quiet=1)  # As pip does.
    with tempfile.TemporaryDirectory() as directory:
        project = write_table_and_project(directory)[1]
        cost = min(measure_command("consensus", project, "--method", "learned") for _ in range(3))
    yield BenchmarkResult("consensus --method learned", cost.seconds, peer_seconds, PEER, 8)


def benchmark_views():
    with open_main_window() as (window, directory):
        measure_event_loop(window, partial(window.open_file, write_table_and_project(directory)[1]))
        measure_event_loop(window, partial(window.workspace.show_tab, "experts"))
        show_view = window.workspace.current_panel.show_view
        steps = {
            "open Consensus": lambda: show_view("consensus"),
            "try a method": lambda: show_view("consensus").rule_table.selectRow(3),
            "open Disputes": lambda: show_view("disputes"),
            "give a ruling": lambda: show_view("disputes").case_widget.ruling_button.click(),
        }
        for name, step in steps.items():
            cost = measure_event_loop(window, step)
            title = f"longest stall, {name} ({cost.seconds:.2f} s) on a million votes"
            yield BenchmarkResult(title, cost.stall_ms, 50, "budget", 1, "ms")
