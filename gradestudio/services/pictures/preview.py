"""Preview of a picture import, for the user to confirm."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from gradestudio.core.errors import DataError
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.project import Snapshot
from gradestudio.services.importing.preview import ImportPreview, preview_import
from gradestudio.services.importing.roles import GRADE_ROLES
from gradestudio.services.pictures.directory import PictureDirectory, PictureFile, match_files, scan_picture_directory
from gradestudio.services.pictures.features import get_picture_feature_columns
from gradestudio.services.pictures.importing import (
    PictureImportOptions,
    PictureImportPlan,
    detect_unsplit_trays,
    plan_pictures,
)
from gradestudio.services.pictures.labels import LabelTable, find_label_table
from gradestudio.services.pictures.loading import TrayPhoto, read_tray_photo
from gradestudio.services.pictures.text import format_entry_outcome, list_picture_notices


@dataclass(frozen=True, eq=False)
class PictureImportPreview:
    plan: PictureImportPlan
    grade_preview: ImportPreview | None
    """The preview of importing the labels, if there are any."""
    errors: tuple[str, ...]
    cells: list[list[str]]
    """The columns file, sample, outcome and optionally grade. Skipped files come first."""
    has_picture_features: bool
    """Whether the project has picture features, so that new pictures must be measured too."""
    notices: list[str]
    """The remarks on `plan` other than its errors."""

    @property
    def can_import(self) -> bool:
        has_changes = self.plan.stored_entries or (self.grade_preview and not self.grade_preview.is_noop)
        return bool(has_changes and not self.errors)


class OpenedDirectory(NamedTuple):
    directory: PictureDirectory
    matches_project: bool
    """Whether the pictures appear to belong to the open project."""
    labels: LabelTable | None
    label_notices: list[str]
    """Why the tables beside the pictures are unusable."""


def open_picture_directory(
    source: Path, snapshot: Snapshot | None, context: TaskContext = DEFAULT_CONTEXT
) -> OpenedDirectory:
    """Scan `source`, and look for its label table."""
    directory = scan_picture_directory(source, context.create_subtask(0, 0.9))
    matches_project = snapshot is not None and (
        not snapshot.sample_count
        or bool(snapshot.list_columns("picture"))
        or bool((match_files(directory, snapshot) >= 0).any())
    )
    labels = find_label_table(source, directory, snapshot if matches_project else None, context.create_subtask(0.9, 1))
    return OpenedDirectory(directory, matches_project, *labels)


def preview_tray(file: PictureFile, context: TaskContext = DEFAULT_CONTEXT) -> TrayPhoto:
    return read_tray_photo(file)


def preview_pictures(
    directory: PictureDirectory,
    snapshot: Snapshot | None,
    options: PictureImportOptions,
    context: TaskContext = DEFAULT_CONTEXT,
) -> PictureImportPreview:
    plan, grade_preview = detect_unsplit_trays(plan_pictures(directory, snapshot, options), snapshot, context), None
    errors: tuple[str, ...] = ()
    entries = sorted(plan.entries, key=lambda entry: bool(entry.id))
    cells = [
        [entry.file.name for entry in entries],
        [entry.id for entry in entries],
        [format_entry_outcome(entry, options.split_objects) for entry in entries],
    ]
    try:
        if grade_table := plan.build_grade_table():
            table, settings = grade_table
            for column in settings.list_columns(table, *GRADE_ROLES)[:1]:
                grade_by_id = dict(
                    zip(table.columns[0].get_texts().to_pylist(), column.get_texts().to_pylist(), strict=True)
                )
                first_ids = (next(iter(plan.list_sample_ids(entry)), None) for entry in entries)
                cells.append([grade_by_id.get(sample_id) or "" for sample_id in first_ids])
            grade_preview = preview_import(table, settings, snapshot, context)
            errors = grade_preview.errors
    except DataError as error:
        errors = (str(error),)
    has_picture_features = bool(snapshot and get_picture_feature_columns(snapshot))
    notices = list_picture_notices(plan)[len(plan.errors) :]
    return PictureImportPreview(plan, grade_preview, errors, cells, has_picture_features, notices)
