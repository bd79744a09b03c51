"""Bands of adjacent spectral channels, among which a feature search selects.

A band is the mean of its preprocessed channels, and takes the feature index of its central channel.
"""

from dataclasses import replace
from math import sqrt

import numpy as np

from gradestudio.core.arrays import Bools, Ints
from gradestudio.methods.dataset import TrainingSet
from gradestudio.methods.feature_blocks import FeatureBlock
from gradestudio.methods.selection.spec import SearchSpec
from gradestudio.methods.spectra.filters import locate_bins
from gradestudio.methods.spectra.predictor import SpectralTransform, fit_transform
from gradestudio.methods.spectra.preprocessing import list_kept_channels


def list_spectrum_blocks(data: TrainingSet) -> list[FeatureBlock]:
    return [block for block in data.blocks if block.kind == "spectrum" and len(block.features)]


def _list_preprocessed_features(data: TrainingSet, search: SearchSpec) -> list[Ints]:
    blocks = list_spectrum_blocks(data)
    return [block.features[list_kept_channels(search.preprocessing, block.positions)] for block in blocks]


def get_band_width(data: TrainingSet, search: SearchSpec) -> int:
    """Return the channels per band, so that 100 channels give 20 bands and 1,000 give 63."""
    channel_count = max(map(len, _list_preprocessed_features(data, search)), default=0)
    return max(1, round(sqrt(channel_count) / 2))


def list_bands(data: TrainingSet, search: SearchSpec) -> dict[int, Ints]:
    """Map the feature index of each band to the feature indices of its channels."""
    width = get_band_width(data, search)
    bands: dict[int, Ints] = {}
    for features in _list_preprocessed_features(data, search):
        starts, centres = locate_bins(len(features), width)
        bands |= dict(zip(features[centres].tolist(), np.split(features, starts[1:]), strict=True))
    return bands


def fit_band_transform(data: TrainingSet, search: SearchSpec, width: int) -> SpectralTransform:
    return fit_transform([*search.preprocessing, f"bin:{width}"], data)


def reduce_to_bands(
    data: TrainingSet, search: SearchSpec, train_mask: Bools | None = None
) -> tuple[TrainingSet, SearchSpec]:
    """Return `data` with bands instead of channels, and the same search over them.

    The preprocessing is fitted on `train_mask` (default: all rows). A band is banned if any of its channels is, and
    otherwise forced if any is.
    """
    if not list_spectrum_blocks(data):
        return data, search
    training = data if train_mask is None or train_mask.all() else data.take(train_mask)
    band_data = fit_band_transform(training, search, get_band_width(data, search)).transform_data(data)
    band_data = replace(band_data, blocks=tuple(block for block in data.blocks if block.kind != "spectrum"))
    vars(band_data)["feature_ranks"] = data.feature_ranks
    bands = list_bands(data, search)
    band_by_channel = {channel: band for band, channels in bands.items() for channel in channels.tolist()}
    banned, forced = (
        {band_by_channel.get(index, index) for index in group} for group in (search.banned, search.forced)
    )
    forced -= banned - set(search.banned).intersection(search.forced)
    costs = None if search.costs is None else dict(search.costs)
    for band, channels in bands.items():
        if costs and costs.keys() >= set(channels.tolist()):
            costs[band] = sum(costs[channel] for channel in channels.tolist())
    return band_data, replace(
        search, preprocessing=(), banned=tuple(sorted(banned)), forced=tuple(sorted(forced)), costs=costs
    )


def list_required_features(data: TrainingSet, search: SearchSpec, selected: Ints) -> Ints:
    """Return the raw features from which the `selected` bands and features are computed."""
    if search.preprocessing:  # A step such as SNV reads the whole spectrum.
        groups = [block.features for block in list_spectrum_blocks(data) if np.isin(block.features, selected).any()]
    else:
        groups = [channels for band, channels in list_bands(data, search).items() if band in selected]
    return np.unique(np.concatenate([selected, *groups]))
