"""Resolution of the names of features, settings and runs to a `TrainingConfig`."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import get_args

import msgspec
from msgspec.structs import replace

from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.methods.classifiers.registry import get_classifier_spec
from gradestudio.methods.classifiers.registry import settings as setting_types
from gradestudio.methods.classifiers.registry.settings import EpsilonOverride, Setting
from gradestudio.methods.spectra.steps import normalize_steps
from gradestudio.project import Attribute, Column, Snapshot
from gradestudio.project.records.training import DEFAULT_SEED, LabelSource, TrainingConfig
from gradestudio.services.blocks import get_block_name, group_columns
from gradestudio.services.identifiers.stored import list_banned_keys
from gradestudio.services.limits.requirements import find_grade_key
from gradestudio.services.training.fitting import DEFAULT_MODEL, build_training_data, validate_training_config
from gradestudio.tables import normalize_label
from gradestudio.tables.text import format_name_list

_EPSILON_PREFIX = "epsilon:"
_OVERRIDES_SETTING = "by_hand"


@dataclass(frozen=True, kw_only=True)
class ConfigRequest:
    """A `TrainingConfig` in terms of names. A field that is None has the run's value, or else the default."""

    attribute: str | None = None
    model: str | None = None
    truth: LabelSource | None = None
    seed: int | None = None
    preprocessing: Sequence[str] | None = None
    features: Sequence[str] | None = None
    settings: Mapping[str, object] = field(default_factory=dict)
    """Values or their texts, by setting name or by `epsilon:FEATURE[:GRADE]`."""


def resolve_config(snapshot: Snapshot, request: ConfigRequest, base: TrainingConfig | None = None) -> TrainingConfig:
    """Return `base`, or the default config, with the values of `request`. Raise `DataError` for an invalid one."""
    if request.truth not in (None, *get_args(LabelSource)):
        choices = ", ".join(get_args(LabelSource))
        raise DataError(tr("The setting {name} must be one of: {choices}.", name="truth", choices=choices))
    if base is None:
        attribute_key = snapshot.get_attribute_by_name(request.attribute).key
        base = TrainingConfig(attribute=attribute_key, model=DEFAULT_MODEL, seed=DEFAULT_SEED)
    model = base.model if request.model is None else request.model
    config = replace(
        base,
        model=model,
        settings=base.settings if model == base.model else {},
        label_source=request.truth or base.label_source,
        seed=base.seed if request.seed is None else request.seed,
        preprocessing=base.preprocessing if request.preprocessing is None else normalize_steps(request.preprocessing),
    )
    if request.features is not None:
        config = replace(config, features=_resolve_features(snapshot, config, request.features))
    if request.settings:
        config = replace(config, settings=_resolve_settings(snapshot, config, request.settings))
    validate_training_config(config)
    return config


def _find_features(snapshot: Snapshot, name: str) -> list[Column]:
    """Return the feature called `name`, or the features of the block called `name`; empty if there is neither."""
    features, label = snapshot.features, normalize_label(name)
    if matches := [column for column in features if column.name == name] or [
        column for column in features if normalize_label(column.name) == label
    ]:
        return matches
    return [
        features[index]
        for entry in group_columns(snapshot, features)
        if entry.block and label in map(normalize_label, (entry.title, entry.block.description.name))
        for index in entry.indices
    ]


def _get_features(snapshot: Snapshot, name: str) -> list[Column]:
    if columns := _find_features(snapshot, name):
        return columns
    entries = group_columns(snapshot, snapshot.features)
    names = format_name_list([get_block_name(item.block.description) if item.block else item.title for item in entries])
    raise DataError(tr("There is no feature “{name}”. The features are {names}.", name=name, names=names))


