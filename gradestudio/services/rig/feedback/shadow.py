"""Shadow mode: a challenger grades each object after its gate is sent, and only the log records the result."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.methods.limits.bins import WITHHELD
from gradestudio.project import Project
from gradestudio.rig.sorter.events import LotHeader, ObjectMeasured
from gradestudio.services.models.model import Model, ModelCard, deserialize_model
from gradestudio.services.rig.camera.channels import decode_embeddings, locate_camera_embedding
from gradestudio.services.rig.feedback.records import find_challenger
from gradestudio.services.rig.sorting.deployment import (
    build_model_inputs,
    compute_unit_conversions,
    resolve_source_channels,
    warm_up_model,
)
from gradestudio.services.rig.sorting.programs import SortingProgram
from gradestudio.services.rig.spectra import SpectrumInput


class ShadowProgram(NamedTuple):
    """A picklable copy of the program that runs in shadow mode."""

    title: str
    model: bytes
    channels: Mapping[str, str]

    def create_observer(self, header: LotHeader) -> Callable[[list[ObjectMeasured]], None]:
        """Return a function that sets `shadow_grade` on the events of the lot with `header`."""
        model = deserialize_model(self.model, self.title)
        sources = resolve_source_channels(model.card, header.channels, self.channels, header.sorter.spectra)
        spectrum_inputs = build_model_inputs(model.card, header.channels, sources, header.sorter.spectra)
        embedded = locate_camera_embedding(model.card, header.channels)
        encode_features = _create_encoder(model.card, sources, spectrum_inputs, embedded)
        factors, offsets = compute_unit_conversions(model.card, header.channels, sources)
        warm_up_model(model)

        def set_shadow_grades(events: list[ObjectMeasured]) -> None:
            grades = predict_complete_rows(model, factors * encode_features(events) + offsets)
            for event, grade in zip(events, grades.tolist(), strict=True):
                event.shadow_grade = None if grade == WITHHELD or event.reason == "check" else grade

        return set_shadow_grades


def load_shadow_program(project: Project, program: SortingProgram | None) -> ShadowProgram | None:
    """Return the challenger that runs in shadow mode beside `program`, or None if there is none."""
    challenger = find_challenger(project.snapshot, program) if program else None
    if not (challenger and challenger.is_shadow):
        return None
    shadow = project.snapshot.get_record(SortingProgram, challenger.program)
    return ShadowProgram(shadow.title, project.read_blob(shadow.model), shadow.channels)


def _create_encoder(
    card: ModelCard, sources: Sequence[int], spectrum_inputs: Sequence[SpectrumInput], embedded: Mapping[int, int]
) -> Callable[[Sequence[ObjectMeasured]], Floats]:
    """Return a function from events to their feature matrix. `sources` holds the channel index of each feature."""
    categorical_features = [(index, feature) for index, feature in enumerate(card.features) if feature.levels]
    source_indices = np.array(sources)

    def encode_features(events: Sequence[ObjectMeasured]) -> Floats:
        numbers = [[None if isinstance(value, str) else value for value in event.values] for event in events]
        x = np.array(numbers, float).take(source_indices, axis=1) if events else np.empty((0, len(sources)))
        for index, feature in categorical_features:
            texts = [str(event.values[sources[index]] or "") for event in events]
            x[:, index] = feature.encode_levels(np.arange(len(texts)), texts)
        for spectrum_input in spectrum_inputs:
            for row, event in zip(x, events, strict=True):
                row[spectrum_input.features] = spectrum_input.decode_logged(event.spectra)
        if embedded:
            x[:, list(embedded)] = decode_embeddings(events)[:, list(embedded.values())]
        return x

    return encode_features


def predict_complete_rows(model: Model, x: Floats) -> Ints:
    """Return the grade of each row of `x`. As on a sorter, a row with a missing value is `WITHHELD`."""
    grades, is_complete = np.full(len(x), WITHHELD), np.isfinite(x).all(axis=1)
    if is_complete.any():
        grades[is_complete] = model.predict_array(x[is_complete]).grades
    return grades
