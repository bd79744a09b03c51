"""Edits of the stored ε-voting settings (`TuningConfig`), and the training config built from them.

The functions that return a `TuningEdit` change nothing; `save_edit` applies the edit.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.methods.classifiers.registry import get_classifier_spec
from gradestudio.methods.classifiers.registry.settings import MAX_EPSILON, ChoiceSetting, EpsilonOverride
from gradestudio.project import Attribute, Column, Project, Snapshot
from gradestudio.project.records.training import LabelSource, TrainingConfig
from gradestudio.project.records.tuning import TuningConfig
from gradestudio.services.parsing import parse_number

STAGES_MODEL = "epsilon-cleaned"


class TuningEdit(NamedTuple):
    """An undo description and a function that transforms a `TuningConfig`.

    `apply` receives the settings current at write time, so queued edits do not overwrite each other.
    """

    description: str
    apply: Callable[[TuningConfig], TuningConfig]


def get_tuning(snapshot: Snapshot, attribute: Attribute) -> TuningConfig:
    """Return the stored settings for `attribute`, or the defaults with key 0."""
    tunings = (tuning for tuning in snapshot.list_records(TuningConfig) if tuning.attribute == attribute.key)
    return next(tunings, TuningConfig(key=0, attribute=attribute.key))


def save_edit(project: Project, attribute: Attribute, edit: TuningEdit) -> None:
    """Apply `edit` to the stored settings as one undo step, unless it changes nothing."""
    with project.begin_change(edit.description) as change:
        before = get_tuning(change.before, attribute)
        if (after := edit.apply(before)) != before:
            key = before.key or change.allocate_key()
            change.put_record(replace(after, key=key, change_description=edit.description))


def build_tuning_config(snapshot: Snapshot, tuning: TuningConfig, model: str = "") -> TrainingConfig:
    """Return the training config for `tuning`, optionally for another `model`.

    Default settings are omitted, so an unedited `tuning` gives the config of the Train button.
    """
    model = model or tuning.model
    features = {column.key for column in snapshot.features}
    settings = {
        "thresholds": tuning.thresholds != get_formula_setting(model).default and tuning.thresholds,
        "tune": tuning.tune,
        "by_hand": [override for override in tuning.overrides if override.feature in features],
    }
    # Round-trip through JSON, so that the config compares equal to that of a stored run.
    normalized_settings = msgspec.json.decode(msgspec.json.encode({k: v for k, v in settings.items() if v}))
    has_reference = snapshot.find_reference_column(snapshot.get_record(Attribute, tuning.attribute))
    target = tuning.label_source if has_reference else None
    return TrainingConfig(attribute=tuning.attribute, model=model, settings=normalized_settings, label_source=target)


def remove_overrides(config: TrainingConfig) -> TrainingConfig:
    return replace(config, settings={k: v for k, v in config.settings.items() if k != "by_hand"})


def get_formula_setting(model: str) -> ChoiceSetting:
    """Return the setting of `model` that lists the formulas for the initial ε."""
    settings = (setting for setting in get_classifier_spec(model).settings if isinstance(setting, ChoiceSetting))
    return next(setting for setting in settings if setting.name == "thresholds")


def get_override(tuning: TuningConfig, column: Column) -> EpsilonOverride:
    """Return the override for `column`, or an empty override."""
    matching = (override for override in tuning.overrides if override.feature == column.key)
    return next(matching, EpsilonOverride(feature=column.key))


def has_epsilon(override: EpsilonOverride) -> bool:
    return override.epsilon is not None or bool(override.by_grade)


def select_rule(model: str) -> TuningEdit:
    return TuningEdit(tr("Choose the ε rule"), lambda tuning: replace(tuning, model=model))


def select_target(target: LabelSource | None) -> TuningEdit:
    return TuningEdit(tr("Choose what to learn"), lambda tuning: replace(tuning, label_source=target))


def select_formula(name: str) -> TuningEdit:
    return TuningEdit(tr("Choose the starting ε"), lambda tuning: replace(tuning, thresholds=name))


def parse_epsilon(text: str) -> float:
    value = parse_number(text)
    if not 0 <= value <= MAX_EPSILON:
        raise DataError(tr("ε is a distance in the feature's units: type a number from 0 up."))
    return abs(value)


def set_epsilon(column: Column, grade: int | None, value: float) -> TuningEdit:
    """Return an edit that sets ε for the grade with key `grade`, or for all grades if None."""

    def apply_edit(tuning: TuningConfig) -> TuningConfig:
        if grade is None:
            return _update_override(tuning, column, epsilon=value, by_grade={})
        by_grade = get_override(tuning, column).by_grade | {grade: value}
        return _update_override(tuning, column, by_grade=dict(sorted(by_grade.items())))

    return TuningEdit(tr("Set ε of “{feature}”", feature=column.name), apply_edit)


def reset_feature(column: Column) -> TuningEdit:
    description = tr("Reset ε of “{feature}”", feature=column.name)
    return TuningEdit(description, lambda tuning: _update_override(tuning, column, epsilon=None, by_grade={}))


def set_feature_enabled(column: Column, is_enabled: bool) -> TuningEdit:
    description = tr("Switch “{feature}” on or off", feature=column.name)
    return TuningEdit(description, lambda tuning: _update_override(tuning, column, off=not is_enabled))


def lock_feature(column: Column, by_grade: Mapping[int, float]) -> TuningEdit:
    """Return an edit that locks `column` and stores the displayed `by_grade` as overrides."""

    def apply_edit(tuning: TuningConfig) -> TuningConfig:
        if get_override(tuning, column).epsilon is None:
            values = dict(by_grade) | get_override(tuning, column).by_grade
            tuning = _update_override(tuning, column, by_grade=dict(sorted(values.items())))
        return replace(tuning, locked_features=tuple(sorted({*tuning.locked_features, column.key})))

    return TuningEdit(tr("Lock ε of “{feature}”", feature=column.name), apply_edit)


def unlock_feature(column: Column) -> TuningEdit:
    return TuningEdit(
        tr("Unlock ε of “{feature}”", feature=column.name),
        lambda tuning: replace(tuning, locked_features=tuple(sorted({*tuning.locked_features} - {column.key}))),
    )


def tune_all() -> TuningEdit:
    """Return an edit that auto-tunes every unlocked ε; disabled features stay disabled."""

    def apply_edit(tuning: TuningConfig) -> TuningConfig:
        overrides = tuple(
            replace(override, held=True)
            if override.feature in tuning.locked_features
            else EpsilonOverride(feature=override.feature, off=True, held=True)
            for override in tuning.overrides
            if override.off or override.feature in tuning.locked_features
        )
        return replace(tuning, tune=True, overrides=overrides)

    return TuningEdit(tr("Tune all ε"), apply_edit)


def reset_all() -> TuningEdit:
    """Return an edit that resets everything except the rule and the locked thresholds."""

    def apply_edit(tuning: TuningConfig) -> TuningConfig:
        locked_overrides = (override for override in tuning.overrides if override.feature in tuning.locked_features)
        overrides = tuple(replace(override, off=False, held=False) for override in locked_overrides)
        return replace(tuning, thresholds=None, tune=False, overrides=overrides)

    return TuningEdit(tr("Reset all ε"), apply_edit)


def _update_override(tuning: TuningConfig, column: Column, **fields: Any) -> TuningConfig:
    """Return `tuning` with `fields` replaced in the override of `column`, dropped if empty."""
    before = get_override(tuning, column)
    if (after := replace(before, **fields)) == before:
        return tuning
    other_overrides = [override for override in tuning.overrides if override.feature != column.key]
    updated = [replace(after, held=False)] if after.off or has_epsilon(after) else []
    return replace(tuning, overrides=tuple(sorted(other_overrides + updated, key=lambda override: override.feature)))
