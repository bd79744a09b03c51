"""The `metrics` and `compare` commands."""

from argparse import ArgumentParser, Namespace

from gradestudio.cli import common
from gradestudio.core.errors import UserError
from gradestudio.methods.classifiers.registry import CLASSIFIERS
from gradestudio.services.comparison.batch import run_batch
from gradestudio.services.metrics.scoring import build_metric_columns, score_predictions
from gradestudio.services.scripting.comparison import prepare_comparison
from gradestudio.services.scripting.configs import ConfigRequest
from gradestudio.services.training.duration import LONG_TRAINING_SECONDS, describe_duration


def define_metrics(parser: ArgumentParser) -> None:
    common.add_table_arguments(parser)
    parser.add_argument("--actual", required=True, metavar="COL")
    parser.add_argument("--predicted", required=True, metavar="COL")
    parser.add_argument("--order", type=common.parse_comma_list, metavar="BEST,...,WORST")
    parser.add_argument("--beta", type=float, default=1.0, help="recall's weight in F (default 1)")
    parser.set_defaults(run=_run_metrics)


def _run_metrics(options: Namespace) -> None:
    with common.show_progress() as context:
        table = common.read_input_table(options, context)
    matrix = score_predictions(table, options.actual, options.predicted, options.order)
    columns = build_metric_columns(matrix, options.beta)
    common.print_messages(*table.notices, *matrix.notes)
    common.print_csv(columns)


def define_compare(parser: ArgumentParser) -> None:
    common.add_project_arguments(parser)
    common.add_truth_argument(parser)
    common.add_preprocessing_argument(parser)
    parser.add_argument("--model", action="append", metavar="NAME", help="repeatable: " + ", ".join(CLASSIFIERS))
    parser.add_argument("--folds", type=int, default=5, metavar="N")
    parser.add_argument("--repeats", type=int, default=1, metavar="N")
    parser.add_argument("--lots", metavar="COL", help="keep each of this column's lots in one fold")
    parser.set_defaults(run=_run_compare)


def _run_compare(options: Namespace) -> None:
    snapshot = common.load_training_snapshot(options)
    request = ConfigRequest(
        attribute=options.attribute, truth=options.truth, seed=options.seed, preprocessing=options.preprocess
    )
    runner, configs = prepare_comparison(snapshot, request, options.model, options.folds, options.repeats, options.lots)
    if runner.runtime_estimate.seconds:  # If every model is rejected, the final error gives the reasons.
        common.print_messages(*runner.runtime_estimate.rejections.values())
        if (seconds := runner.runtime_estimate.compute_total_seconds(configs)) > LONG_TRAINING_SECONDS:
            common.print_messages(describe_duration(seconds))
    with common.show_progress() as context:
        result = run_batch(runner, configs, context)
    if result.columns:
        common.print_messages(*result.notes, result.headline)
        common.print_csv(result.columns)
    if result.failures:
        raise UserError(" ".join(result.failures))
