"""The valid range and the stability test that a channel's value must pass to be captured."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np
from msgspec.structs import replace

from gradestudio.core.i18n import tr
from gradestudio.core.numerals import format_measurement
from gradestudio.core.unit_conversion import find_unit_conversion, get_quantity
from gradestudio.project import Column, Project, Snapshot
from gradestudio.rig.device import Channel
from gradestudio.rig.errors import RigError
from gradestudio.services.rig.capture import find_feature_column
from gradestudio.services.rig.devices import ChannelLimits, Device, save_device

type LimitName = Literal["minimum", "maximum", "max_variation"]

_ERROR_CODES = frozenset({-32768, -9999, -999, -127, 4095, 9999, 32767, 65535})
"""Raw values that sensors and converters commonly send when disconnected or saturated."""
_NON_NEGATIVE_QUANTITIES = ("mass", "length", "area", "volume")
_MIN_SAMPLE_COUNT = 30
_SAMPLE_RANGE_MARGIN = 10
_RELATIVE_VARIATION = 0.02
_MIN_INTEGER_MAGNITUDE = 10


class ValidRange(NamedTuple):
    minimum: float = -math.inf
    maximum: float = math.inf

    def __str__(self) -> str:
        return " … ".join(format_measurement(end, 4).replace("inf", "∞") for end in self)


class EffectiveLimits(NamedTuple):
    """The limits of one channel: the user's where set, and otherwise the defaults."""

    valid_range: ValidRange
    max_variation: float | None
    """None for the default, which depends on the value."""
    typical_span: float
    """The range of the feature's stored values or, for a percentage without any, 100; 0 if unknown."""
    rejects_error_codes: bool


def get_user_limits(device: Device, channel: Channel) -> ChannelLimits:
    """Return the limits that the user set, converted to the unit of `channel`; none if they are inconvertible."""
    for limits in device.limits:
        if limits.channel == channel.name and (conversion := find_unit_conversion(limits.unit, channel.unit)):
            minimum, maximum = (None if end is None else conversion(end) for end in (limits.minimum, limits.maximum))
            variation = None if limits.max_variation is None else conversion.factor * limits.max_variation
            return ChannelLimits(*channel, minimum, maximum, variation)
    return ChannelLimits(*channel)


def get_effective_limits(snapshot: Snapshot, device: Device, channel: Channel) -> EffectiveLimits:
    """Return the limits of `channel`, which has its unit after calibration."""
    user_limits, default_range = get_user_limits(device, channel), _get_physical_range(channel.unit)
    typical_span = span if math.isfinite(span := default_range.maximum - default_range.minimum) else 0.0
    if stored_range := _get_stored_range(snapshot, Channel(device.get_feature_name(channel.name), channel.unit)):
        lowest, highest = stored_range
        typical_span = highest - lowest
        margin = _SAMPLE_RANGE_MARGIN * max(typical_span, abs(highest) / 2, abs(lowest) / 2)
        # Stored values outside the physical range show that it does not apply, as for a deviation in mm.
        floor, ceiling = max(default_range.minimum, 0.0 if lowest > typical_span else -math.inf), default_range.maximum
        # Where stored values reach a physical bound, sensor noise puts valid readings slightly beyond it.
        noise_tolerance = _RELATIVE_VARIATION * typical_span
        floor -= noise_tolerance if lowest < floor + noise_tolerance else 0.0
        ceiling += noise_tolerance if highest > ceiling - noise_tolerance else 0.0
        default_range = ValidRange(
            lowest - margin if lowest < floor else max(floor, lowest - margin),
            highest + margin if highest > ceiling else min(ceiling, highest + margin),
        )
    valid_range = ValidRange(
        default_range.minimum if user_limits.minimum is None else user_limits.minimum,
        default_range.maximum if user_limits.maximum is None else user_limits.maximum,
    )
    is_user_range = user_limits.minimum is not None and user_limits.maximum is not None
    return EffectiveLimits(valid_range, user_limits.max_variation, typical_span, not is_user_range)


def is_error_code(raw_value: float, limits: EffectiveLimits) -> bool:
    return limits.rejects_error_codes and raw_value in _ERROR_CODES


def is_stable(values: Sequence[float], limits: EffectiveLimits) -> bool:
    """Return whether the recent `values` of a channel vary by no more than `limits` allows.

    The default is 2% of the value or of the channel's typical span, and at least one count for integers from 10 up.
    """
    if not all(map(math.isfinite, values)):
        return False
    max_variation, magnitude = limits.max_variation, abs(values[-1])
    if max_variation is None:
        has_integer_step = magnitude >= _MIN_INTEGER_MAGNITUDE and all(value.is_integer() for value in values)
        max_variation = max(_RELATIVE_VARIATION * max(magnitude, limits.typical_span), float(has_integer_step))
    return max(values) - min(values) <= max_variation + 1e-9 * magnitude


def set_channel_limit(project: Project, device_key: int, channel: Channel, name: LimitName, value: float) -> None:
    """Set the limit `name` of `channel`; a `value` of NaN restores its default."""
    device = project.snapshot.get_record(Device, device_key)
    limits = replace(get_user_limits(device, channel), **{name: None if math.isnan(value) else value})
    if limits.minimum is not None and limits.maximum is not None and limits.minimum >= limits.maximum:
        raise RigError(tr("The minimum of {name} must be below its maximum.", name=channel.name))
    if (limits.max_variation or 0) < 0:
        raise RigError(tr("The variation of {name} cannot be negative.", name=channel.name))
    other_limits = (other for other in device.limits if other.channel != channel.name)
    save_device(project, replace(device, limits=(*other_limits, limits)))


def _get_physical_range(unit: str) -> ValidRange:
    quantity = get_quantity(unit)
    if quantity in _NON_NEGATIVE_QUANTITIES:
        return ValidRange(0.0)
    if from_percent := find_unit_conversion("%", unit):
        return ValidRange(0.0, from_percent(100))
    if from_kelvin := find_unit_conversion("K", unit):
        return ValidRange(from_kelvin(0))
    return ValidRange()


def _get_stored_range(snapshot: Snapshot, feature: Channel) -> tuple[float, float] | None:
    """Return the range of the values stored for `feature`, in its unit; None if they are few or all equal."""

    def compute_range(column: Column) -> tuple[float, ...]:
        values = np.asarray(snapshot.cells[column.key], dtype=float)
        values = values[np.isfinite(values)]
        return (float(values.min()), float(values.max())) if len(values) >= _MIN_SAMPLE_COUNT else (0.0, 0.0)

    try:
        column = find_feature_column(snapshot, feature)
    except RigError:
        return None  # capturing reports the incompatible column
    if column is None or not (conversion := find_unit_conversion(column.unit or feature.unit, feature.unit)):
        return None
    lowest, highest = snapshot.get_or_compute(("stored range", column.key), lambda: compute_range(column))
    return (conversion(lowest), conversion(highest)) if lowest < highest else None
