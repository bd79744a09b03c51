"""Derives interlock conditions from a lot's objects: faulty channels and frames, the check piece and the mix."""

import math
from collections.abc import Sequence

import numpy as np

from gradestudio.core.i18n import tr
from gradestudio.core.numerals import format_count, format_measurement
from gradestudio.methods.channel_faults import ChannelFaultDetector, RepeatProfile, estimate_repeat_profile
from gradestudio.methods.domain.violations import SPECTRUM_FAULTS, WithholdingCause
from gradestudio.rig.sorter.events import LotHeader, ObjectMeasured
from gradestudio.rig.sorter.interlocks import InterlockCondition, Interlocks
from gradestudio.services.models.assessment import Assessment
from gradestudio.services.models.card import ModelCard
from gradestudio.services.models.features import ModelFeature
from gradestudio.services.models.mix_monitor import MixMonitor
from gradestudio.services.rig.camera.channels import locate_camera_embedding
from gradestudio.services.rig.sorting.calibration import CheckTolerance
from gradestudio.services.rig.sorting.deployment import build_model_inputs, compute_unit_conversions
from gradestudio.services.rig.spectra import LOG_DTYPE
from gradestudio.tables.text import format_name_list

_IMPLAUSIBLE_CAUSES = WithholdingCause.OUT_OF_RANGE, WithholdingCause.UNSEEN_LEVEL, *SPECTRUM_FAULTS
_FAULTY_FRAME_RUN_LENGTH, _RECOVERY_FRAME_RUN_LENGTH = 10, 5