def _resolve_features(snapshot: Snapshot, config: TrainingConfig, names: Sequence[str]) -> tuple[int, ...]:
    """Return the keys of the features in `names`. Reject one that training would silently exclude."""
    if not names:
        raise DataError(tr("Name at least one feature."))
    measurements = build_training_data(snapshot, replace(config, features=None), include_banned=True).columns
    usable_keys = {column.key for column in measurements} - set(list_banned_keys(snapshot))
    keys: set[int] = set()
    for name in names:
        if not (named_keys := usable_keys & {column.key for column in _get_features(snapshot, name)}):
            raise DataError(tr("“{name}” is banned or an identifier, so no model may learn from it.", name=name))
        keys |= named_keys
    return tuple(column.key for column in measurements if column.key in keys)


def _resolve_settings(snapshot: Snapshot, config: TrainingConfig, values: Mapping[str, object]) -> dict[str, object]:
    spec, settings = get_classifier_spec(config.model), dict(config.settings)
    setting_by_name = {setting.name: setting for setting in spec.settings}
    overrides_setting = setting_by_name.pop(_OVERRIDES_SETTING, None)
    for name, value in values.items():
        if overrides_setting and name.startswith(_EPSILON_PREFIX):
            overrides = spec.resolve_settings(settings)[_OVERRIDES_SETTING]
            assert isinstance(overrides, tuple), f"{_OVERRIDES_SETTING} is not a tuple"
            overrides = _override_epsilon(snapshot, config, overrides, name, value)
            settings[_OVERRIDES_SETTING] = msgspec.to_builtins(overrides, str_keys=True)
        elif setting := setting_by_name.get(name):
            settings[name] = setting.validate_value(_parse_value(setting, value))
        else:
            message = tr("{model} has no setting {name}.", model=spec.title(), name=name)
            if names := [*setting_by_name, *([f"{_EPSILON_PREFIX}FEATURE[:GRADE]"] if overrides_setting else [])]:
                message += " " + tr("Its settings are: {names}.", names=", ".join(names))
            raise DataError(message)
    return settings


def _parse_value(setting: Setting, value: object) -> object:
    """Convert a text to the type of `setting`. An invalid text is returned, for `validate_value` to reject."""
    if isinstance(value, str):
        with suppress(ValueError, KeyError):
            match setting:
                case setting_types.IntegerSetting():
                    return int(value)
                case setting_types.FloatSetting():
                    return float(value)
                case setting_types.BooleanSetting():
                    return {"true": True, "false": False}[value.lower()]
    return value


def _override_epsilon(
    snapshot: Snapshot, config: TrainingConfig, overrides: tuple[EpsilonOverride, ...], name: str, value: object
) -> tuple[EpsilonOverride, ...]:
    """Return `overrides` with `value` for `name`, which is `epsilon:FEATURE` or `epsilon:FEATURE:GRADE`."""
    target = name.removeprefix(_EPSILON_PREFIX)
    # Names may contain colons, so use the longest prefix that is a feature.
    ends = [len(target), *(index for index in reversed(range(len(target))) if target[index] == ":")]
    end = next((index for index in ends if _find_features(snapshot, target[:index])), ends[-1])
    columns, has_grade = _get_features(snapshot, target[:end]), end < len(target)
    is_off = value == "off" and not has_grade
    if not is_off and any(column.is_text for column in columns):
        raise DataError(tr("“{name}” is a category, so it has no ε.", name=target[:end]))
    setting = setting_types.FloatSetting(name, str, 0, 0, setting_types.MAX_EPSILON)
    epsilon = 0.0 if is_off else setting.validate_value(_parse_value(setting, value))
    override_by_key = {override.feature: override for override in overrides}
    for column in columns:
        override = replace(override_by_key.get(column.key, EpsilonOverride(feature=column.key)), off=is_off)
        if has_grade:
            grade_key = find_grade_key(snapshot.get_record(Attribute, config.attribute), target[end + 1 :])
            override = replace(override, by_grade=override.by_grade | {grade_key: epsilon})
        elif not is_off:
            override = replace(override, epsilon=epsilon, by_grade={})
        override_by_key[column.key] = override
    return tuple(override_by_key.values())
