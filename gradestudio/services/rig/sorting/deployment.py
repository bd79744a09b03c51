"""Maps a model onto a sorter (channels to features, grades to gates) and grades objects."""

import math
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.i18n import tr
from gradestudio.core.unit_conversion import UnitConversion, find_unit_conversion
from gradestudio.methods.domain.violations import SPECTRUM_FAULTS
from gradestudio.methods.limits.bins import WITHHELD
from gradestudio.methods.spectra.axis import SpectralAxis
from gradestudio.project.records.core import BlockDescription
from gradestudio.rig.calibration import ChannelCorrection
from gradestudio.rig.device import Channel
from gradestudio.rig.errors import RigError
from gradestudio.rig.sorter.events import ChannelBaseline
from gradestudio.rig.sorter.framing import parse_float_field
from gradestudio.rig.sorter.loop import GradeDecision
from gradestudio.rig.spectrum_channel import SpectrumChannel
from gradestudio.services.blocks import format_block_title
from gradestudio.services.models.assessment import Assessment
from gradestudio.services.models.features import ModelFeature
from gradestudio.services.models.model import Model, ModelCard
from gradestudio.services.models.spectra import iter_model_spectra
from gradestudio.services.rig.camera.channels import (
    EMBEDDING_CHANNEL,
    CameraReader,
    CameraReading,
    list_camera_features,
    locate_camera_embedding,
)
from gradestudio.services.rig.spectra import LOG_DTYPE, SpectrumInput, build_spectrum_inputs, match_spectrum_channels
from gradestudio.tables import normalize_label
from gradestudio.tables.text import format_name_list
from gradestudio.tables.units import split_unit

_MAX_READING = 1e30
_MAX_SEPARATE_POINTS = 32


class MissingCameraError(RigError):
    """The sorter does not supply the model's picture features."""


def find_source_channel(
    feature: ModelFeature, channels: Sequence[Channel], channel_overrides: Mapping[str, str]
) -> int | None:
    """Return the index of the channel that supplies `feature`, or None if it is not unique.

    The channel is the one that `channel_overrides` names, or else the one named like `feature`.
    """
    channel_name = channel_overrides.get(feature.name, feature.name)
    keys = [normalize_label(channel.name) for channel in channels]
    for names, name in (
        ([channel.name for channel in channels], channel_name),
        (keys, normalize_label(channel_name)),
        (keys, normalize_label(split_unit(channel_name)[0])),  # A column's name may include its unit: "mass (g)".
    ):
        if names.count(name) == 1:
            return names.index(name)
    return None


def describe_channel_mismatch(feature: ModelFeature, channels: Sequence[Channel], source: int | None) -> str:
    """Return why the channel with index `source` cannot supply `feature`, or "" if it can."""
    if source is None:
        names = format_name_list([channel.name for channel in channels])
        return tr(
            "The model needs “{feature}”, and the sorter's channels are {channels}.",
            feature=feature.name,
            channels=names,
        )
    name, unit = channels[source]
    if not feature.unit or find_unit_conversion(unit, feature.unit):
        return ""
    placeholders = {"channel": name, "feature": feature.name, "expected": feature.unit}
    if not unit:
        return tr(
            "The channel “{channel}” has no unit, but the model learned “{feature}” in {expected}.", **placeholders
        )
    return tr(
        "The channel “{channel}” is in {unit}, but the model learned “{feature}” in {expected}.",
        unit=unit,
        **placeholders,
    )


def find_source_channels(
    features: Sequence[ModelFeature],
    targets: Sequence[tuple[str, Ints, SpectralAxis]],
    channels: Sequence[Channel],
    channel_overrides: Mapping[str, str],
    spectra: Sequence[SpectrumChannel],
    embedded_indices: Iterable[int] = (),
) -> list[int | None]:
    """Return `find_source_channel` of each feature.

    The features of one of the spectra `targets` share a channel, as do those with `embedded_indices`.
    """
    matches = match_spectrum_channels([name for name, _, _ in targets], channels, spectra, channel_overrides)
    shared_sources = {
        index: source
        for (_, indices, _), source in zip(targets, matches, strict=True)
        if source is not None
        for index in indices.tolist()
    }
    shared_sources |= {index: channels.index(EMBEDDING_CHANNEL) for index in embedded_indices}
    return [
        shared_sources[index] if index in shared_sources else find_source_channel(feature, channels, channel_overrides)
        for index, feature in enumerate(features)
    ]


