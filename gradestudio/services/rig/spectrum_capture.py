"""Adds a captured spectrum to a piece, on the axis of the project's spectrum."""

from gradestudio.core.arrays import Floats
from gradestudio.core.i18n import tr
from gradestudio.methods.spectra.recognition import DEFAULT_SPECTRUM_NAME
from gradestudio.project import Snapshot
from gradestudio.project.records.core import BlockDescription
from gradestudio.rig.device import Channel
from gradestudio.rig.errors import RigError
from gradestudio.rig.spectrum_channel import SpectrumChannel
from gradestudio.services.blocks import list_spectra
from gradestudio.services.rig import spectra
from gradestudio.services.rig.capture import MeasuredPiece, find_feature_column
from gradestudio.tables import normalize_label


def add_spectrum(
    piece: MeasuredPiece,
    snapshot: Snapshot,
    feature: Channel,
    spectrum: SpectrumChannel,
    values: Floats,
    *,
    is_default: bool,
) -> None:
    """Add the calibrated `values` as the spectrum `feature`; raise `RigError` if the project's has another range.

    If `is_default`, the channel is the device's only spectrum and was not renamed, so it fills a project's only one.
    """
    name = DEFAULT_SPECTRUM_NAME if spectra.is_default_name(feature.name) else feature.name
    blocks = {normalize_label(block.description.name): block for block in list_spectra(snapshot)}
    default_block = next(iter(blocks.values())) if is_default and len(blocks) == 1 else None
    if block := blocks.get(normalize_label(name), default_block):
        values = spectra.build_resampler(feature.name, spectrum, block.axis, tr("the project")).resample_reading(values)
        names = [column.name for column in block.columns]
    else:
        axis = spectra.build_channel_axis(spectrum)
        names = spectra.list_point_names(name, axis)
        description = BlockDescription(name=name, kind="spectrum", axis_unit=axis.unit)
        piece.new_blocks[description] = dict(zip(names, axis.positions.tolist(), strict=True))
    points = [Channel(point_name, feature.unit) for point_name in names]
    if points[0] in piece.values:
        raise RigError(tr("Two channels fill {feature}. Give one another feature.", feature=feature.name))
    find_feature_column(snapshot, points[0])  # raises if the column is incompatible
    piece.values.update(zip(points, values.tolist(), strict=True))
