"""The `pictures` command, which imports a directory of pictures and extracts their features."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from pathlib import Path

import msgspec

from gradestudio.cli.common import add_seed_argument, parse_comma_list, print_csv, print_messages, show_progress
from gradestudio.core.errors import DataError, UserError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.pictures.mask_settings import MaskSettings
from gradestudio.project import Project, Snapshot
from gradestudio.project.records.pictures import get_picture_settings
from gradestudio.services.importing import ColumnRole, GradeOrderRequiredError, ValueConflictError
from gradestudio.services.importing.writing import open_import_target
from gradestudio.services.pictures.backbone import download_backbone
from gradestudio.services.pictures.directory import PictureDirectory, scan_picture_directory
from gradestudio.services.pictures.features import measure_stored_pictures, store_features
from gradestudio.services.pictures.importing import (
    MAX_SIDE_CHOICES,
    InvalidPicturesError,
    PictureImportOptions,
    PictureImportPlan,
    import_pictures,
)
from gradestudio.services.pictures.labels import LabelTable, find_label_table, read_label_table
from gradestudio.services.pictures.stored_embeddings import embed_stored_pictures, format_embedding_failure
from gradestudio.services.pictures.text import classify_entry, list_import_results, list_picture_notices
from gradestudio.services.training.embeddings import find_embedding_block


def define_pictures(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, nargs="?", metavar="FOLDER")
    parser.add_argument("project", type=Path, metavar="PROJECT")
    for flag, help_text in {
        "--no-labels": "do not read a label table beside the pictures",
        "--add": "files that match no sample become new samples",
        "--grades": "each subfolder's name is the grade of its pictures",
        "--replace": "let the folder change stored pictures and grades",
        "--skip-bad": "leave out damaged and oversized files",
    }.items():
        parser.add_argument(flag, action="store_true", help=help_text)
    for flag, help_text in {
        "--features": "measure colour, size, shape and texture (the default); needs no FOLDER",
        "--embed": "add the pretrained embedding, downloading its backbone once (88 MB); needs no FOLDER",
        "--split-objects": "make one sample of each object in a picture; default: as before in this project",
    }.items():
        parser.add_argument(flag, action=BooleanOptionalAction, help=help_text)
    parser.add_argument("--labels", type=Path, metavar="TABLE", help="default: a table beside the pictures")
    parser.add_argument("--grade", metavar="COL", help="the label table's column of grades")
    parser.add_argument("--group", metavar="COL", help="its column of objects or lots, which share a fold")
    parser.add_argument(
        "--mask",
        type=parse_comma_list,
        metavar="NAME=VALUE,...",
        help=f"measure all pictures with a new mask; needs no FOLDER: {', '.join(MaskSettings.__struct_fields__)}",
    )
    parser.add_argument("--order", type=parse_comma_list, metavar="BEST,...,WORST")
    parser.add_argument("--attribute", metavar="NAME", help="what the grades are about")
    parser.add_argument(
        "--side", type=int, choices=MAX_SIDE_CHOICES, default=MAX_SIDE_CHOICES[0], help="the most pixels kept a side"
    )
    add_seed_argument(parser)
    parser.set_defaults(run=_run_pictures)


def _run_pictures(options: Namespace) -> None:
    path, plan = options.project, None
    if not (options.folder or options.features or options.mask or options.embed):
        raise DataError(tr("Name a folder of pictures and a project, or add --features or --embed."))
    if not options.folder and (options.split_objects or options.labels or options.grades):
        raise DataError(tr("Name the folder of pictures to import."))
    if sum(map(bool, (options.grades, options.labels, options.no_labels))) > 1:
        raise DataError(tr("Use only one of --grades, --labels and --no-labels."))
    if options.embed:
        with show_progress() as context:
            download_backbone(context)
    with show_progress() as context, open_import_target(path) if options.folder else Project.open_file(path) as project:
        mask = options.mask and _parse_mask(options.mask, get_picture_settings(project.snapshot).processing.mask)
        if options.folder:
            plan = _import_directory(project, options, context)
        if (options.features or mask) and not (plan and plan.pending_count):
            store_features(project, measure_stored_pictures(project, context, new_mask=mask or None))
        extends_embedding = options.embed is None and plan and find_embedding_block(project.snapshot)
    if (options.embed or extends_embedding) and not (plan and plan.pending_count):
        _embed_pictures(path, is_required=bool(options.embed))
    print_messages(*((*list_picture_notices(plan), *list_import_results(plan)) if plan else ()))
    rows = [
        (entry.file.name, sample_id, classify_entry(entry))
        for entry in (plan.entries if plan else ())
        for sample_id in (plan and plan.list_sample_ids(entry)) or [entry.id]
    ]
    print_csv({name: [row[index] for row in rows] for index, name in enumerate(("file", "id", "outcome"))})
    if plan and plan.pending_count:
        raise KeyboardInterrupt


def _embed_pictures(path: Path, is_required: bool) -> None:
    """Embed in a separate transaction, so that an interruption keeps the import."""
    with show_progress() as context, Project.open_file(path) as project:
        try:
            embed_stored_pictures(project, context)
        except UserError as error:
            if is_required:
                raise
            print_messages(format_embedding_failure(error))


def _parse_mask(assignments: list[str], mask: MaskSettings) -> MaskSettings:
    """Return `mask` with the NAME=VALUE `assignments` applied."""
    values = msgspec.structs.asdict(mask)
    for assignment in assignments:
        name, _, value = assignment.partition("=")
        if name not in values:
            raise DataError(tr("--mask has no setting “{name}”. It has {names}.", name=name, names=", ".join(values)))
        values[name] = value
    try:
        return msgspec.convert(values, MaskSettings, strict=False)
    except msgspec.ValidationError as error:
        raise DataError(tr("--mask has an invalid value: {cause}", cause=error)) from error


def _read_labels(
    snapshot: Snapshot, directory: PictureDirectory, options: Namespace, adds_samples: bool
) -> LabelTable | None:
    """Return the table of `--labels`, or the one beside the pictures unless the samples are already graded."""
    labels, is_requested = None, options.order or options.attribute or options.grade or options.group
    if options.labels:
        labels = read_label_table(options.labels, directory, snapshot)
    elif not (options.no_labels or options.grades) and (adds_samples or is_requested or not snapshot.attributes):
        labels, notices = find_label_table(options.folder, directory, snapshot)
        print_messages(*notices)
    if labels is None:
        if options.grade or options.group:
            raise DataError(tr("--grade and --group name columns of a label table. Add --labels."))
        if is_requested and not options.grades:
            raise DataError(tr("--order and --attribute need grades. Add --grades for subfolders, or --labels."))
        return None
    for name, role in (options.grade, ColumnRole.GRADE), (options.group, ColumnRole.GROUP):
        labels = labels if name is None else labels.assign_column(name, role)
    return labels


def _import_directory(project: Project, options: Namespace, context: TaskContext) -> PictureImportPlan:
    snapshot, directory = project.snapshot, scan_picture_directory(options.folder, context.create_subtask(0, 0.05))
    split_objects = options.split_objects
    if split_objects is None:
        split_objects = get_picture_settings(snapshot).processing.splits_objects
    import_options = PictureImportOptions(
        add_samples=options.add,
        replace=options.replace,
        import_grades=options.grades,
        labels=_read_labels(snapshot, directory, options, options.add or split_objects or not snapshot.sample_count),
        order=tuple(options.order) if options.order else None,
        attribute=options.attribute,
        extract_features=options.features is not False and not options.mask,
        split_objects=split_objects,
        max_side=options.side,
        skip_invalid=options.skip_bad,
    )
    try:
        plan = import_pictures(project, directory, import_options, context.create_subtask(0.05, 1))
    except InvalidPicturesError as error:
        advice = tr("Nothing was imported. Add --skip-bad to import the others.")
        raise DataError(f"{error} {advice}") from error
    except ValueConflictError as error:
        raise DataError(tr("{cause} Add --replace to allow it.", cause=error)) from error
    except GradeOrderRequiredError as error:
        raise DataError(tr("{cause} Use --order.", cause=error)) from error
    if not any(entry.id for entry in plan.entries):
        raise DataError(tr("No file is named after a sample. Add --add to make new samples."))
    return plan
