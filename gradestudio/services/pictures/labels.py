"""The grades and groups of a directory of pictures, from a label table or from the names of subdirectories."""

import unicodedata
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from gradestudio.core.arrays import Ints
from gradestudio.core.errors import DataError, UserError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.project import Snapshot
from gradestudio.services.identifiers.detection import detect_identifier
from gradestudio.services.importing import ColumnRole, ImportSettings
from gradestudio.services.importing.columns import match_stored_columns
from gradestudio.services.importing.role_inference import infer_roles
from gradestudio.services.importing.roles import GRADE_ROLES
from gradestudio.services.pictures.directory import PictureDirectory
from gradestudio.tables import TABLE_SUFFIXES, ReadOptions, Table, TableColumn, read_table

_PICTURE_DIRECTORY_NAMES = ("images", "image", "img", "photos", "pictures")
_MAX_CANDIDATE_TABLES = 10
_MAX_CANDIDATE_BYTES = 50_000_000
_MIN_IDENTIFIER_GROUPS = 5
_MIN_TEXT_GROUPS = 10


@dataclass(frozen=True, eq=False)
class LabelTable:
    table: Table
    settings: ImportSettings
    rows_by_file: Mapping[str, Sequence[int]]
    """The rows of `table` for each `PictureFile.name` that it mentions."""
    ids_by_file: Mapping[str, str]
    """The sample ids that `table` gives to files."""

    def list_column_names(self, *roles: ColumnRole) -> list[str]:
        return [column.name for column in self.settings.list_columns(self.table, *roles)]

    def assign_column(self, name: str, role: ColumnRole) -> LabelTable:
        """Return a copy in which only the column `name` (none if empty) is the grade or the group."""
        previous_names = self.list_column_names(*(GRADE_ROLES if role is ColumnRole.GRADE else (role,)))
        settings = self.settings.assign_role(previous_names, ColumnRole.NOTE)
        return replace(self, settings=settings.assign_role([self.table.get_column(name).name] if name else [], role))

    def build_sample_table(self, ids_by_file: Mapping[str, Sequence[str]]) -> tuple[Table, ImportSettings]:
        """Return a table with the rows of each file under each of its sample ids, and the settings to import it."""
        pairs = [
            (row, sample_id)
            for name, sample_ids in ids_by_file.items()
            for sample_id in sample_ids
            for row in self.rows_by_file.get(name, ())
        ]
        table = self.table.take_rows(np.array([row for row, _ in pairs], np.int64))
        id_names = self.list_column_names(ColumnRole.ID)
        columns = [column for column in table.columns if column.name not in id_names]
        names = {column.name.lower() for column in columns}
        id_name = "id_" if "id" in names else "id"
        id_columns = Table.from_texts("", {id_name: [sample_id for _, sample_id in pairs]}).columns
        return replace(table, columns=(*id_columns, *columns)), self.settings.assign_role([id_name], ColumnRole.ID)


def build_subdirectory_labels(directory: PictureDirectory) -> LabelTable:
    """Return a table that grades each picture with the name of its subdirectory."""
    files = [file for file in directory.files if file.subdirectory]
    if not files:
        raise DataError(tr("No picture lies in a subfolder, whose name would be its grade."))
    table = Table.from_texts(directory.name, {"grade": [file.subdirectory for file in files]})
    rows_by_file = {file.name: [row] for row, file in enumerate(files)}
    return LabelTable(table, ImportSettings({"grade": ColumnRole.GRADE}), rows_by_file, {})


def find_label_table(
    source: Path, directory: PictureDirectory, snapshot: Snapshot | None, context: TaskContext = DEFAULT_CONTEXT
) -> tuple[LabelTable | None, list[str]]:
    """Return the table beside the pictures in `source` that grades the most, and why other tables are unusable."""
    tables, messages = [], []
    for path in _list_candidate_tables(source.absolute()):
        try:
            tables.append(read_label_table(path, directory, snapshot, context))
        except UserError as error:
            if path.suffix.lower() != ".txt":  # usually a read-me file
                messages.append(tr("{file} is not used for grades: {cause}", file=path.name, cause=error))
    tables = [labels for labels in tables if labels.list_column_names(*GRADE_ROLES)]
    tables.sort(key=lambda labels: (-len(labels.rows_by_file), "label" not in labels.table.name.lower()))
    return (tables[0], []) if tables else (None, messages)


