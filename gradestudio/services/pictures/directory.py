"""Scanning of a directory for pictures, and matching of file names to samples."""

import os
import unicodedata
from collections import Counter
from dataclasses import dataclass
from itertools import islice
from pathlib import Path, PurePosixPath

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from gradestudio.core.arrays import Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.project import Column, Snapshot
from gradestudio.project.storage.cells import Texts
from gradestudio.services.pictures.suffixes import PICTURE_SUFFIXES
from gradestudio.tables.spectra.files import SPECTRUM_SUFFIXES, TEXT_SPECTRUM_SUFFIXES, iter_visible_files

_PICTURE_SUFFIX_PATTERN = "(?i)(" + "|".join("\\" + suffix for suffix in PICTURE_SUFFIXES) + ")$"
_MAX_FILES = 1_000_000
_MAX_PROBED_FILES = 2000


@dataclass(frozen=True)
class PictureFile:
    path: Path
    name: str
    """The path relative to the scanned directory."""
    aliases: tuple[str, ...]
    """The names that identify only this file, shortest first. The first is its default sample id."""
    error: str
    """Why the file is unusable; empty if its header is valid."""

    @property
    def subdirectory(self) -> str:
        return self.name.rpartition("/")[0].rpartition("/")[2]


@dataclass(frozen=True, eq=False)
class PictureDirectory:
    name: str
    files: tuple[PictureFile, ...]
    other_files: tuple[str, ...]
    """The relative paths of the files without a picture suffix."""

    @property
    def subdirectories(self) -> set[str]:
        return {file.subdirectory for file in self.files} - {""}


def is_picture_source(path: Path) -> bool:
    """Return whether `path` is a picture file or directory, as opposed to a table or a directory of spectra."""
    if not path.is_dir():
        return path.suffix.lower() in PICTURE_SUFFIXES
    counts = Counter(file.suffix.lower() for file in islice(iter_visible_files(path), _MAX_PROBED_FILES))
    picture_count, spectrum_count, text_count = (
        sum(counts[suffix] for suffix in suffixes)
        for suffixes in (PICTURE_SUFFIXES, SPECTRUM_SUFFIXES, TEXT_SPECTRUM_SUFFIXES)
    )
    # Pictures may come with a text file each, and with a few tables.
    has_text_spectra = text_count > (2 * picture_count + 2 if picture_count else 0)
    return not has_text_spectra and spectrum_count < max(picture_count, 1)


def scan_picture_directory(source: Path, context: TaskContext = DEFAULT_CONTEXT) -> PictureDirectory:
    """Scan `source`, a directory tree or a single picture. Only file headers are read."""
    from gradestudio.services.pictures.codec import check_picture_header  # imports Pillow

    if not source.exists():
        raise DataError(tr("There is no folder {folder}.", folder=source))
    root, paths = (source, _list_files(source, context)) if source.is_dir() else (source.parent, [source])
    name_by_path = {path: _normalize_file_name(path.relative_to(root).as_posix()) for path in paths}
    pictures = [path for path in paths if path.suffix.lower() in PICTURE_SUFFIXES]
    if not pictures:
        raise DataError(
            tr(
                "{folder} holds no pictures. These kinds are read: {kinds}.",
                folder=_normalize_file_name(source.name),
                kinds=", ".join(PICTURE_SUFFIXES),
            )
        )
    alias_lists = [_list_aliases(name_by_path[path]) for path in pictures]
    alias_counts = Counter(alias.lower() for aliases in alias_lists for alias in aliases)
    files = []
    for index, (path, aliases) in enumerate(zip(pictures, alias_lists, strict=True)):
        context.report_progress(index / len(pictures))
        name, error_message = name_by_path.pop(path), ""
        try:
            check_picture_header(path, name)
        except DataError as error:
            error_message = str(error)
        unique_aliases = tuple(alias for alias in aliases if alias_counts[alias.lower()] == 1) or (name,)
        files.append(PictureFile(path, name, unique_aliases, error_message))
    return PictureDirectory(_normalize_file_name(source.absolute().name), tuple(files), tuple(name_by_path.values()))


def _list_files(directory: Path, context: TaskContext) -> list[Path]:
    def raise_walk_error(error: OSError) -> None:
        raise DataError(tr("Cannot read {file}: {reason}.", file=error.filename, reason=error.strerror))

    paths: list[Path] = []
    for parent, directories, names in os.walk(directory, onerror=raise_walk_error):
        context.raise_if_cancelled()
        directories[:] = sorted(name for name in directories if not name.startswith("."))
        candidates = (Path(parent, name) for name in sorted(names) if not name.startswith("."))
        paths += filter(Path.is_file, candidates)
        if len(paths) > _MAX_FILES:
            raise DataError(tr("{folder} holds more than a million files.", folder=directory))
    return paths


def _normalize_file_name(name: str) -> str:
    """Return `name` in NFC form, with undecodable bytes escaped so that it can be stored.

    macOS decomposes characters such as й and é in file names, whereas tables use NFC.
    """
    return unicodedata.normalize("NFC", name.encode(errors="backslashreplace").decode())


def _list_aliases(name: str) -> list[str]:
    path = PurePosixPath(name)
    return list(dict.fromkeys([path.stem.strip() or name, str(path.with_suffix("")), path.name, name]))


def match_files(directory: PictureDirectory, snapshot: Snapshot) -> Ints:
    """Return each file's row in `snapshot`, or -1 if it matches no sample.

    Files are matched by exact id, then by case-insensitive id, then by a column of file names. An ambiguous name
    matches nothing, and each sample gets at most one file.
    """
    file_indices = [index for index, file in enumerate(directory.files) for _ in file.aliases]
    names = pa.array([name for file in directory.files for name in file.aliases], pa.string())
    searches = [(names, snapshot.ids), (pc.utf8_lower(names), pc.utf8_lower(snapshot.ids))]
    for column in snapshot.list_records(Column):
        cells = snapshot.cells[column.key]
        if column.is_text and pc.any(pc.match_substring_regex(cells, _PICTURE_SUFFIX_PATTERN)).as_py():
            paths = pc.utf8_lower(pc.replace_substring(cells, "\\", "/"))
            for tail_pattern in ("[^/]*/[^/]*", "[^/]*"):
                path_tails = pc.replace_substring_regex(paths, f"^.*/({tail_pattern})$", r"\1")
                searches.append((pc.utf8_lower(names), path_tails))
    rows, matched_rows = np.full(len(directory.files), -1), set()
    for queries, values in searches:
        for file_index, row in zip(file_indices, _find_unique_indices(queries, values), strict=True):
            if row >= 0 and rows[file_index] < 0 and row not in matched_rows:
                rows[file_index] = row
                matched_rows.add(row)
    return rows


def _find_unique_indices(queries: Texts, values: Texts) -> list[int]:
    """Return the index in `values` of each of `queries`, or -1 unless it occurs exactly once."""
    first_indices, reverse_indices = (pc.index_in(queries, value_set=value_set) for value_set in (values, values[::-1]))
    is_unique = pc.equal(pc.add(first_indices, reverse_indices), len(values) - 1)
    return list(pc.if_else(is_unique, first_indices, -1).fill_null(-1).to_pylist())
