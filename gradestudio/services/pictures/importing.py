"""Import of a directory of pictures into a project, as one undoable change."""

from collections.abc import Mapping, Sequence
from copy import replace
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from gradestudio.core.arrays import Floats
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr, trn
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskCancelledError, TaskContext
from gradestudio.project import Change, Column, Project, Snapshot
from gradestudio.project.records.core import Role
from gradestudio.project.records.pictures import get_picture_settings, has_picture
from gradestudio.services.importing import ImportSettings, plan_import
from gradestudio.services.importing.column_names import make_unique_column_name
from gradestudio.services.importing.plan import EMPTY_SNAPSHOT
from gradestudio.services.importing.writing import write_plan
from gradestudio.services.pictures.codec import DEFAULT_MAX_SIDE
from gradestudio.services.pictures.directory import PictureDirectory, PictureFile, match_files
from gradestudio.services.pictures.features import (
    get_picture_feature_columns,
    map_in_parallel,
    put_picture_settings,
    write_features,
)
from gradestudio.services.pictures.labels import LabelTable, build_subdirectory_labels
from gradestudio.services.pictures.loading import has_mostly_trays, list_object_ids, load_file
from gradestudio.services.pictures.stored_embeddings import clear_embeddings
from gradestudio.tables import Table

MAX_SIDE_CHOICES = (DEFAULT_MAX_SIDE, 4096, 8192)
_MAX_LISTED_ERRORS = 5
_FILES_PER_BATCH = 8


class InvalidPicturesError(DataError):
    """Some files are unusable, and `PictureImportOptions.skip_invalid` is not set."""


@dataclass(frozen=True)
class PictureImportOptions:
    add_samples: bool = False
    """Whether an unmatched file becomes a new sample. Always true for an empty project."""
    replace: bool = False
    import_grades: bool = False
    """Whether the name of each subdirectory is the grade of its pictures."""
    labels: LabelTable | None = None
    """The table that grades the pictures, unless `import_grades` is set."""
    order: tuple[str, ...] | None = None
    attribute: str | None = None
    extract_features: bool = True
    split_objects: bool = False
    """Whether each object in a picture becomes a new sample."""
    max_side: int = DEFAULT_MAX_SIDE
    skip_invalid: bool = False


class PictureEntry(NamedTuple):
    """The planned treatment of one picture file."""

    file: PictureFile
    id: str
    """The sample id, or the prefix of its objects' ids; empty if the file is skipped."""
    row: int
    """The sample's row in the snapshot, or -1 for a new sample."""
    is_stored: bool
    """False if the file is skipped or the sample keeps its existing picture."""


@dataclass(frozen=True, eq=False)
class PictureImportPlan:
    directory: PictureDirectory
    entries: tuple[PictureEntry, ...]
    ids_without_picture: Sequence[str]
    """The ids of the project's samples that will still have no picture."""
    occupied_count: int
    """The number of files whose sample already has a picture."""
    options: PictureImportOptions
    object_counts: Mapping[str, int] = field(default_factory=dict)
    """After an import with `split_objects`, the number of whole objects by file name."""
    cut_count: int = 0
    """The number of objects that the edges of those files cut."""
    pending_count: int = 0
    """The number of files that a cancelled import did not reach."""
    has_unsplit_trays: bool = False
    """Whether the files show many objects each, but are planned as one sample each. See `detect_unsplit_trays`."""

    @property
    def stored_entries(self) -> list[PictureEntry]:
        return [entry for entry in self.entries if entry.is_stored]

    @property
    def added_count(self) -> int:
        return sum(entry.row < 0 for entry in self.stored_entries)

    @property
    def errors(self) -> list[str]:
        return [entry.file.error for entry in self.entries if entry.file.error]

    @property
    def unmatched_names(self) -> list[str]:
        return [entry.file.name for entry in self.entries if not (entry.id or entry.file.error)]

    def list_sample_ids(self, entry: PictureEntry) -> list[str]:
        """Return the ids of the samples of `entry`. Until a tray is split, its first object represents it."""
        if self.options.split_objects:
            return list_object_ids(entry.id, self.object_counts.get(entry.file.name, int(entry.is_stored)))
        return [entry.id] if entry.id else []

    def build_grade_table(self) -> tuple[Table, ImportSettings] | None:
        """Return the labels of the planned samples and the settings to import them, or None if there are none."""
        options = self.options
        if not (labels := build_subdirectory_labels(self.directory) if options.import_grades else options.labels):
            return None
        ids_by_file = {entry.file.name: self.list_sample_ids(entry) for entry in self.entries}
        table, settings = labels.build_sample_table(ids_by_file)
        settings = replace(settings, order=options.order, attribute=options.attribute, replace=options.replace)
        return (table, settings) if table.row_count else None


