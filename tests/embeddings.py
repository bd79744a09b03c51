"""Simulated embeddings, for tests that need no backbone."""

import numpy as np
import pyarrow as pa

from gradestudio.methods.embedding.layout import EMBEDDING_SIZE
from gradestudio.services.pictures.stored_embeddings import write_embeddings
from tests.pictures import draw_ellipse, encode_image
from tests.projects import build_project

GRADE_NAMES = ("I", "II", "III")
_LATENT_SIZE = 12


def simulate_embeddings(grades, seed=0, subject=0):
    """Return an embedding for each of `grades`. Embeddings of different `subject` numbers are unrelated."""
    subject_rng, rng = np.random.default_rng([1, subject]), np.random.default_rng([2, seed])
    centre, axes = subject_rng.normal(size=EMBEDDING_SIZE), subject_rng.normal(size=(_LATENT_SIZE, EMBEDDING_SIZE))
    latent = rng.normal(size=(len(grades), _LATENT_SIZE))
    latent[:, 0] += 4 * np.asarray(grades)
    return (centre + 0.1 * latent @ axes).round(4)


def build_embedded_project(path, grades, embeddings, features=None, **roles):
    """Write and open a project with `embeddings`, a small picture per sample, and the grade indices `grades`."""
    project = build_project(path, features or {}, {"A": [GRADE_NAMES[grade] for grade in grades]}, **roles)
    with project.begin_change("Embed") as change:
        keys = change.before.keys
        pictures = (encode_image(draw_ellipse((250, index % 256, 0))) for index in range(len(keys)))
        change.add_column("picture", "picture", keys, pa.array([*map(change.add_blob, pictures)]))
        write_embeddings(change, keys, embeddings)
    return project
