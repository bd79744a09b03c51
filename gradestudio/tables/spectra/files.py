"""Reading of spectrum files, and of directories of them, as a table with one sample a row."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import numpy as np

from gradestudio.core.errors import TableError
from gradestudio.core.i18n import tr, trn
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.spectra.axis import check_alignable, resample_spectra
from gradestudio.methods.spectra.recognition import format_channel_name
from gradestudio.tables.limits import check_file_size, check_table_size
from gradestudio.tables.spectra.instrument_text import is_instrument_export, read_instrument_text
from gradestudio.tables.spectra.jcamp import is_jcamp, read_jcamp
from gradestudio.tables.spectra.record import SpectrumRecord
from gradestudio.tables.spectra.spc import read_spc
from gradestudio.tables.table import Table, TableColumn
from gradestudio.tables.text import format_name_list

SPECTRUM_SUFFIXES = (".jdx", ".dx", ".jcamp", ".jcm", ".spc")
TEXT_SPECTRUM_SUFFIXES = (
    *(".txt", ".csv", ".tsv", ".dpt", ".asc", ".dat", ".prn", ".xy"),
    *(".ttt", ".tat", ".trt", ".absorbance", ".transmission", ".scope"),  # Avantes and Ocean Optics
)
_SUBDIRECTORY_HEADER = "folder (note)"


class _FileSpectrum(NamedTuple):
    path: PurePosixPath
    """Relative to the directory that was read."""
    label: str
    """What distinguishes the spectrum from the others in its file; empty if it is the only one."""
    record: SpectrumRecord


def is_spectrum_file(path: Path, data: bytes) -> bool:
    """Return whether the file at `path` with the content `data` is in a spectrometer's format, not a table."""
    return path.suffix.lower() in SPECTRUM_SUFFIXES or is_jcamp(data) or is_instrument_export(data)


def iter_visible_files(directory: Path) -> Iterator[Path]:
    """Yield the files in the tree of `directory` in name order, except hidden ones."""
    for parent, subdirectories, names in os.walk(directory):
        subdirectories[:] = sorted(name for name in subdirectories if not name.startswith((".", "__MACOSX")))
        yield from (Path(parent, name) for name in sorted(names) if not name.startswith("."))


def read_spectrum_file(path: Path, data: bytes) -> Table:
    if not (spectra := _parse_spectra(PurePosixPath(path.name), data)):
        raise TableError(tr("{file} holds no spectrum.", file=path.name))
    return _build_table(path.name, spectra, [])


def read_spectrum_directory(directory: Path, context: TaskContext) -> Table:
    """Return one row for each spectrum in the tree of `directory`, with the file's name as its id."""
    paths = list(iter_visible_files(directory))
    spectra, skipped_names = [], []
    for index, path in enumerate(paths):
        context.report_progress(index / len(paths))
        relative_path = PurePosixPath(path.relative_to(directory).as_posix())
        file_spectra = []
        if path.suffix.lower() in (*SPECTRUM_SUFFIXES, *TEXT_SPECTRUM_SUFFIXES) and path.is_file():
            check_file_size(path.name, path.stat().st_size)
            file_spectra = _parse_spectra(relative_path, path.read_bytes())
        spectra += file_spectra
        skipped_names += [] if file_spectra else [str(relative_path)]
    if not spectra:
        raise TableError(tr("{file} is a folder that holds neither spectra nor pictures.", file=directory))
    notices = []
    if skipped_names:
        notices.append(
            trn(
                "Left out {n} file that holds no spectrum: {names}.",
                "Left out {n} files that hold no spectrum: {names}.",
                len(skipped_names),
                names=format_name_list(skipped_names),
            )
        )
    return _build_table(directory.resolve().name, spectra, notices)


def _parse_spectra(path: PurePosixPath, data: bytes) -> list[_FileSpectrum]:
    if path.suffix.lower() == ".spc":
        records = read_spc(str(path), data)
    else:
        text = "\n".join(data.decode("utf-8-sig", errors="replace").splitlines())
        if is_jcamp(data) or path.suffix.lower() in SPECTRUM_SUFFIXES:
            records = read_jcamp(str(path), text)
        else:
            records = [record] if (record := read_instrument_text(str(path), text)) else []
    labels = [record.title for record in records]
    if len(set(labels) - {""}) < len(records):
        labels = [str(number) for number in range(1, len(records) + 1)]
    return [
        _FileSpectrum(path, label * (len(records) > 1), record) for label, record in zip(labels, records, strict=True)
    ]


def _build_table(name: str, spectra: Sequence[_FileSpectrum], notices: list[str]) -> Table:
    """Return the table of `spectra`, resampled to their most frequent axis."""
    axis_keys = [hash(spectrum.record.axis.positions.tobytes()) for spectrum in spectra]
    reference_key = Counter(axis_keys).most_common(1)[0][0]
    reference = spectra[axis_keys.index(reference_key)]
    axis = reference.record.axis._replace(unit=_find_common_unit(spectra, [item.record.axis.unit for item in spectra]))
    value_unit = _find_common_unit(spectra, [spectrum.record.value_unit for spectrum in spectra])
    check_table_size(name, len(spectra), len(axis.positions))
    x = np.empty((len(spectra), len(axis.positions)), order="F")
    for row, (path, _, record) in enumerate(spectra):
        if axis_keys[row] == reference_key:
            x[row] = record.values
        else:
            check_alignable(record.axis, axis, str(path), str(reference.path))
            x[row] = resample_spectra(record.values[None], record.axis, axis)[0]
    if aligned_count := len(spectra) - axis_keys.count(reference_key):
        notices.append(
            trn(
                "Aligned {n} spectrum to the axis of {file}.",
                "Aligned {n} spectra to the axis of {file}.",
                aligned_count,
                file=str(reference.path),
            )
        )
    texts = {"id": _make_sample_ids(spectra)}
    if len({spectrum.path.parent for spectrum in spectra}) > 1:
        texts[_SUBDIRECTORY_HEADER] = [spectrum.path.parent.name for spectrum in spectra]
    table = Table.from_texts(name, {header: [text or None for text in cells] for header, cells in texts.items()})
    channels = (
        TableColumn.from_numbers(format_channel_name(position, axis.unit), value_unit, values)
        for position, values in zip(axis.positions, x.T, strict=True)
    )
    return replace(table, columns=(*table.columns, *channels), notices=tuple(notices), is_spectral=True)


def _find_common_unit(spectra: Sequence[_FileSpectrum], units: list[str]) -> str:
    """Return the only non-empty one of `units`, or raise `TableError` with a file of each of two."""
    stated_units = [unit for unit, _ in Counter(units).most_common() if unit]
    if len(stated_units) > 1:
        raise TableError(
            tr(
                "{file} is in {unit}, but {other_file} is in {other_unit}. Export all spectra in one unit.",
                file=str(spectra[units.index(stated_units[1])].path),
                unit=stated_units[1],
                other_file=str(spectra[units.index(stated_units[0])].path),
                other_unit=stated_units[0],
            )
        )
    return stated_units[0] if stated_units else ""


def _make_sample_ids(spectra: Sequence[_FileSpectrum]) -> list[str]:
    """Return each file's stem; where stems collide, its relative path without the suffix, or else with it."""
    aliases = [
        [f"{name} {label}".strip() for name in (path.stem, str(path.with_suffix("")), str(path))]
        for path, label, _ in spectra
    ]
    counts = Counter(alias for names in aliases for alias in set(names))
    return [next((alias for alias in names if counts[alias] == 1), names[-1]) for names in aliases]
