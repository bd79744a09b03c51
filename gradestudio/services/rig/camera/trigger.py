"""The camera of a lot: each object that the sorter reports takes one frame."""

import statistics
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

import cv2
import numpy as np

from gradestudio.core.arrays import Array
from gradestudio.methods.pictures.frame_quality import assess_frame
from gradestudio.rig.camera.connection import Frame
from gradestudio.rig.device import Channel
from gradestudio.rig.errors import MeasurementNotReadyError
from gradestudio.rig.sorter.framing import parse_float_field
from gradestudio.services.models.model import Model
from gradestudio.services.pictures.embedding import LOW_LATENCY_THREAD_COUNT, embed_picture, resize_to_input
from gradestudio.services.pictures.features import locate_object, measure_located_object
from gradestudio.services.pictures.prediction import describe_picture_problem, require_model_backbone
from gradestudio.services.rig.camera.channels import EMBEDDING_CHANNEL, CameraReading, list_camera_channels
from gradestudio.services.rig.camera.feed import CameraFeed, format_simultaneous_trigger_error
from gradestudio.services.rig.camera.settings import CameraConfig, CameraFault, resolve_model_settings
from gradestudio.services.rig.camera.simulation import draw_target

_TIMING_TRIAL_COUNT = 5
_TIMING_MARGIN = 1.25
_MMAP_THRESHOLD_BYTES = 24 << 20


class TriggeredCamera:
    """A `CameraReader` for `model`. It opens the camera, so `close` must follow."""

    def __init__(self, config: CameraConfig, model: Model) -> None:
        self.get_trigger_interval: Callable[[], tuple[float, float]] = lambda: (time.monotonic(),) * 2
        """Returns the earliest and the latest time at which the current objects can have been triggered."""
        self.sorter_channels: Sequence[Channel] = ()
        self.faults: deque[CameraFault] = deque()
        """Faults for the simulated camera, one for each of the next objects."""
        self._model, self._channels = model, list_camera_channels(model.card)
        self._planned_faults, self._object_count = dict(config.faults), 0
        self._settings = resolve_model_settings(config.settings, model.card)
        require_model_backbone(model.card)
        _tune_process_for_latency()
        self._feed = CameraFeed(config.address, self._settings)
        self._executor = ThreadPoolExecutor(1, "frame")
        try:
            self._feed.check_settings(self._settings)
            self.decision_ms = self._measure_decision_ms()
            """The time from a trigger to its decision on this computer, with a margin."""
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._feed.close()
        self._executor.shutdown()

    def raise_if_failed(self) -> None:
        if error := self._feed.connection.error:
            raise error

    def __call__(self, objects: Sequence[list[str]]) -> list[CameraReading]:
        self._object_count += len(objects)
        if len(objects) > 1:
            return [self._create_failure(format_simultaneous_trigger_error())] * len(objects)
        names = [channel.name for channel in self.sorter_channels] if self._feed.simulator else []
        readings = dict(zip(names, map(parse_float_field, objects[0]), strict=False))
        due_numbers = [number for number in self._planned_faults if number <= self._object_count]
        self.faults.extend(map(self._planned_faults.pop, due_numbers))
        fault = self.faults.popleft() if self.faults else None
        try:
            rgb = self._feed.read_triggered_frame(self._settings, self.get_trigger_interval(), readings, fault)
            return [self._measure_picture(rgb, self._executor.submit(self._feed.check_picture, rgb, self._settings))]
        except MeasurementNotReadyError as error:
            return [self._create_failure(str(error))]

    def measure_frame(self, rgb: Array) -> CameraReading:
        """Run every step of a trigger on the raw frame `rgb`, whatever its quality. This serves timing."""
        rgb = self._feed.correct_frame(Frame(0, rgb), self._settings)
        return self._measure_picture(rgb, self._executor.submit(assess_frame, rgb))

    def _create_failure(self, problem: str) -> CameraReading:
        return CameraReading(np.full(len(self._channels), np.nan), problem=problem)

    def _measure_picture(self, rgb: Array, quality_check: Future[Any]) -> CameraReading:
        """Measure `rgb` while `quality_check` runs. Raise its error, or reject a frame of several objects."""
        card = self._model.card
        located = locate_object(rgb, card.picture_processing.mask)
        quality_check.result()
        if problem := describe_picture_problem(card, located, self._feed.title):
            raise MeasurementNotReadyError(problem)
        input_future = self._executor.submit(resize_to_input, rgb) if self._channels[-1] == EMBEDDING_CHANNEL else None
        is_measured = self._channels[0] != EMBEDDING_CHANNEL
        values = measure_located_object(located, self._executor) if is_measured else np.empty(0)
        if input_future is None:
            return CameraReading(values)
        embedding = embed_picture(input_future.result(), LOW_LATENCY_THREAD_COUNT)
        return CameraReading(np.append(values, embedding.mean().round(6)), embedding)

    def _measure_decision_ms(self) -> float:
        """Time all steps on a drawn object. The first trial also loads the code and the backbone."""
        rgb = cv2.resize(draw_target("scale"), self._feed.frame_size)
        mean_row, durations = np.array([[feature.mean or 0.0 for feature in self._model.card.features]]), []
        for _ in range(1 + _TIMING_TRIAL_COUNT):
            started_at = time.perf_counter()
            self.measure_frame(rgb)
            self._model.assess_array(mean_row)
            durations.append(time.perf_counter() - started_at)
        return 1000 * _TIMING_MARGIN * statistics.median(durations[1:])


def _tune_process_for_latency() -> None:
    # On one frame, OpenCV's thread pool saves no time, and its spinning competes with the executor's thread.
    cv2.setNumThreads(1)
    # Freeing a mapped block raises glibc's dynamic mmap and trim thresholds. A frame's arrays then reuse their pages
    # instead of faulting in new ones.
    np.empty(_MMAP_THRESHOLD_BYTES, np.uint8)
