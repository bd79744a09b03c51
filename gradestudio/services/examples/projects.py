"""Creation of the built-in example projects."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
import pyarrow as pa
from msgspec.structs import replace

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.apple_simulation import FEATURE_UNITS, SimulatedApples, simulate_apples, simulate_votes
from gradestudio.methods.spectra import simulation as spectrum_simulation
from gradestudio.methods.spectra.recognition import DEFAULT_SPECTRUM_NAME, format_channel_name
from gradestudio.project import Attribute, Change, Expert, Grade, Project
from gradestudio.project.records.core import BlockDescription, ColumnBlock, ScoreRange
from gradestudio.project.records.training import DEFAULT_SEED
from gradestudio.project.storage.vote_log import create_votes
from gradestudio.services.simulation import mark_simulated_samples

_APPLE_COUNT = 300
_SPECTRUM_COUNT = 240
_REFRACTOMETER_STD = 0.1


def create_example_project(
    name: str, path: Path, seed: int = DEFAULT_SEED, context: TaskContext = DEFAULT_CONTEXT
) -> None:
    with Project.create_new(path) as project, project.begin_change(tr("Create the example")) as change:
        EXAMPLE_BUILDERS[name](change, seed % 2**32, context)


def _build_apples_example(change: Change, seed: int, context: TaskContext) -> None:
    apples = simulate_apples(_APPLE_COUNT, seed)
    keys = change.add_samples(pa.array([f"SIM-{i + 1:03}" for i in range(len(apples))]))
    mark_simulated_samples(change, keys)
    for (name, unit), values in zip(FEATURE_UNITS.items(), apples.features.T, strict=True):
        change.add_column(name, "feature", keys, values, unit=unit)
    change.add_column("lot", "note", keys, pa.array(apples.lots))
    hashes = [change.add_blob(picture) for picture in context.run_task(partial(_draw_apples, apples))]
    change.add_column("picture", "picture", keys, pa.array(hashes))
    grades = []
    for grade_index, name in enumerate(apples.grade_names):
        member_rows = np.flatnonzero(apples.grades == grade_index)
        median_row = member_rows[np.argsort(apples.severity[member_rows])[len(member_rows) // 2]]
        definition = apples.grade_definitions[grade_index]
        grades.append(Grade(key=change.allocate_key(), name=name, definition=definition, picture=hashes[median_row]))
    attribute = _add_graded_attribute(change, "quality", grades, True, keys, apples.grades)

    votes = simulate_votes(apples, seed)
    experts = np.array([change.allocate_key() for _ in votes.expert_names])
    for key, name, rating in zip(experts.tolist(), votes.expert_names, votes.ratings, strict=True):
        change.put_record(Expert(key=key, name=name, rating=rating))
    values = attribute.grade_keys[votes.grades]
    expert_keys = experts[votes.experts]
    change.add_votes(create_votes(attribute.key, keys[votes.apples], expert_keys, values, trials=votes.trials))


def _draw_apples(apples: SimulatedApples, context: TaskContext) -> list[bytes]:
    from gradestudio.services.examples.apple_pictures import draw_apple

    pictures = []
    for index in range(len(apples)):
        context.report_progress(index / len(apples))
        pictures.append(draw_apple(apples, index))
    return pictures


def _build_spectra_example(change: Change, seed: int, context: TaskContext) -> None:
    """Add simulated spectra of apples, with the sugar content of each as a laboratory reference."""
    rng, point_count = np.random.default_rng(seed), spectrum_simulation.DEFAULT_POINT_COUNT
    apples = spectrum_simulation.simulate_apple_spectra(_SPECTRUM_COUNT, point_count, rng)
    x = rng.normal(apples.reflectances, spectrum_simulation.NOISE_STD).round(5)
    keys = change.add_samples(pa.array([f"SIM-{i + 1:03}" for i in range(len(x))]))
    mark_simulated_samples(change, keys)
    description = BlockDescription(name=DEFAULT_SPECTRUM_NAME, kind="spectrum", axis_unit="nm")
    change.put_record(block := ColumnBlock(key=change.allocate_key(), description=description))
    for position, values in zip(spectrum_simulation.compute_wavelengths(point_count).tolist(), x.T.copy(), strict=True):
        column = change.add_column(format_channel_name(position, "nm"), "feature", keys, values)
        change.put_record(replace(column, block=block.key, position=position))
    scores = ScoreRange(low=5, high=20, step=0.1, edges=spectrum_simulation.SUGAR_EDGES, edge_rule="better")
    grades = tuple(
        Grade(key=change.allocate_key(), name=name) for name in (tr("Sweet"), tr("Standard"), tr("Low sugar"))
    )
    attribute = Attribute(key=change.allocate_key(), name="sugar", grades=grades, ordered=True, scores=scores)
    change.put_record(attribute)
    sugar = rng.normal(apples.sugar, _REFRACTOMETER_STD).round(1)
    change.add_column("reference", "reference", keys, sugar, unit="°Bx", attribute=attribute.key)


def _build_wine_example(change: Change, seed: int, context: TaskContext) -> None:
    """Add the Piedmont wine analyses of Forina et al., as distributed with scikit-learn."""
    names, x, cultivars = context.run_task(_load_wine)
    keys = change.add_samples(pa.array([str(i + 1) for i in range(len(x))]))
    for name, values in zip(names, x.T, strict=True):
        change.add_column(name, "feature", keys, values)
    grades = [Grade(key=change.allocate_key(), name=tr("Cultivar {number}", number=n)) for n in "123"]
    _add_graded_attribute(change, "cultivar", grades, False, keys, cultivars)


def _load_wine(context: TaskContext) -> tuple[list[str], Floats, Ints]:
    from sklearn.datasets import load_wine

    wine = load_wine()
    return list(wine.feature_names), wine.data, wine.target


def _add_graded_attribute(
    change: Change, name: str, grades: Sequence[Grade], ordered: bool, keys: Ints, true_grades: Ints
) -> Attribute:
    attribute = Attribute(key=change.allocate_key(), name=name, grades=tuple(grades), ordered=ordered)
    change.put_record(attribute)
    reference_values = attribute.grade_keys[true_grades]
    change.add_column("reference", "reference", keys, reference_values, attribute=attribute.key)
    return attribute


EXAMPLE_BUILDERS = {"apples": _build_apples_example, "spectra": _build_spectra_example, "wine": _build_wine_example}