def resolve_source_channels(
    card: ModelCard,
    channels: Sequence[Channel],
    channel_overrides: Mapping[str, str],
    spectra: Sequence[SpectrumChannel] = (),
) -> list[int]:
    """Return each feature's channel index; raise `RigError` if one is missing or mismatched."""
    targets, sources = list(iter_model_spectra(card)), []
    embedded = locate_camera_embedding(card, channels)
    found_sources = find_source_channels(card.features, targets, channels, channel_overrides, spectra, embedded)
    if any(found_sources[index] is None for index in list_camera_features(card)):
        raise MissingCameraError(tr("The model grades pictures, so it needs a camera."))
    spectrum_names = {index: name for name, indices, _ in targets for index in indices.tolist()}
    for index, (feature, source) in enumerate(zip(card.features, found_sources, strict=True)):
        if source is None and index in spectrum_names:
            message = tr(
                "The model needs the spectrum “{name}” with “{feature}”, and the sorter's channels are {channels}.",
                name=spectrum_names[index],
                feature=feature.name,
                channels=format_name_list([channel.name for channel in channels]),
            )
            raise RigError(message)
        if (mismatch := describe_channel_mismatch(feature, channels, source)) or source is None:
            raise RigError(mismatch)
        sources.append(source)
    return sources


def list_model_inputs(
    card: ModelCard,
    channels: Sequence[Channel],
    channel_overrides: Mapping[str, str],
    spectra: Sequence[SpectrumChannel],
) -> list[tuple[str, str, int | None]]:
    """Return the name, title and channel index of each input that a user can map.

    A spectrum is one input, unless it has few points and the sorter sends only numbers. What a camera supplies is none.
    """
    targets = list(iter_model_spectra(card))
    sources = find_source_channels(card.features, targets, channels, channel_overrides, spectra)
    inputs = {index: (feature.name, feature.name, sources[index]) for index, feature in enumerate(card.features)}
    for name, indices, axis in targets:
        if spectra or len(indices) > _MAX_SEPARATE_POINTS:
            title = format_block_title(
                BlockDescription(name=name, kind="spectrum", axis_unit=axis.unit), axis.positions
            )
            first_index, *other_indices = indices.tolist()
            inputs[first_index] = name, title, sources[first_index]
            for index in other_indices:
                del inputs[index]
    camera_indices = list_camera_features(card)
    return [item for index, item in inputs.items() if index not in camera_indices or item[2] is not None]


def needs_camera(card: ModelCard, channels: Sequence[Channel], channel_overrides: Mapping[str, str]) -> bool:
    """Return whether the model has a picture feature that none of the sorter's `channels` supplies."""
    features = (card.features[index] for index in list_camera_features(card))
    return any(find_source_channel(feature, channels, channel_overrides) is None for feature in features)


def build_model_inputs(
    card: ModelCard, channels: Sequence[Channel], sources: Sequence[int], spectra: Sequence[SpectrumChannel]
) -> list[SpectrumInput]:
    """Return the model's inputs from `spectra`; raise `RigError` if a channel's axis does not cover the model's."""
    return build_spectrum_inputs(
        iter_model_spectra(card) if spectra else (), sources, channels, spectra, tr("the model")
    )


def assign_gates(card: ModelCard, gate_overrides: Mapping[str, int]) -> tuple[int, ...]:
    """Return each grade's gate: from `gate_overrides`, or else 1, 2, ... in scale order."""
    return tuple(gate_overrides.get(grade, default_gate) for default_gate, grade in enumerate(card.grades, 1))


