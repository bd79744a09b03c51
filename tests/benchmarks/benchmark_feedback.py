"""One turn of the feedback loop on simulated apples, 30% of which have developed watercore."""

import shutil
import tempfile
from pathlib import Path

import numpy as np

from gradestudio.core.errors import DataError
from gradestudio.project import Project
from gradestudio.services.rig.feedback.audits import start_audit
from gradestudio.services.rig.feedback.challengers import save_challenger, train_challenger
from gradestudio.services.rig.feedback.comparison import promote_challenger
from gradestudio.services.rig.feedback.simulated_experts import simulate_audit_votes
from tests.benchmarks.harness import BenchmarkResult
from tests.feedback import LIMIT_SHARE, create_limited_example, deploy_model, record_lot

TRIAL_COUNT = 10
WATERCORE_SHARE = 0.3


def compute_nonconforming_percent(events):
    return 100 * np.mean([event.known_grade > 0 for event in events if event.grade == 0])


def benchmark_feedback_loop():
    before, after = [], []
    with tempfile.TemporaryDirectory() as directory:
        with Project.open_file(path := create_limited_example(Path(directory, "apples.gstudio"))) as project:
            baseline = deploy_model(project)
        for seed in range(TRIAL_COUNT):
            with Project.open_file(shutil.copyfile(path, path.with_stem(str(seed)))) as project:
                lot, events = record_lot(project, "Before", 1000, WATERCORE_SHARE, seed)
                before.append(compute_nonconforming_percent(events))
                simulate_audit_votes(project, start_audit(project, lot.key, seed=seed).key)
                try:
                    challenger = save_challenger(project, train_challenger(project, project.snapshot, baseline))
                    promote_challenger(project, challenger.key)
                except DataError:
                    continue
                _, events = record_lot(project, "After", 5000, WATERCORE_SHARE, TRIAL_COUNT + seed)
                after.append(compute_nonconforming_percent(events))
    description = f"worse grades in Class I, {np.mean(before):.1f}% before; {len(after)} of {TRIAL_COUNT} promoted"
    yield BenchmarkResult(f"{description}: mean after", np.mean(after), 100 * LIMIT_SHARE, "limit", 1, "%")
    yield BenchmarkResult(f"{description}: worst after", max(after), 100 * LIMIT_SHARE, "limit", 1, "%")
