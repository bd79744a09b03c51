"""User-facing text that describes a picture import."""

from typing import Literal

from gradestudio.core.i18n import tr, trn
from gradestudio.services.importing.roles import GRADE_ROLES, ColumnRole
from gradestudio.services.pictures.importing import PictureEntry, PictureImportPlan
from gradestudio.services.pictures.labels import LabelTable
from gradestudio.tables.text import format_name_list

type PictureOutcome = Literal["added", "matched", "kept", "unmatched", "refused"]


def classify_entry(entry: PictureEntry) -> PictureOutcome:
    if entry.file.error:
        return "refused"
    if not entry.id:
        return "unmatched"
    if not entry.is_stored:
        return "kept"
    return "added" if entry.row < 0 else "matched"


def format_entry_outcome(entry: PictureEntry, splits_objects: bool) -> str:
    return {
        "added": tr("One sample for each object") if splits_objects else tr("A new sample"),
        "matched": tr("Matched"),
        "kept": tr("Already imported") if splits_objects else tr("The sample keeps its picture"),
        "unmatched": tr("Matches no sample"),
        "refused": tr("Refused"),
    }[classify_entry(entry)]


def summarize_picture_plan(plan: PictureImportPlan) -> str:
    added_count, name = plan.added_count, plan.directory.name
    matched_count = len(plan.stored_entries) - added_count
    sentences = []
    if added_count and plan.options.split_objects:
        return trn(
            "{folder} adds the objects of {n} photo.",
            "{folder} adds the objects of {n} photos.",
            added_count,
            folder=name,
        )
    if added_count:
        sentences.append(trn("{folder} adds {n} sample.", "{folder} adds {n} samples.", added_count, folder=name))
    if matched_count:
        sentences.append(
            trn(
                "{n} sample of the project gets its picture.",
                "{n} samples of the project get their pictures.",
                matched_count,
            )
        )
    return " ".join(sentences) or tr("{folder} adds no picture.", folder=name)


def list_import_results(plan: PictureImportPlan) -> list[str]:
    """Return the sentences on what only the executed `plan` knows: objects found, and files not reached."""
    sentences = []
    if plan.object_counts:
        sentences.append(trn("Found {n} object.", "Found {n} objects.", sum(plan.object_counts.values())))
    if plan.cut_count:
        sentences.append(format_cut_notice(plan.cut_count))
    if plan.pending_count:
        sentences.append(
            trn(
                "The import was cancelled, and what was done is kept. Import the folder again to add {n} more file.",
                "The import was cancelled, and what was done is kept. Import the folder again to add {n} more files.",
                plan.pending_count,
            )
        )
    return sentences


def format_cut_notice(count: int) -> str:
    return trn("{n} object that the edge cuts is left out.", "{n} objects that the edge cuts are left out.", count)


def _list_label_notices(plan: PictureImportPlan, labels: LabelTable) -> list[str]:
    sentences, table_name = [], labels.table.name
    if names := labels.list_column_names(*GRADE_ROLES):
        sentences.append(tr("The grades come from {names} in {file}.", names=format_name_list(names), file=table_name))
    if names := labels.list_column_names(ColumnRole.GROUP):
        sentences.append(tr("Pictures with the same {names} share a fold in testing.", names=format_name_list(names)))
    if names := labels.list_column_names(ColumnRole.NOTE):
        sentences.append(tr("Kept as notes, and not learned from: {names}.", names=format_name_list(names)))
    if names := [entry.file.name for entry in plan.entries if entry.id and entry.file.name not in labels.rows_by_file]:
        sentences.append(
            trn(
                "{n} picture has no row in {file}: {names}.",
                "{n} pictures have no row in {file}: {names}.",
                len(names),
                file=table_name,
                names=format_name_list(names),
            )
        )
    if row_count := labels.table.row_count - sum(map(len, labels.rows_by_file.values())):
        sentences.append(
            trn(
                "{n} row of {file} has no picture, and is left out.",
                "{n} rows of {file} have no picture, and are left out.",
                row_count,
                file=table_name,
            )
        )
    return sentences


def list_picture_notices(plan: PictureImportPlan) -> list[str]:
    sentences = plan.errors
    if plan.has_unsplit_trays:
        sentences.append(tr("Each picture shows many objects, but is one sample unless imported as a tray."))
    if files := plan.unmatched_names:
        sentences.append(
            trn(
                "{n} file matches no sample: {names}.",
                "{n} files match no sample: {names}.",
                len(files),
                names=format_name_list(files),
            )
        )
    if ids := plan.ids_without_picture:
        sentences.append(
            trn(
                "{n} sample has no picture: {names}.",
                "{n} samples have no picture: {names}.",
                len(ids),
                names=format_name_list(ids),
            )
        )
    labels = None if plan.options.import_grades else plan.options.labels
    if labels:
        sentences += _list_label_notices(plan, labels)
    if other_files := [name for name in plan.directory.other_files if not labels or name != labels.table.name]:
        sentences.append(
            trn(
                "{n} file is no picture: {names}.",
                "{n} files are no pictures: {names}.",
                len(other_files),
                names=format_name_list(other_files),
            )
        )
    return sentences