def resolve_gates(card: ModelCard, gate_overrides: Mapping[str, int], gate_count: int) -> tuple[int, ...]:
    """Return each grade's gate; raise `RigError` unless all are below `gate_count`."""
    gates = assign_gates(card, gate_overrides)
    for grade, gate in zip(card.grades, gates, strict=True):
        if not 0 <= gate < gate_count:
            message = tr(
                "“{grade}” would go to gate {gate}, but the sorter has only gates 0 to {last}.",
                grade=grade,
                gate=gate,
                last=gate_count - 1,
            )
            raise RigError(message)
    return gates


def compute_unit_conversions(
    card: ModelCard, channels: Sequence[Channel], sources: Sequence[int]
) -> tuple[Floats, Floats]:
    """Return the factor and the offset that convert each feature's channel to the unit that the model learned."""
    conversions = [
        find_unit_conversion(channels[source].unit, feature.unit) or UnitConversion()
        for feature, source in zip(card.features, sources, strict=True)
    ]
    factors, offsets = np.array(conversions).T
    return factors, offsets


def build_training_baselines(
    card: ModelCard, channels: Sequence[Channel], sources: Sequence[int], spectra: Sequence[SpectrumChannel] = ()
) -> tuple[ChannelBaseline, ...]:
    """Return the training mean and standard deviation of each numeric feature, in the unit of its channel.

    A spectrum has one baseline, for its mean, and only if the model uses all of its points. An embedding has none.
    """
    factors, offsets = compute_unit_conversions(card, channels, sources)
    baselines = [
        ChannelBaseline(source, (feature.mean - offset) / factor, feature.spread / factor)
        for feature, source, factor, offset in zip(
            card.features, sources, factors.tolist(), offsets.tolist(), strict=True
        )
        if feature.mean is not None and feature.spread and channels[source] != EMBEDDING_CHANNEL
    ]
    for spectrum_input in build_model_inputs(card, channels, sources, spectra):
        spectrum = spectra[spectrum_input.index_in_sorter]
        points = [(item.mean, item.spread) for item in baselines if item.channel == spectrum.channel]
        baselines = [item for item in baselines if item.channel != spectrum.channel]
        if len(points) == spectrum.point_count:
            baselines.append(ChannelBaseline(spectrum.channel, *np.mean(points, axis=0).tolist()))
    return tuple(baselines)


def warm_up_model(model: Model) -> None:
    """Grade dummy rows, so that loading code and filling caches delays no real object."""
    mean_row = [feature.mean or 0.0 for feature in model.card.features]
    for row_count in 1, 2, 64:
        model.predict_array(np.tile(mean_row, (row_count, 1)))


