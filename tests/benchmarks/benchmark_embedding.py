"""Speed and fidelity of the picture embedding against transformers, and its accuracy on tomatoes.

`GRADESTUDIO_TORCH_PYTHON` names a Python that has PyTorch, transformers and Pillow. Both download the backbone.
"""

import io
import json
import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from gradestudio.core.tasks import CPU_COUNT, TaskContext
from gradestudio.services.pictures.backbone import download_backbone
from gradestudio.services.pictures.embedding import embed_picture, embed_pictures
from gradestudio.services.pictures.features import map_in_parallel
from tests.benchmarks.harness import BenchmarkResult, BenchmarkSkippedError, get_data_file, measure_best_time

ROUND_COUNT = 3


def embed_in_bulk(paths, thread_count):
    context = TaskContext(max_threads=thread_count)
    list(map_in_parallel(embed_picture, len(paths), lambda index: paths[index].read_bytes(), context, 1))


def embed_file(path, thread_count):
    embed_picture(path.read_bytes(), thread_count)


def run_peer(peer, paths):
    print(json.dumps([str(path) for path in paths]), file=peer.stdin, flush=True)
    return json.loads(peer.stdout.readline())


def benchmark_speed():
    if not (python := os.environ.get("GRADESTUDIO_TORCH_PYTHON")):
        raise BenchmarkSkippedError("GRADESTUDIO_TORCH_PYTHON is not set")
    paths = sorted(get_data_file("photos/fgrade_series/images").iterdir())[::183]
    download_backbone()
    for thread_count in sorted({1, CPU_COUNT}):
        command = [python, Path(__file__).with_name("transformers_peer.py"), str(thread_count)]
        ours = embed_pictures([path.read_bytes() for path in paths], thread_count)
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as peer:
            expected = np.array(run_peer(peer, paths)[1])
            for name, subset, embed, round_count in (
                ("one picture", paths[:1], partial(embed_file, paths[0], thread_count), 3 * ROUND_COUNT),
                (f"{len(paths)} pictures", paths, partial(embed_in_bulk, paths, thread_count), ROUND_COUNT),
            ):
                # Alternate the two sides, so that a change of the machine's load affects both.
                times = [(measure_best_time(embed, 1), run_peer(peer, subset)[0]) for _ in range(round_count)]
                yield BenchmarkResult(f"{name}, {thread_count} threads", *np.min(times, axis=0), "transformers", 2)
    cosines = (ours * expected).sum(axis=1) / np.linalg.norm(ours, axis=1) / np.linalg.norm(expected, axis=1)
    yield BenchmarkResult("largest cosine distance to transformers", 1 - cosines.min(), 0.02, "budget", 1, "")


def benchmark_tomato_grades():
    def run_command(*arguments):
        return subprocess.run([sys.executable, "-m", "gradestudio", *arguments], stdout=subprocess.PIPE, check=True)

    source, order = get_data_file("photos/fgrade_series"), ",".join(map(str, range(1, 11)))
    with tempfile.TemporaryDirectory() as directory:
        project = Path(directory, "tomatoes.gstudio")
        run_command("pictures", source, project, "--embed", "--order", order, "--group", "tomato")
        scores = pd.read_csv(io.BytesIO(run_command("compare", project, "--model", "auto").stdout)).iloc[0]
    yield BenchmarkResult("1 - weighted kappa", 1 - scores.weighted_kappa, 0.2, "budget", 1, "")
    yield BenchmarkResult("1 - accuracy", 1 - scores.accuracy, 0.66, "budget", 1, "")
