"""The `train` and `predict` commands."""

from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from pathlib import Path

from gradestudio.cli import common
from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr
from gradestudio.methods.classifiers.core.lazy_kernel import interpret_small_kernels
from gradestudio.methods.classifiers.registry import CLASSIFIERS
from gradestudio.services.models.model import Model, load_model
from gradestudio.services.models.prediction import grade_table
from gradestudio.services.pictures.directory import is_picture_source, scan_picture_directory


def define_train(parser: ArgumentParser) -> None:
    common.add_project_arguments(parser)
    common.add_output_arguments(parser, "MODEL")
    common.add_truth_argument(parser)
    common.add_preprocessing_argument(parser)
    parser.add_argument("--model", metavar="NAME", help="default: auto; " + ", ".join(CLASSIFIERS))
    parser.add_argument(
        "--run", dest="run_id", type=int, metavar="ID", help="repeat a run of the Matrix tab; other options override it"
    )
    parser.add_argument("--features", action="append", metavar="COL,COL", help="learn from these features only")
    parser.add_argument(
        "--set",
        type=_parse_setting_option,
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="a setting of the classifier, or epsilon:FEATURE[:GRADE]=VALUE; repeatable",
    )
    parser.add_argument(
        "--limit",
        action="append",
        default=[],
        metavar="GRADE[:WORSE]=SHARE",
        help="the most that a bin may hold of worse grades, or of WORSE and below",
    )
    parser.add_argument("--mix", action="append", default=[], metavar="GRADE=SHARE", help="what will come in")
    parser.add_argument(
        "--no-domain-check", action="store_true", help="grade even implausible samples; the model records this"
    )
    parser.set_defaults(run=_run_train, seed=None)


def _parse_setting_option(text: str) -> tuple[str, str]:
    name, _, value = text.rpartition("=")
    if not name.strip():
        raise ArgumentTypeError(tr("write NAME=VALUE, not {text}", text=text))
    return name.strip(), value.strip()


def _run_train(options: Namespace) -> None:
    from gradestudio.services.scripting.training import TrainingRequest, train_requested_model  # Not for `predict`.

    output = common.validate_output_path(options)
    snapshot = common.load_snapshot(options)
    feature_names = {column.name for column in snapshot.features}
    features = options.features and [
        name
        for argument in options.features
        for name in ([argument] if argument in feature_names else common.parse_comma_list(argument))
    ]
    request = TrainingRequest(
        attribute=options.attribute,
        model=options.model,
        truth=options.truth,
        seed=options.seed,
        preprocessing=options.preprocess,
        features=features,
        settings=dict(options.set),
        run_id=options.run_id,
        limits=options.limit,
        mix=options.mix,
        checks_domain=not options.no_domain_check,
    )
    with common.show_progress() as context:
        model, messages = train_requested_model(snapshot, request, context)
    model.save(output, replace=options.replace)
    common.print_messages(*messages)
    common.print_messages(tr("Saved {file}.", file=output))


def define_predict(parser: ArgumentParser) -> None:
    parser.add_argument("model", type=Path, metavar="MODEL")
    common.add_table_arguments(parser)
    parser.add_argument("--id", metavar="COL", help="default: a column named id, else 1, 2, ...")
    parser.add_argument(
        "--split-objects", action=BooleanOptionalAction, help="grade each object in a picture; default: as in training"
    )
    parser.add_argument("--overlay", type=Path, metavar="FOLDER", help="draw the objects' grades over each photo")
    parser.set_defaults(run=_run_predict)


def _predict_trays(model: Model, options: Namespace) -> None:
    # Picture code loads OpenCV, which a table does not need.
    from gradestudio.services.pictures.tray_drawing import write_tray_drawings
    from gradestudio.services.pictures.tray_grading import grade_trays

    with common.show_progress() as context:
        graded = grade_trays(model, scan_picture_directory(options.table), context)
    if options.overlay:
        write_tray_drawings(graded, options.overlay)
    common.print_messages(*graded.errors, *graded.table.warnings, graded.format_summary(), *graded.format_shares())
    common.print_csv(graded.to_columns())


def _run_predict(options: Namespace) -> None:
    model, split_objects = load_model(options.model), options.split_objects
    if split_objects is None:
        split_objects = model.card.picture_processing.splits_objects or options.overlay
    if split_objects and is_picture_source(options.table):
        _predict_trays(model, options)
        return
    if options.split_objects or options.overlay:
        raise UserError(tr("--split-objects and --overlay are for photos of trays."))
    with common.show_progress() as context:
        if is_picture_source(options.table):
            from gradestudio.services.pictures.prediction import grade_pictures, has_tray_error

            directory = scan_picture_directory(options.table)
            graded_table, notices = grade_pictures(model, directory, context, options.split_objects is None)
            if has_tray_error(directory.files, notices):
                notices.append(
                    tr("Add --split-objects to grade each object, or --no-split-objects for the whole photo.")
                )
        else:
            table = common.read_input_table(options, context.create_subtask(0, 0.4))
            with interpret_small_kernels():
                graded_table = grade_table(model, table, options.id, context.create_subtask(0.4, 1))
            notices = list(table.notices)
    common.print_messages(*notices, *graded_table.warnings)
    common.print_csv(graded_table.to_columns())
