"""Declarations of classifier settings, used to validate values and to build editors."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Annotated

import msgspec

from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr

type LazyText = Callable[[], str]
"""Returns a text in the current language."""


@dataclass(frozen=True)
class IntegerSetting:
    name: str
    label: LazyText
    default: int
    minimum: int
    maximum: int
    hint: LazyText = str

    def validate_value(self, value: object) -> int:
        if isinstance(value, Integral) and self.minimum <= int(value) <= self.maximum:
            return int(value)
        raise DataError(
            tr(
                "The setting {name} must be a whole number from {low} to {high}.",
                name=self.name,
                low=self.minimum,
                high=self.maximum,
            )
        )


@dataclass(frozen=True)
class FloatSetting:
    name: str
    label: LazyText
    default: float
    minimum: float
    maximum: float
    hint: LazyText = str

    def validate_value(self, value: object) -> float:
        if isinstance(value, Real) and self.minimum <= float(value) <= self.maximum:
            return float(value)
        raise DataError(
            tr(
                "The setting {name} must be a number from {low} to {high}.",
                name=self.name,
                low=self.minimum,
                high=self.maximum,
            )
        )


@dataclass(frozen=True)
class ChoiceSetting:
    name: str
    label: LazyText
    default: str
    choices: Mapping[str, LazyText]

    def validate_value(self, value: object) -> str:
        if isinstance(value, str) and value in self.choices:
            return value
        raise DataError(
            tr("The setting {name} must be one of: {choices}.", name=self.name, choices=", ".join(self.choices))
        )


@dataclass(frozen=True)
class BooleanSetting:
    name: str
    label: LazyText
    default: bool = False

    def validate_value(self, value: object) -> bool:
        if value in (True, False):
            return bool(value)
        raise DataError(tr("The setting {name} must be true or false.", name=self.name))


MAX_EPSILON = 1e150
_Index = Annotated[int, msgspec.Meta(ge=0)]
_Epsilon = Annotated[float, msgspec.Meta(ge=0, le=MAX_EPSILON)]


class EpsilonOverride(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """The user's manual settings for one feature of an ε-voting model.

    Classifiers identify features and grades by index; a project and its configs use record keys.
    """

    feature: _Index
    epsilon: _Epsilon | None = None
    """Applies to the grades that are not in `by_grade`; None keeps the fitted values."""
    by_grade: dict[_Index, _Epsilon] = {}
    off: bool = False
    held: bool = False
    """If true, the values are fixed during tuning. Otherwise they replace the tuned values."""


@dataclass(frozen=True)
class OverridesSetting:
    """A tuple of `EpsilonOverride`. It has no editor: the Thresholds tab sets it."""

    name: str
    label: LazyText
    default: tuple[EpsilonOverride, ...] = ()

    def validate_value(self, value: object) -> tuple[EpsilonOverride, ...]:
        try:
            builtin_value = msgspec.to_builtins(value, str_keys=True, enc_hook=lambda number: number.item())
            return msgspec.convert(builtin_value, tuple[EpsilonOverride, ...], str_keys=True)
        except (ValueError, TypeError, AttributeError) as error:
            raise DataError(tr("The setting {name} is wrong: {cause}.", name=self.name, cause=error)) from error


type Setting = IntegerSetting | FloatSetting | ChoiceSetting | BooleanSetting | OverridesSetting