class ObjectGrader:
    """Calibrates the raw fields of objects and grades them with `model`.

    A model can impute a missing value, but on a sorter that indicates a sensor fault, so such an object is not graded.
    """

    def __init__(
        self,
        model: Model,
        correction: ChannelCorrection,
        sources: Sequence[int],
        spectra: Sequence[SpectrumChannel] = (),
        read_camera: CameraReader | None = None,
        camera_channels: Sequence[Channel] = (),
    ) -> None:
        """`sources` are indices into the channels of `correction`, followed by `camera_channels`."""
        channels, self._read_camera = (*correction.channels, *camera_channels), read_camera
        self._embedded = np.array(list(locate_camera_embedding(model.card, channels).items()), int).reshape(-1, 2).T
        self._model, self._correction, self._sources = model, correction, np.array(sources)
        self._spectra, self._spectrum_inputs = (spectra, build_model_inputs(model.card, channels, sources, spectra))
        self._channel_count = len(correction.channels)
        self._factors, self._offsets = compute_unit_conversions(model.card, channels, sources)
        self._converts_units = bool((self._factors != 1).any() or self._offsets.any())
        self._assessment: Assessment | None = None
        self._categorical_features = [
            (index, feature) for index, feature in enumerate(model.card.features) if feature.levels
        ]

    def pop_assessment(self) -> Assessment | None:
        """Return the model's result for the latest batch, once."""
        assessment, self._assessment = self._assessment, None
        return assessment

    def __call__(self, objects: Sequence[list[str]]) -> list[GradeDecision]:
        if self._read_camera is None:
            return self._grade_objects(objects, ())
        pictures = self._read_camera(objects)
        return [
            decision._replace(reason="frame", detail=problem)
            if problem
            else decision._replace(embedding=b"" if embedding is None else embedding.astype(LOG_DTYPE).tobytes())
            for decision, (_, embedding, problem) in zip(self._grade_objects(objects, pictures), pictures, strict=True)
        ]

    def _grade_objects(self, objects: Sequence[list[str]], pictures: Sequence[CameraReading]) -> list[GradeDecision]:
        # With the wrong number of fields, no value can be matched to its channel.
        fields = [row if len(row) == self._channel_count else [""] * self._channel_count for row in objects]
        readings = self._correction(np.array([list(map(_parse_reading, row)) for row in fields]))
        if pictures:
            readings = np.hstack([readings, [picture.values for picture in pictures]])
        x = readings.take(self._sources, axis=1)
        for index, picture in enumerate(pictures):
            if picture.embedding is not None:
                x[index, self._embedded[0]] = picture.embedding[self._embedded[1]]
        spectra = (
            [self._read_spectra(*row) for row in zip(fields, readings, x, strict=True)]
            if self._spectra
            else [()] * len(fields)
        )
        values: list[list[float | str | None]] = [
            [None if math.isnan(value) else value for value in row] for row in readings.tolist()
        ]
        if self._converts_units:
            x = self._factors * x + self._offsets
        level_names = {}
        for index, feature in self._categorical_features:
            level_names[index] = texts = [row[self._sources[index]].strip() for row in fields]
            x[:, index] = feature.encode_levels(np.arange(len(texts)), texts)
            for row, text in zip(values, texts, strict=True):
                row[self._sources[index]] = text or None
        rows = [index for index, total in enumerate(x.sum(axis=1).tolist()) if math.isfinite(total)]
        decisions = [GradeDecision(row, "missing", spectra=logged) for row, logged in zip(values, spectra, strict=True)]
        if not rows:
            return decisions
        complete_x = x if len(rows) == len(x) else x[rows]
        self._assessment = assessment = self._model.assess_array(complete_x, level_names=level_names)
        results = (
            assessment.violations.causes.tolist(),
            assessment.best_guess_confidence.tolist(),
            assessment.best_guesses.tolist(),
        )
        for row_index, (index, cause, confidence, grade) in enumerate(zip(rows, *results, strict=True)):
            if cause or grade == WITHHELD:
                decisions[index] = decisions[index]._replace(
                    reason="withheld",
                    detail=assessment.format_reason(row_index),
                    best_guess=None if grade == WITHHELD else grade,
                    has_faulty_spectrum=cause in SPECTRUM_FAULTS,
                )
            else:
                decisions[index] = GradeDecision(
                    values[index], "", grade, round(confidence, 4), "", grade, spectra[index]
                )
        return decisions

    def _read_spectra(self, fields: list[str], readings: Floats, features: Floats) -> tuple[bytes, ...]:
        """Write one object's spectra to its `features` and their means to its `readings`. Return them as logged."""
        spectra = []
        for spectrum in self._spectra:
            raw = spectrum.parse_reading(fields[spectrum.channel])
            points = self._correction.correct_spectrum(spectrum.channel, raw) if raw else None
            readings[spectrum.channel] = math.nan if points is None else round(float(points.sum()) / len(points), 10)
            spectra.append(points)
        for index, indices, resampler in self._spectrum_inputs:
            features[indices] = math.nan if (points := spectra[index]) is None else resampler.resample_reading(points)
        return tuple(b"" if points is None else points.astype(LOG_DTYPE).tobytes() for points in spectra)


def _parse_reading(field: str) -> float:
    value = parse_float_field(field)
    return value if abs(value) <= _MAX_READING else math.nan
