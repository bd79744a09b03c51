"""Edits of a score scale that regrade the runs of score models instead of making them stale."""

from dataclasses import replace

import msgspec
import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.i18n import tr
from gradestudio.methods.classifiers.registry.auto import TABLE_LANDMARKS
from gradestudio.methods.score_scale import ScoreScale, ValuePrediction
from gradestudio.project import Attribute, Project, Snapshot
from gradestudio.project.change import Change
from gradestudio.project.operations.score_scales import write_score_range
from gradestudio.project.records.training import TrainingConfig, TrainingRun
from gradestudio.services.consensus.labels import compute_pooled_scores, find_active_rulings
from gradestudio.services.consensus.rules import get_adopted_rule, resolve_rule
from gradestudio.services.training import runs
from gradestudio.services.training.evaluation import Evaluation
from gradestudio.services.training.fitting import build_training_data, validate_training_config
from gradestudio.services.training.score_targets import build_score_scale


def edit_score_scale(project: Project, key: int, /, **fields: object) -> None:
    """Replace `fields` of the `ScoreRange` of the attribute with `key`, and regrade its current score runs.

    Both are one undo step. A run stores no limits: they are proved again from its regraded out-of-fold predictions
    whenever its model is used.
    """
    with project.begin_change(tr("Change the scale")) as change:
        old_attribute = change.before.get_record(Attribute, key)
        attribute = write_score_range(change, key, **fields)
        if not change.is_data or attribute.is_intensity or "pooling" in fields:
            return
        for run in runs.list_runs(change.before, old_attribute):
            if not runs.is_stale(change.before, run):
                _regrade_run(project, change, run, attribute)


def _regrade_run(project: Project, change: Change, run: TrainingRun, attribute: Attribute) -> None:
    """Write `run` with the grades of `attribute`, unless that needs a new fit."""
    evaluation = runs.load_evaluation(project, run, probabilities=False)
    if evaluation.scores is None or not _are_grades_cut_from_scores(change.before, run, evaluation):
        return
    assert attribute.scores, f"attribute {attribute.name!r} has no score range"
    scale, actual = (
        build_score_scale(attribute.scores, evaluation.scores),
        attribute.to_grade_indices(evaluation.scores),
    )
    if np.ptp(actual) == 0:
        return
    model_digest, notes = "", [tr("The edges were moved after training.")]
    if evaluation.values is not None and not np.isnan(evaluation.values).any():
        config = _find_score_model_config(change.before, run)
        if config is None:
            return
        if config != run.config:
            run = msgspec.structs.replace(run, config=config, auto_weights={})
            notes.append(tr("Of the automatic blend, only its score model could follow. Train again for a new blend."))
        probabilities = scale.compute_probabilities(ValuePrediction(*np.moveaxis(evaluation.values, -1, 0)))
        if run.model and not (model_digest := _store_regraded_model(project, change, run, attribute, scale)):
            return
    elif run.config.model == runs.BASELINE_MODEL and not evaluation.metadata.lot:
        probabilities = _compute_baseline_probabilities(actual, evaluation.assignment, scale.n_grades)
    else:
        return
    # The last note then compares accuracies on the old grades.
    old_notes = evaluation.metadata.notes[: None if evaluation.metadata.ungrouped_accuracy is None else -1]
    metadata = msgspec.structs.replace(
        evaluation.metadata,
        grades=attribute.grade_names,
        ungrouped_accuracy=None,
        notes=tuple(dict.fromkeys([*old_notes, *notes])),
    )
    evaluation = replace(
        evaluation,
        metadata=metadata,
        actual=actual,
        predicted=probabilities.argmax(axis=-1),
        probabilities=probabilities.astype(np.float32),
    )
    digest = change.add_blob(evaluation.to_bytes())
    change.put_record(
        msgspec.structs.replace(run, revision=change.next_revision, evaluation=digest, model=model_digest)
    )


def _find_score_model_config(snapshot: Snapshot, run: TrainingRun) -> TrainingConfig | None:
    """Return the config that fits only the score model of `run`, or None if there is none or another run has it.

    Without a spectrum, `auto` blends a score model with classifiers, which cannot follow new edges.
    """
    config = run.config
    if config.model != "auto" or (data := build_training_data(snapshot, config).data).has_spectrum:
        return config
    if data.blocks or config.selection_config or not config.settings.get("blend", True):
        return None
    config = msgspec.structs.replace(config, model="kernel-ridge", settings={"landmarks": TABLE_LANDMARKS})
    return None if runs.find_run(snapshot, config, run.validation_config) else config


def _are_grades_cut_from_scores(snapshot: Snapshot, run: TrainingRun, evaluation: Evaluation) -> bool:
    """Return whether no ruling or consensus rule gives a sample of `evaluation` another grade than its score does."""
    if evaluation.metadata.truth == "reference":
        return True
    attribute = snapshot.get_record(Attribute, run.config.attribute)
    scores = compute_pooled_scores(snapshot, attribute)[np.searchsorted(snapshot.keys, evaluation.keys)]
    return (
        resolve_rule(attribute, get_adopted_rule(snapshot, attribute)).method in ("mean", "median")
        and not find_active_rulings(snapshot, attribute).records
        and evaluation.scores is not None
        and np.array_equal(scores, evaluation.scores)
    )


def _store_regraded_model(
    project: Project, change: Change, run: TrainingRun, attribute: Attribute, scale: ScoreScale
) -> str:
    """Return the blob digest of the model of `run` on `scale`, or "" if it cannot change its edges."""
    model = runs.load_run_model(project, run)
    if (predictor := model.predictor.with_score_scale(scale)) is None:
        return ""
    card = msgspec.structs.replace(model.card.with_score_scale(scale), grades=attribute.grade_names)
    if card.model != run.config.model:
        settings = validate_training_config(run.config)
        card = msgspec.structs.replace(card, model=run.config.model, settings=settings, model_weights={})
    return change.add_blob(replace(model, card=card, predictor=predictor).to_bytes())


def _compute_baseline_probabilities(actual: Ints, assignment: Ints, n_grades: int) -> Floats:
    """Return the grade frequencies outside each sample's fold, shape (repeats, samples, grades)."""
    probabilities = np.empty((*assignment.shape, n_grades))
    for repeat, folds in enumerate(assignment):
        for fold in np.unique(folds):
            training_grades = actual[folds != fold]
            probabilities[repeat, folds == fold] = np.bincount(training_grades, minlength=n_grades) / len(
                training_grades
            )
    return probabilities