def _list_candidate_tables(source: Path) -> list[Path]:
    """Return the tables in `source`, and those in its parent directory that by their names belong to it."""
    paths: list[Path] = []
    with suppress(OSError):
        paths += sorted(source.iterdir())
        is_generic_name = source.name.lower() in _PICTURE_DIRECTORY_NAMES
        paths += sorted(
            path
            for path in source.parent.iterdir()
            if path.stem == source.name or (is_generic_name and "label" in path.stem.lower())
        )
    return [
        path
        for path in paths
        if path.suffix.lower() in TABLE_SUFFIXES
        and not path.name.startswith((".", "~$"))
        and path.is_file()
        and path.stat().st_size < _MAX_CANDIDATE_BYTES
    ][:_MAX_CANDIDATE_TABLES]


def read_label_table(
    path: Path, directory: PictureDirectory, snapshot: Snapshot | None, context: TaskContext = DEFAULT_CONTEXT
) -> LabelTable:
    """Read the table at `path`, match its rows to the files of `directory`, and infer the roles of its columns.

    A new column without a role is a note: as a feature, it would keep the model from grading photos.
    """
    table = read_table(path, ReadOptions(), context)
    settings = infer_roles(table, snapshot)
    id_column = settings.find_column(table, ColumnRole.ID)
    file_by_alias = {alias.lower(): file.name for file in directory.files for alias in file.aliases}
    candidates = [column for column in table.columns if settings.get_role(column.name) not in GRADE_ROLES]
    matches = [(column, _match_rows(column, file_by_alias)) for column in candidates]
    # A measurement may equal a file's name by chance, so among numeric columns only the id and the first can match.
    matches = [
        (column, rows)
        for column, rows in matches
        if rows and (column.kind == "text" or column in (id_column, table.columns[0]))
    ]
    if not matches:
        raise DataError(tr("No column of {file} holds the names of these pictures.", file=table.name))
    # File names with a suffix outrank ids, which may be row numbers that equal the names of other files.
    name_column, rows_by_file = max(matches, key=lambda match: (len(match[1]), match[0] is not id_column))
    ids_by_file = {}
    if id_column:
        ids = id_column.get_texts().to_pylist()
        ids_by_file = {name: ids[rows[0]] for name, rows in rows_by_file.items() if ids[rows[0]]}
        if len(set(ids_by_file.values())) < len(ids_by_file):  # the id names an object with several pictures
            ids_by_file, settings = {}, settings.assign_role([id_column.name], ColumnRole.GROUP)
    stored_names = match_stored_columns(table.columns, snapshot) if snapshot else {}
    unassigned = [column for column in table.columns if column.name not in {*settings.columns, *stored_names}]
    settings = settings.assign_role([column.name for column in unassigned], ColumnRole.NOTE)
    if not settings.find_column(table, ColumnRole.GROUP):
        grade_sets = [column.to_labels().codes for column in settings.list_columns(table, *GRADE_ROLES)]
        groups = [
            column.name
            for column in unassigned
            if column is not name_column and _is_group_column(column, grade_sets, rows_by_file.values())
        ]
        settings = settings.assign_role(groups[:1], ColumnRole.GROUP)
    return LabelTable(table, settings, rows_by_file, ids_by_file)


def _match_rows(column: TableColumn, file_by_alias: Mapping[str, str]) -> dict[str, list[int]]:
    """Return the rows whose cell names each file. The longest match wins, and an ambiguous one matches nothing."""
    rows_by_cell = defaultdict(list)
    for row, cell in enumerate(column.get_texts().to_pylist()):
        rows_by_cell[unicodedata.normalize("NFC", cell or "").replace("\\", "/").lower()].append(row)
    candidates = defaultdict(list)
    for cell, rows in rows_by_cell.items():
        parts = cell.split("/")
        for start in range(len(parts)):
            if name := file_by_alias.get("/".join(parts[start:])):
                candidates[name].append((len(parts) - start, rows))
                break
    rankings = {name: sorted(matches, reverse=True) for name, matches in candidates.items()}
    return {name: ranks[0][1] for name, ranks in rankings.items() if len(ranks) == 1 or ranks[0][0] > ranks[1][0]}


def _is_group_column(column: TableColumn, grade_sets: Sequence[Ints], row_lists: Collection[Sequence[int]]) -> bool:
    """Return whether `column` names the objects or lots that several pictures share."""
    rows = np.array([file_rows[0] for file_rows in row_lists])
    codes = column.to_labels().codes[rows]
    group_count = len(np.unique(codes[codes >= 0]))
    if not _MIN_IDENTIFIER_GROUPS <= group_count < np.count_nonzero(codes >= 0):
        return False
    if column.kind == "text" and group_count >= _MIN_TEXT_GROUPS:
        return True
    is_numeric = column.kind == "number" and not column.list_number_errors()
    values = column.to_numbers()[rows] if is_numeric else column.get_texts().take(rows)
    return detect_identifier(column.name, column.unit, values, [grades[rows] for grades in grade_sets]) is not None
