"""The samples and folds shared by all training configs with the same validation config."""

from dataclasses import dataclass, replace

import msgspec
import numpy as np

from gradestudio.core.arrays import Ints, find_unique_values
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr, trn
from gradestudio.methods.folds import Folds, make_folds, make_holdout_split
from gradestudio.methods.groups import merge_groupings
from gradestudio.project import Column, Snapshot
from gradestudio.project.records.training import LotSelector, TrainingConfig, ValidationConfig
from gradestudio.services.consensus.labels import get_target_labels
from gradestudio.services.identifiers.stored import list_banned_keys
from gradestudio.services.training.exclusions import describe_exclusions
from gradestudio.services.training.fitting import TrainingData, build_training_data
from gradestudio.services.training.holdout import find_holdout_lock, get_holdout_masks


@dataclass(frozen=True, eq=False)
class ValidationSplit:
    """Training data with its fold assignment and the caveats to show with the results."""

    training: TrainingData
    """Includes all features, so the folds do not depend on which ones a config uses."""
    folds: Folds
    notes: tuple[str, ...]
    lot: LotSelector | None = None
    """The holdout lot, if that is the test set."""
    is_unseen: bool = False
    """Whether `lot` was locked before any model was evaluated on it."""

    def select_features(self, config: TrainingConfig) -> TrainingData:
        """Return the training data restricted to the features of `config`."""
        training = self.training
        if config.features is None:
            return training
        requested_keys = set(config.features)
        indices = [index for index, column in enumerate(training.columns) if column.key in requested_keys]
        if not indices:
            raise DataError(tr("None of its features is left in the project."))
        training = training.with_features(indices)
        training.data.trainable()
        return training


def build_validation_split(
    snapshot: Snapshot, config: TrainingConfig, validation_config: ValidationConfig
) -> ValidationSplit:
    """Build the split. Of `config`, only the attribute and the label source are used."""
    config = msgspec.structs.replace(config, features=None)
    if validation_config.locked:
        return _build_holdout_split(snapshot, build_training_data(snapshot, config, include_holdout=True))
    lot_column = None if validation_config.lots is None else snapshot.get_record(Column, validation_config.lots)
    training = build_training_data(snapshot, config, lot_column=lot_column)
    notes = _describe_lots(snapshot, training, lot_column) if lot_column else []
    folds = make_folds(training.data, validation_config.folds, validation_config.repeats, validation_config.seed)
    if find_holdout_lock(snapshot):
        notes.append(tr("The locked test lot was left out."))
    notes += [*describe_exclusions(snapshot), *_describe_unused_references(snapshot, training)]
    if banned_count := len(list_banned_keys(snapshot)):
        notes.append(trn("{n} banned feature was left out.", "{n} banned features were left out.", banned_count))
    # The grouping's notes name the groups, so omit the general note on them.
    fold_notes = replace(folds, user_groups=0).notes(training.attribute.grade_names)
    return ValidationSplit(training, folds, (*notes, *training.grouping.notes, *fold_notes))


def _describe_unused_references(snapshot: Snapshot, training: TrainingData) -> list[str]:
    """Return a note if `training` uses the consensus, although more samples have only a reference."""
    attribute = training.attribute
    if training.truth == "reference" or snapshot.find_reference_column(attribute) is None:
        return []
    has_consensus = get_target_labels(snapshot, attribute, "consensus").grades >= 0
    unused_count = int(((snapshot.get_reference_grades(attribute) >= 0) & ~has_consensus).sum())
    if unused_count <= has_consensus.sum():
        return []
    return [
        trn(
            "{n} sample with a reference but no consensus was left out. To use it, learn the reference.",
            "{n} samples with a reference but no consensus were left out. To use them, learn the reference.",
            unused_count,
        )
    ]


def _describe_lots(snapshot: Snapshot, training: TrainingData, column: Column) -> list[str]:
    lots = snapshot.encode_column(column)[0][_find_snapshot_rows(snapshot, training)]
    lot_count = len(find_unique_values(lots[~np.isnan(lots)]))
    if lot_count < 2:
        raise DataError(tr("Testing by lot needs graded samples of two lots in “{name}”.", name=column.name))
    notes = [trn("“{name}” has {n} lot.", "“{name}” has {n} lots.", lot_count, name=column.name)]
    if unassigned_count := int(np.isnan(lots).sum()):
        notes.append(trn("{n} sample is in no lot.", "{n} samples are in no lot.", unassigned_count))
    return notes


def _build_holdout_split(snapshot: Snapshot, training: TrainingData) -> ValidationSplit:
    lock, rows = find_holdout_lock(snapshot), _find_snapshot_rows(snapshot, training)
    if lock is None:
        raise DataError(tr("No test lot is locked."))
    test_mask = get_holdout_masks(snapshot).is_tested[rows]
    if not test_mask.any():
        raise DataError(tr("No sample of the test lot has a grade yet."))
    training.data.take(~test_mask).trainable()
    # A group that covers the whole lot would leave one unit and no confidence interval.
    groupings = training.grouping.groupings
    varying_groupings = [values for values in groupings if len(find_unique_values(values[test_mask])) > 1]
    groups = merge_groupings(varying_groupings) if varying_groupings else None
    folds = make_holdout_split(replace(training.data, groups=groups), test_mask)
    notes = [tr("The intervals hold for this lot; another lot may differ more."), *describe_exclusions(snapshot)]
    if lock.was_seen:
        notes.append(tr("Models had been tried on this lot before it was locked."))
    return ValidationSplit(training, folds, tuple(notes), lock.lot, not lock.was_seen)


def _find_snapshot_rows(snapshot: Snapshot, training: TrainingData) -> Ints:
    return np.searchsorted(snapshot.keys, training.keys)
