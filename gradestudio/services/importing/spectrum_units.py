"""Detection of new spectra whose values have another unit than those of the project."""

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.errors import TableError
from gradestudio.core.i18n import tr
from gradestudio.methods.spectra.filters import interpolate_missing
from gradestudio.project import Snapshot
from gradestudio.services.blocks import list_spectra
from gradestudio.services.importing.samples import TableSamples

_MAX_COMPARED_ROWS = 100
_MAX_AMPLITUDE_RATIO = 20.0
_MIN_SHAPE_CORRELATION = 0.5


def check_spectrum_units(samples: TableSamples, snapshot: Snapshot) -> None:
    """Raise `TableError` if the table's spectra are inverted or rescaled against the stored ones that would remain."""
    columns = {column.name: column for column in samples.table.columns}
    for block in list_spectra(snapshot):
        if not all(channel.name in columns for channel in block.columns):
            continue
        is_remaining = ~np.isnan(block.build_matrix(snapshot, dtype=np.float32)).all(axis=1)
        is_remaining[samples.project_rows[samples.matched_indices]] = False
        table_rows = _subsample_rows(np.arange(samples.table.row_count))
        new_x = np.array([columns[channel.name].get_valid_numbers()[table_rows] for channel in block.columns]).T
        stored_x = block.build_matrix(snapshot, _subsample_rows(np.flatnonzero(is_remaining)))
        new_x, stored_x = (_centre_spectra(x, block.positions) for x in (new_x, stored_x))
        if len(new_x) and len(stored_x) and _has_other_unit(new_x, stored_x):
            raise TableError(
                tr(
                    "The spectra of {file} are inverted, or far stronger or weaker, compared with the project's. "
                    "Export them in the same unit: absorbance or transmittance, percent or fraction.",
                    file=samples.table.name,
                )
            )


def _subsample_rows(rows: Ints) -> Ints:
    return rows[:: -(-len(rows) // _MAX_COMPARED_ROWS) or 1]


def _centre_spectra(x: Floats, positions: Floats) -> Floats:
    """Return the rows of `x` that vary, each minus its mean."""
    x = x[np.fmax.reduce(x, axis=1) > np.fmin.reduce(x, axis=1)]
    x = interpolate_missing(x, positions) if len(x) else x
    return np.asarray(x - x.mean(axis=1, keepdims=True))


def _has_other_unit(new_x: Floats, stored_x: Floats) -> bool:
    new_norms, stored_norms = np.linalg.norm(new_x, axis=1), np.linalg.norm(stored_x, axis=1)
    new_norm = np.median(new_norms)
    if not stored_norms.min() / _MAX_AMPLITUDE_RATIO < new_norm < stored_norms.max() * _MAX_AMPLITUDE_RATIO:
        return True
    shape = (stored_x / stored_norms[:, None]).mean(axis=0)
    stored_correlation = np.quantile(stored_x @ shape / stored_norms, 0.1)
    return bool(min(stored_correlation, -np.median(new_x @ shape / new_norms)) > _MIN_SHAPE_CORRELATION)