def plan_pictures(
    directory: PictureDirectory, snapshot: Snapshot | None, options: PictureImportOptions
) -> PictureImportPlan:
    base_snapshot = snapshot or EMPTY_SNAPSHOT
    if options.split_objects:
        return _plan_trays(directory, base_snapshot, options)
    if options.labels and not options.import_grades:
        directory = _apply_label_ids(directory, options.labels.ids_by_file)
    rows, picture_mask = match_files(directory, base_snapshot), has_picture(base_snapshot)
    default_ids = pa.array([file.aliases[0] for file in directory.files], pa.string())
    is_id_unused = base_snapshot.find_rows(default_ids) < 0
    entries, occupied_count = [], 0
    for file, row, is_unused in zip(directory.files, rows.tolist(), is_id_unused, strict=True):
        if file.error or (row < 0 and not (is_unused and (options.add_samples or not base_snapshot.sample_count))):
            entries.append(PictureEntry(file, "", -1, False))
        elif row < 0:
            entries.append(PictureEntry(file, file.aliases[0], row, True))
        else:
            is_stored = options.replace or not picture_mask[row]
            entries.append(PictureEntry(file, base_snapshot.ids[row].as_py(), row, is_stored))
            occupied_count += int(picture_mask[row])
            picture_mask[row] = True
    ids_without_picture = base_snapshot.ids.filter(~picture_mask).to_pylist()
    return PictureImportPlan(directory, tuple(entries), ids_without_picture, occupied_count, options)


def detect_unsplit_trays(plan: PictureImportPlan, snapshot: Snapshot | None, context: TaskContext) -> PictureImportPlan:
    """Return `plan` with `has_unsplit_trays`, which needs to decode a few files."""
    if plan.options.split_objects:
        return plan
    mask = get_picture_settings(snapshot or EMPTY_SNAPSHOT).processing.mask
    files = [entry.file for entry in plan.stored_entries]
    return replace(plan, has_unsplit_trays=has_mostly_trays(files, mask, context))


def _apply_label_ids(directory: PictureDirectory, ids_by_file: Mapping[str, str]) -> PictureDirectory:
    """Make each id the first alias of its file, and remove it from the aliases of other files."""
    used_ids = {sample_id.lower() for sample_id in ids_by_file.values()}
    files = []
    for file in directory.files:
        own_ids = [ids_by_file[file.name]] if file.name in ids_by_file else []
        aliases = (*own_ids, *(alias for alias in file.aliases if alias.lower() not in used_ids))
        files.append(replace(file, aliases=aliases or file.aliases))
    return replace(directory, files=tuple(files))


def _plan_trays(directory: PictureDirectory, snapshot: Snapshot, options: PictureImportOptions) -> PictureImportPlan:
    """Plan to split each new photo. None is replaced: its objects could be renumbered, and get others' votes."""
    column = _find_tray_column(snapshot)
    imported_names = set(snapshot.encode_column(column)[1] if column else ())
    entries = (
        PictureEntry(
            file, "" if file.error else file.aliases[0], -1, not file.error and imported_names.isdisjoint(file.aliases)
        )
        for file in directory.files
    )
    return PictureImportPlan(directory, tuple(entries), (), 0, options)


def _find_tray_column(snapshot: Snapshot) -> Column | None:
    return snapshot.find_record(Column, get_picture_settings(snapshot).tray_column or 0)


class _StoredFile(NamedTuple):
    hashes: list[str]
    features: list[Floats]


def import_pictures(
    project: Project, directory: PictureDirectory, options: PictureImportOptions, context: TaskContext = DEFAULT_CONTEXT
) -> PictureImportPlan:
    """Import the pictures in `directory`, and return the executed plan.

    If the project already has picture features, they are also extracted from the new pictures. A cancelled import
    commits the files that it has finished, and counts the others in `pending_count`.
    """
    with project.begin_change(tr("Import {file}", file=directory.name)) as change:
        plan = plan_pictures(directory, change.before, options)
        _check_picture_errors(plan.errors, options)
        if grade_table := plan.build_grade_table():  # validate the grades before the slow decoding
            plan_import(*grade_table, change.before)
        plan, stored_files = _store_files(change, detect_unsplit_trays(plan, change.before, context), context)
        if plan.errors and not any(entry.id for entry in plan.entries):
            raise DataError(format_picture_errors(plan.errors))
        _write_samples(change, plan, stored_files)
    return plan


