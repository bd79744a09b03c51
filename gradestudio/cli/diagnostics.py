"""The `diagnose`, `exclude` and `correct` commands."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from gradestudio.cli import common
from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.project import Project
from gradestudio.project.records.training import ValidationConfig
from gradestudio.services.diagnostics.samples import diagnose_samples
from gradestudio.services.diagnostics.spectrum import diagnose_pls, load_run_spectrum
from gradestudio.services.models.correction import correct_from_table
from gradestudio.services.models.model import load_model
from gradestudio.services.training.evaluation import evaluate_config
from gradestudio.services.training.exclusions import find_excluded_samples, set_excluded
from gradestudio.services.training.fitting import build_training_data, train_model
from gradestudio.services.training.splits import build_validation_split


def define_diagnose(parser: ArgumentParser) -> None:
    common.add_project_arguments(parser)
    common.add_truth_argument(parser)
    common.add_preprocessing_argument(parser)
    parser.add_argument("--model", default="pls", metavar="NAME", help="default: pls")
    parser.add_argument("--table", choices=["fit", "samples", "components", "channels"], default="fit")
    parser.set_defaults(run=_run_diagnose)


def _run_diagnose(options: Namespace) -> None:
    with common.show_progress() as context:
        columns, messages = _build_diagnostics_table(options, context)
    common.print_messages(*messages)
    common.print_csv(columns)


def _build_diagnostics_table(options: Namespace, context: TaskContext) -> tuple[dict[str, Any], list[str]]:
    snapshot, spectrum = common.load_training_snapshot(options), None
    config = common.build_training_config(options.model, snapshot, options)
    if options.table != "fit":
        model = train_model(build_training_data(snapshot, config), config, context.create_subtask(0, 0.2))
        spectrum = load_run_spectrum(snapshot, config, model.card.model_weights)
    messages = [spectrum.describe_preprocessing()] if spectrum else []
    if options.table in ("components", "channels"):
        if spectrum is None:
            raise UserError(tr("This table needs a spectrum, and the features include none."))
        pls = diagnose_pls(spectrum, context)
        is_curve = options.table == "components"
        columns = pls.build_component_columns() if is_curve else pls.build_channel_columns(pls.best_component_count)
        return columns, [*messages, pls.describe_components()]
    split = build_validation_split(snapshot, config, ValidationConfig(seed=config.seed))
    evaluation = evaluate_config(split, config, context.create_subtask(0.2, 1))
    messages += [evaluation.describe_provenance(), *evaluation.metadata.notes]
    if options.table == "samples":
        return diagnose_samples(snapshot, config, evaluation, spectrum, context).to_columns(), messages
    if (metrics := evaluation.regression_metrics) is None:
        raise UserError(tr("This model predicts grades, not values."))
    return {name: [value] for name, value in metrics._asdict().items()}, messages


def define_exclude(parser: ArgumentParser) -> None:
    parser.add_argument("project", type=Path, metavar="PROJECT")
    parser.add_argument("ids", nargs="*", metavar="ID", help="without any, only list the excluded samples")
    parser.add_argument("--include", action="store_true", help="include these samples again")
    parser.set_defaults(run=_run_exclude)


def _run_exclude(options: Namespace) -> None:
    with Project.open_file(options.project) as project:
        rows = project.snapshot.find_rows(pa.array(options.ids, pa.string()))
        if (rows < 0).any():
            raise UserError(tr("There is no sample “{id}”.", id=options.ids[rows.argmin()]))
        if len(rows):
            set_excluded(project, project.snapshot.keys[rows], not options.include)
        common.print_csv({"id": project.snapshot.ids.take(np.flatnonzero(find_excluded_samples(project.snapshot)))})


def define_correct(parser: ArgumentParser) -> None:
    parser.add_argument("model", type=Path, metavar="MODEL")
    common.add_table_arguments(parser)
    common.add_output_arguments(parser, "OUT")
    parser.add_argument("--reference", metavar="COL", help="the standards' values; default: the model's attribute")
    parser.set_defaults(run=_run_correct)


def _run_correct(options: Namespace) -> None:
    output = common.validate_output_path(options)
    if output.exists() and options.table.exists() and output.samefile(options.table):
        raise UserError(tr("{file} already exists. Choose another name.", file=output))
    model = load_model(options.model)
    with common.show_progress() as context:
        table = common.read_input_table(options, context)
        correction = correct_from_table(model, table, options.reference)
    correction.model.save(output, replace=options.replace)
    common.print_messages(*table.notices, *correction.messages, tr("Saved {file}.", file=output))
    common.print_csv(
        {
            "id": correction.ids,
            "reference": correction.reference,
            "uncorrected": correction.uncorrected,
            "corrected": correction.corrected,
        }
    )
