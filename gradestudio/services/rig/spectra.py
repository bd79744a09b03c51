"""Matches a sorter's spectrum channels to the spectra of a model or a project, and resamples their readings."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.errors import TableError
from gradestudio.core.i18n import tr
from gradestudio.methods.spectra.axis import SpectralAxis, check_alignable, resample_spectra
from gradestudio.methods.spectra.recognition import DEFAULT_SPECTRUM_NAME, find_axis_unit, format_channel_name
from gradestudio.rig.device import Channel
from gradestudio.rig.errors import RigError
from gradestudio.rig.spectrum_channel import SpectrumChannel
from gradestudio.tables import normalize_label

LOG_DTYPE = "<f4"
"""The type of the values in `ObjectMeasured.spectra`."""
_STENCIL_SIZE = 4
"""The most adjacent points from which `resample_spectra` interpolates one value."""


@lru_cache(maxsize=16)
def build_channel_axis(spectrum: SpectrumChannel) -> SpectralAxis:
    return SpectralAxis(np.array(spectrum.list_positions()), find_axis_unit(spectrum.axis_unit) or spectrum.axis_unit)


def list_point_names(name: str, axis: SpectralAxis) -> list[str]:
    """Return a column name for each point of the spectrum `name`, in a form that an import recognizes."""
    prefix = "" if is_default_name(name) and axis.unit else f"{name} "
    return [prefix + format_channel_name(position, axis.unit) for position in axis.positions.tolist()]


def is_default_name(name: str) -> bool:
    return normalize_label(name) == normalize_label(DEFAULT_SPECTRUM_NAME)


def match_spectrum_channels(
    names: Sequence[str], channels: Sequence[Channel], spectra: Sequence[SpectrumChannel], overrides: Mapping[str, str]
) -> list[int | None]:
    """Return the channel index for each of the spectra `names`, or None if it has no channel.

    It is the channel that `overrides` names, or the one of the same name, or the only one for an only spectrum.
    """
    indices = {normalize_label(channels[spectrum.channel].name): spectrum.channel for spectrum in spectra}
    default = spectra[0].channel if len(spectra) == len(names) == 1 else None
    return [
        indices.get(normalize_label(overrides.get(name, name)), None if name in overrides else default)
        for name in names
    ]


class SpectrumResampler(NamedTuple):
    """`resample_spectra` for fixed axes. Both arrays have shape (stencil, target points)."""

    points: Ints
    weights: Floats

    def resample_reading(self, values: Floats) -> Floats:
        return np.asarray((values.take(self.points) * self.weights).sum(axis=0))

    def find_nearest_point(self, target_index: int) -> int:
        return int(self.points[self.weights[:, target_index].argmax(), target_index])


def build_resampler(name: str, spectrum: SpectrumChannel, target: SpectralAxis, target_name: str) -> SpectrumResampler:
    """Return the resampler of the channel `name`; raise `RigError` if its axis does not cover `target`."""
    source = build_channel_axis(spectrum)
    try:
        check_alignable(source, target, tr("The channel “{channel}”", channel=name), target_name, may_crop=True)
    except TableError as error:
        raise RigError(str(error)) from error
    # A stencil contains at most one point of each residue class, so resampling a class's indicator gives its weight.
    indices = np.arange(spectrum.point_count, dtype=np.float64)
    indicators = (indices % _STENCIL_SIZE == np.arange(_STENCIL_SIZE)[:, None]).astype(np.float64)
    weights = resample_spectra(indicators, source, target)
    points = resample_spectra(indicators * indices, source, target) / np.where(weights, weights, 1)
    return SpectrumResampler(np.ascontiguousarray(points.round(), dtype=np.int64), np.ascontiguousarray(weights))


class SpectrumInput(NamedTuple):
    """The `features` that come from the sorter's spectrum at `index_in_sorter` in `SorterIdentity.spectra`."""

    index_in_sorter: int
    features: Ints
    resampler: SpectrumResampler

    def decode_logged(self, logged_spectra: Sequence[bytes]) -> Floats:
        """Return the values of `features` from `ObjectMeasured.spectra`; NaN if the spectrum is missing."""
        if not (logged_spectra and (content := logged_spectra[self.index_in_sorter])):
            return np.full(len(self.features), np.nan)
        return self.resampler.resample_reading(np.frombuffer(content, LOG_DTYPE))


def build_spectrum_inputs(
    targets: Iterable[tuple[str, Ints, SpectralAxis]],
    sources: Sequence[int | None],
    channels: Sequence[Channel],
    spectra: Sequence[SpectrumChannel],
    target_name: str,
) -> list[SpectrumInput]:
    """Return an input for each `(name, features, axis)` of `targets` whose `sources` are a spectrum channel."""
    return [
        SpectrumInput(index, features, build_resampler(channels[spectrum.channel].name, spectrum, axis, target_name))
        for _, features, axis in targets
        for index, spectrum in enumerate(spectra)
        if spectrum.channel == sources[features[0]]
    ]
