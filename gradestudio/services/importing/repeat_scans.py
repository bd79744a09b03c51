"""Repeat scans of one sample: spectra with the same id, or with ids that end in a scan number."""

import re
from collections.abc import Collection
from dataclasses import replace
from itertools import chain

import numpy as np

from gradestudio.core.i18n import tr
from gradestudio.core.numerals import format_count
from gradestudio.project import Snapshot
from gradestudio.services.blocks import list_spectra
from gradestudio.services.importing.findings import ImportFindings
from gradestudio.services.importing.samples import TableSamples
from gradestudio.tables import Table, TableColumn
from gradestudio.tables.text import quote_text

_SCAN_NUMBER_PATTERN = re.compile(r"(?<=\w)[-_.# ]+((rep|scan|r)? ?\d{1,2}|[a-f]|\(\d\d?\))$", re.IGNORECASE)


def match_scan_ids(
    table: Table, id_column: TableColumn | None, has_spectrum: bool, snapshot: Snapshot, findings: ImportFindings
) -> Table:
    """Return `table` with ids that join those of `snapshot`, if one side has "S7_1" and "S7_2" and the other "S7".

    A row of laboratory values is repeated for each stored scan. Scans get the id of their stored sample.
    """
    if id_column is None or not snapshot.sample_count or has_spectrum == bool(list_spectra(snapshot)):
        return table
    if id_column.get_texts().null_count or (snapshot.find_rows(id_column.get_texts()) >= 0).any():
        return table
    ids, stored_ids = id_column.get_texts().to_pylist(), snapshot.ids.to_pylist()
    scan_ids, sample_ids = (ids, set(stored_ids)) if has_spectrum else (stored_ids, set(ids))
    scan_ids_by_sample: dict[str, list[str]] = {}
    for scan_id in scan_ids:
        scan_ids_by_sample.setdefault(_SCAN_NUMBER_PATTERN.sub("", scan_id), []).append(scan_id)
    matched_ids = sample_ids & scan_ids_by_sample.keys()
    if 2 * len(matched_ids) < min(len(sample_ids), len(scan_ids_by_sample)):
        return table
    if has_spectrum:
        new_ids = [_SCAN_NUMBER_PATTERN.sub("", scan_id) for scan_id in ids]
    else:
        id_lists = [scan_ids_by_sample.get(sample_id, [sample_id]) for sample_id in ids]
        table = table.take_rows(np.repeat(np.arange(len(ids)), list(map(len, id_lists))))
        new_ids = list(chain.from_iterable(id_lists))
    findings.notices.append(
        tr(
            "Ids were joined without their scan number, as {scan} with {sample}.",
            scan=quote_text(scan_ids_by_sample[min(matched_ids)][0]),
            sample=quote_text(min(matched_ids)),
        )
    )
    new_column = Table.from_texts(table.name, {id_column.name: new_ids}).columns[0]
    return replace(table, columns=tuple(new_column if item.name == id_column.name else item for item in table.columns))


def average_repeat_scans(
    samples: TableSamples, channel_headers: Collection[str], findings: ImportFindings
) -> TableSamples:
    """Return `samples` with the mean spectrum of each sample in all of its rows.

    This applies only if at least half of the ids repeat: an isolated duplicate is more likely a mistyped id.
    """
    indices, table = samples.sample_indices, samples.table
    if not channel_headers or len(indices) <= len(samples) or (indices < 0).any():
        return samples
    if 2 * np.count_nonzero(np.bincount(indices) > 1) < len(samples):
        return samples

    def average_channel(column: TableColumn) -> TableColumn:
        values = column.to_numbers()
        # Averaging the offsets from one scan keeps identical scans exact.
        origins = np.full(len(samples), np.nan)
        np.fmax.at(origins, indices, values)
        offsets = np.bincount(indices, np.nan_to_num(values - origins[indices]))
        means = origins + offsets / np.maximum(np.bincount(indices, ~np.isnan(values)), 1)
        return TableColumn.from_numbers(column.name, column.unit, means[indices])

    columns = tuple(average_channel(column) if column.name in channel_headers else column for column in table.columns)
    findings.notices.append(
        tr(
            "Rows with the same id are repeat scans, and were averaged. Scans: {scans}; samples: {samples}. "
            "To keep each scan, make the id column a group.",
            scans=format_count(len(indices)),
            samples=format_count(len(samples)),
        )
    )
    return replace(samples, table=replace(table, columns=columns), has_repeat_scans=True)