class ObjectMonitor:
    """Reports conditions to `interlocks`. `sources` holds the channel index of each feature of `card`."""

    def __init__(
        self,
        interlocks: Interlocks,
        header: LotHeader,
        card: ModelCard,
        sources: Sequence[int],
        check_tolerances: Sequence[CheckTolerance],
    ) -> None:
        self._interlocks, self._header, self._check_tolerances = interlocks, header, check_tolerances
        # A test lot is fed one grade at a time, so its mix is meaningless.
        self._mix_monitor = None if header.is_test else MixMonitor(card)
        factors, offsets = compute_unit_conversions(card, header.channels, sources)
        is_watched = np.ones(len(sources), dtype=bool)
        is_watched[list(locate_camera_embedding(card, header.channels))] = False
        self._has_camera = len(header.channels) > len(header.sorter.channels)
        self._faulty_frame_count = self._good_frame_count = 0
        self._watched_points: list[tuple[int, int, int]] = []
        """The channel, spectrum index and point that represents each spectrum: the one that varied most in training."""
        for index, features, resampler in build_model_inputs(card, header.channels, sources, header.sorter.spectra):
            widest = int(np.argmax([card.features[feature].spread or 0 for feature in features]))
            is_watched[features] = features == features[widest]
            self._watched_points.append((sources[features[widest]], index, resampler.find_nearest_point(widest)))
        self._inputs = [
            (
                ChannelFaultDetector(_get_repeat_profile(card.features[i])),
                sources[i],
                float(factors[i]),
                float(offsets[i]),
            )
            for i in np.flatnonzero(is_watched).tolist()
        ]
        self._has_check_piece = False
        uncleared_faults = {
            (alarm.kind, name) for alarm in interlocks.alarms if alarm.cleared_at is None for name in alarm.subjects
        }
        for detector, source, _, _ in self._inputs:  # In a resumed lot, a faulty channel must first recover.
            name = header.channels[source].name
            detector.is_stuck = detector.is_watching_runs and ("stuck", name) in uncleared_faults
            detector.is_dead = ("dead", name) in uncleared_faults

    def inspect_objects(self, events: Sequence[ObjectMeasured]) -> None:
        """Run the checks that must precede the gate commands of `events`."""
        self._has_check_piece = False
        for event in events:
            if event.reason == "check":
                self._has_check_piece = True
                self._evaluate_check_piece(event)
            elif event.reason == "frame":
                self._faulty_frame_count, self._good_frame_count = self._faulty_frame_count + 1, 0
                if self._faulty_frame_count >= _FAULTY_FRAME_RUN_LENGTH:
                    message = tr("The camera gives no usable frames. {cause}", cause=event.detail)
                    self._interlocks.report_condition(InterlockCondition("camera", message))
            elif event.reason != "unread":
                self._faulty_frame_count, self._good_frame_count = 0, self._good_frame_count + 1
                if self._has_camera and self._good_frame_count == _RECOVERY_FRAME_RUN_LENGTH:
                    self._interlocks.clear_condition("camera")
                has_changed, values = False, self._select_points(event) if event.spectra else event.values
                for detector, source, factor, offset in self._inputs:
                    value = values[source]
                    has_changed |= detector.add_reading(factor * value + offset if isinstance(value, float) else value)
                if has_changed:
                    self._report_channel_faults(event)

    def add_assessment(self, assessment: Assessment) -> None:
        """Run the slower checks, after the gate commands of the objects in `assessment` have been sent."""
        for row, cause in enumerate(assessment.violations.causes.tolist()):
            if cause in _IMPLAUSIBLE_CAUSES and not self._has_check_piece:  # A reference tile is no product.
                message = tr(
                    "An implausible reading went to the safe gate. {cause}", cause=assessment.format_reason(row)
                )
                self._interlocks.report_warning("implausible", message)
                break
        if monitor := self._mix_monitor:
            had_shift = monitor.shift is not None
            monitor.add_assessment(assessment)
            if monitor.shift is None:
                self._interlocks.clear_condition("mix")
            elif not had_shift:
                self._interlocks.report_condition(InterlockCondition("mix", monitor.format_warning()))

    def _select_points(self, event: ObjectMeasured) -> list[float | str | None]:
        """Return the values of `event`, with each spectrum's watched point in place of its mean, which may be fixed."""
        values = list(event.values)
        for channel, index, point in self._watched_points:
            if content := event.spectra[index]:
                values[channel] = np.frombuffer(content, LOG_DTYPE).item(point)
        return values

    def _report_channel_faults(self, event: ObjectMeasured) -> None:
        names = [self._header.channels[source].name for _, source, _, _ in self._inputs]
        detectors = [detector for detector, _, _, _ in self._inputs]
        stuck_runs = {
            name: detector.run_length for name, detector in zip(names, detectors, strict=True) if detector.is_stuck
        }
        dead_names = [name for name, detector in zip(names, detectors, strict=True) if detector.is_dead]
        if stuck_runs:
            message = tr(
                "Stuck channel: {channels}. It has not changed since object {number}; inspect what was sorted since.",
                channels=format_name_list(list(stuck_runs)),
                number=format_count(max(1, event.number - max(stuck_runs.values()) + 1)),
            )
            self._interlocks.report_condition(InterlockCondition("stuck", message, tuple(stuck_runs)))
        else:
            self._interlocks.clear_condition("stuck")
        if dead_names:
            message = tr("Dead channel: {channels}. It sends no readings.", channels=format_name_list(dead_names))
            self._interlocks.report_condition(InterlockCondition("dead", message, tuple(dead_names)))
        else:
            self._interlocks.clear_condition("dead")

    def _evaluate_check_piece(self, event: ObjectMeasured) -> None:
        if not self._check_tolerances:
            return
        if all(value is None for value in event.values):
            self._interlocks.report_warning("unread check", tr("The check piece was not read. Pass it again."))
            return
        readings, descriptions = list[tuple[str, float | None]](), []
        for channel, expected, tolerance in self._check_tolerances:
            value, name = event.values[channel], self._header.channels[channel].name
            measured = value if isinstance(value, float) else math.nan
            if not abs(measured - expected) <= tolerance + 1e-9 * abs(expected):
                readings.append((name, None if math.isnan(measured) else measured))
                description = tr(
                    "“{channel}” reads {value}, not {expected} ± {tolerance}.",
                    channel=name,
                    value=format_measurement(measured, 4),
                    expected=format_measurement(expected, 4),
                    tolerance=format_measurement(tolerance, 2),
                )
                descriptions.append(description)
        if readings:
            message = tr("The check piece failed. {cause} Calibrate the sorter.", cause=descriptions[0])
            condition = InterlockCondition("check", message, (str(event.number),), tuple(readings))
            self._interlocks.report_condition(condition)
        else:
            self._interlocks.clear_condition("check")


def _get_repeat_profile(feature: ModelFeature) -> RepeatProfile | None:
    """Return the profile of `feature`. A model of format 1 stores none, so it is estimated."""
    if feature.repeats or feature.mean is None or feature.spread is None:
        return feature.repeats
    return estimate_repeat_profile(feature.mean, feature.spread)