def _store_files(
    change: Change, plan: PictureImportPlan, context: TaskContext
) -> tuple[PictureImportPlan, dict[str, _StoredFile]]:
    """Store the pictures as blobs. Return `plan` without the files that failed or were not reached, and the others."""
    options, entries = plan.options, plan.stored_entries
    should_measure = options.extract_features or bool(get_picture_feature_columns(change.before))
    processing = replace(get_picture_settings(change.before).processing, splits_objects=options.split_objects)
    load = partial(load_file, options.max_side, processing, should_measure)
    stored_files, errors, cut_count = {}, {}, 0
    context.report_progress(0, tr("Measuring the pictures") if should_measure else tr("Reading the pictures"))
    try:
        batch_size = 1 if options.split_objects else _FILES_PER_BATCH
        for index, loaded in map_in_parallel(load, len(entries), lambda i: entries[i].file, context, batch_size):
            name = entries[index].file.name
            if loaded.error:
                _check_picture_errors([loaded.error], options)
                errors[name] = loaded.error
            else:
                stored_files[name] = _StoredFile([*map(change.add_blob, loaded.pictures)], loaded.features)
                cut_count += loaded.cut_count
    except TaskCancelledError, KeyboardInterrupt:
        if not stored_files:
            raise
    finished_entries, ids_without_picture = [], list(plan.ids_without_picture)
    had_picture = has_picture(change.before)
    for entry in plan.entries:
        if not entry.is_stored or entry.file.name in stored_files:
            finished_entries.append(entry)
        elif error := errors.get(entry.file.name):
            finished_entries.append(PictureEntry(replace(entry.file, error=error), "", -1, False))
            ids_without_picture += [entry.id] if entry.row >= 0 and not had_picture[entry.row] else []
    finished_plan = replace(
        plan,
        entries=tuple(finished_entries),
        ids_without_picture=ids_without_picture,
        object_counts={name: len(file.hashes) for name, file in stored_files.items() if options.split_objects},
        cut_count=cut_count,
        pending_count=len(plan.entries) - len(finished_entries),
    )
    return finished_plan, stored_files


def format_picture_errors(errors: Sequence[str]) -> str:
    summary = trn("{n} picture cannot be used.", "{n} pictures cannot be used.", len(errors))
    return " ".join([summary, *errors[:_MAX_LISTED_ERRORS], "…" * (len(errors) > _MAX_LISTED_ERRORS)]).strip()


def _check_picture_errors(errors: Sequence[str], options: PictureImportOptions) -> None:
    if errors and not options.skip_invalid:
        raise InvalidPicturesError(format_picture_errors(errors))


def _write_samples(change: Change, plan: PictureImportPlan, stored_files: Mapping[str, _StoredFile]) -> None:
    """Add the new samples, and write their labels, pictures, features and trays."""
    snapshot, entries = change.before, plan.stored_entries
    ids = [sample_id for entry in entries for sample_id in plan.list_sample_ids(entry)]
    rows = snapshot.find_rows(pa.array(ids, pa.string()))
    key_by_id = {ids[index]: int(snapshot.keys[rows[index]]) for index in np.flatnonzero(rows >= 0)}
    if plan.options.split_objects and key_by_id:
        raise DataError(tr("The project already has a sample “{id}”. Rename the photo.", id=next(iter(key_by_id))))
    column_names = [column.name for column in snapshot.list_records(Column)]
    if grade_table := plan.build_grade_table():
        table_plan = plan_import(*grade_table, snapshot)
        key_by_id |= zip(table_plan.samples.ids.to_pylist(), write_plan(change, table_plan).tolist(), strict=True)
        column_names += [column.name for column in grade_table[0].columns]
    if not ids:
        return
    if new_ids := [sample_id for sample_id in ids if sample_id not in key_by_id]:
        key_by_id |= zip(new_ids, change.add_samples(pa.array(new_ids, pa.string())).tolist(), strict=True)
    keys = np.array([key_by_id[sample_id] for sample_id in ids], np.int32)

    def write_texts(column: Column | None, name: str, role: Role, texts: list[str]) -> Column:
        if column is None:
            return change.add_column(make_unique_column_name(name, column_names), role, keys, pa.array(texts))
        change.write_column(column, keys, pa.array(texts))
        return column

    files = [stored_files[entry.file.name] for entry in entries]
    picture_column = next(iter(snapshot.list_columns("picture")), None)
    write_texts(picture_column, "picture", "picture", [digest for file in files for digest in file.hashes])
    clear_embeddings(change, keys)
    if plan.options.split_objects:
        tray_names = [entry.id for entry in entries for _ in plan.list_sample_ids(entry)]
        tray_column, settings = (
            write_texts(_find_tray_column(snapshot), "tray", "group", tray_names),
            get_picture_settings(snapshot),
        )
        processing = replace(settings.processing, splits_objects=True)
        put_picture_settings(change, replace(settings, processing=processing, tray_column=tray_column.key))
    elif plan.has_unsplit_trays and len(entries) >= np.count_nonzero(has_picture(snapshot)):
        settings = get_picture_settings(snapshot)
        put_picture_settings(change, replace(settings, processing=replace(settings.processing, has_many_objects=True)))
    if features := [row for file in files for row in file.features]:
        write_features(change, keys, np.array(features), add_columns=not get_picture_feature_columns(snapshot))
