"""The `select` command, which searches for the smallest sufficient feature subset."""

from argparse import ArgumentParser, Namespace
from copy import replace

from gradestudio.cli import common
from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr, trn
from gradestudio.methods.selection.spec import DEFAULT_SELECTION_MODEL, SEARCH_METHODS
from gradestudio.project import Snapshot
from gradestudio.project.records.training import SelectionConfig
from gradestudio.services.selection.feature_summary import summarize_features
from gradestudio.services.selection.search import PreparedSearch, get_feature_costs


def define_select(parser: ArgumentParser) -> None:
    common.add_project_arguments(parser)
    common.add_truth_argument(parser)
    common.add_preprocessing_argument(parser)
    parser.add_argument("--method", choices=SEARCH_METHODS, default="exact")
    parser.add_argument(
        "--model", default=DEFAULT_SELECTION_MODEL, metavar="NAME", help=f"default: {DEFAULT_SELECTION_MODEL}"
    )
    parser.add_argument("--max-size", type=int, metavar="N", help="the largest subset")
    for option, description in (("--force", "in every subset"), ("--ban", "in no subset")):
        parser.add_argument(
            option,
            type=common.parse_comma_list,
            action="extend",
            default=[],
            metavar="COL,COL",
            help=f"features that are {description}",
        )
    parser.add_argument("--no-floating", action="store_true", help="take no steps back")
    parser.add_argument("--by-cost", action="store_true", help="forward: most gain for its cost")
    parser.set_defaults(run=_run_select)


def _run_select(options: Namespace) -> None:
    snapshot = common.load_training_snapshot(options)
    selection_config = SelectionConfig(
        method=options.method,
        forced=_resolve_feature_keys(snapshot, options.force),
        banned=_resolve_feature_keys(snapshot, options.ban),
        max_size=options.max_size,
        floating=not options.no_floating,
        costs=get_feature_costs(snapshot) if options.by_cost else None,
    )
    config = common.build_training_config(options.model, snapshot, options)
    settings = summarize_features(snapshot, config).get_default_settings(config.model)
    config = replace(config, settings=settings, selection_config=selection_config)
    prepared_search = PreparedSearch.from_snapshot(snapshot, config)
    if warning := prepared_search.format_duration_warning():
        common.print_messages(warning)
    with common.show_progress() as context:
        result = prepared_search.run(context)
    curve, score = result.curve, result.curve.recommended_accuracy
    common.print_messages(
        *result.metadata.notes,
        trn(
            "Recommended: {n} feature. Choosing subset and size inside folds scores {accuracy}.",
            "Recommended: {n} features. Choosing subset and size inside folds scores {accuracy}.",
            curve.recommended_size,
            accuracy=f"{score.value:.3f} ({score.low:.3f}-{score.high:.3f}, effective n = {score.n})",
        ),
    )
    if not curve.is_better_than_majority:
        common.print_messages(tr("That is not clearly better than always predicting the majority grade."))
    if curve.full_accuracy.value > score.high:
        accuracy = f"{curve.full_accuracy.value:.3f}"
        common.print_messages(tr("All features together score clearly more: {accuracy}.", accuracy=accuracy))
    common.print_csv(result.to_columns(snapshot))


def _resolve_feature_keys(snapshot: Snapshot, names: list[str]) -> tuple[int, ...]:
    keys = {column.name: column.key for column in snapshot.features}
    for name in names:
        if name not in keys:
            raise UserError(tr("There is no feature “{name}”.", name=name))
    return tuple(keys[name] for name in names)
