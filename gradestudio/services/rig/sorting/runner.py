"""Runs one lot, from opening the port to closing the log."""

import gc
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import TYPE_CHECKING, Any, Literal

from gradestudio.core.errors import UserError
from gradestudio.core.files import create_directory
from gradestudio.core.i18n import tr
from gradestudio.methods.classifiers.core.blas import single_threaded_blas
from gradestudio.rig.errors import RigError
from gradestudio.rig.sorter.events import AlarmChanged, LotEvent, LotHeader, LotResumed
from gradestudio.rig.sorter.host import SorterIdentity, SortingHost
from gradestudio.rig.sorter.interlocks import InterlockCondition, Interlocks
from gradestudio.rig.sorter.log import LotLogWriter
from gradestudio.rig.sorter.loop import LoopStart, SortingLoop
from gradestudio.rig.sorter.simulator import SimulatedLink, SimulatedSorter
from gradestudio.rig.sorter.totals import LotAccumulator, LotTotals
from gradestudio.rig.transport import Link, open_port
from gradestudio.services.models.model import Model, ModelCard, deserialize_model
from gradestudio.services.rig.calibration_records import build_correction, check_calibration_device
from gradestudio.services.rig.camera.channels import list_camera_channels
from gradestudio.services.rig.camera.settings import get_camera_fault_titles, resolve_model_settings
from gradestudio.services.rig.devices import create_sorter_host
from gradestudio.services.rig.sorting import deployment
from gradestudio.services.rig.sorting.calibration import (
    compute_check_baselines,
    list_check_tolerances,
    list_gate_timings,
)
from gradestudio.services.rig.sorting.config import LotConfig
from gradestudio.services.rig.sorting.monitor import ObjectMonitor
from gradestudio.services.rig.sorting.preconditions import (
    list_blocking_conditions,
    list_preconditions,
    list_speed_conditions,
)
from gradestudio.services.rig.sorting.resumption import restore_lot
from gradestudio.services.rig.sorting.supervisor import LotSupervisor

if TYPE_CHECKING:
    from gradestudio.services.rig.camera.trigger import TriggeredCamera

type LotCommand = Literal[
    "arm", "finish", "stop", "abandon", "acknowledge", "override", "feed", "check", "conditions", "fault"
]
_REPORT_INTERVAL_SECONDS = 0.2


class PreconditionError(RigError):
    """An unattended lot cannot start, because `conditions` would hold its gates."""

    def __init__(self, conditions: list[InterlockCondition]) -> None:
        super().__init__(" ".join(condition.message for condition in conditions))
        self.conditions = conditions


def build_lot_header(config: LotConfig, card: ModelCard, identity: SorterIdentity) -> LotHeader:
    """Return the header of a lot that starts now; raise `RigError` if `config` does not fit the sorter `identity`."""
    if config.device:
        port = config.source if isinstance(config.source, str) else ""
        check_calibration_device(config.device, config.calibration, identity.channels, identity, port)
    channels = build_correction(config.calibration, identity.channels).channels
    if config.camera:
        _check_camera_model(card)
        resolve_model_settings(config.camera.settings, card)
        channels = (*channels, *list_camera_channels(card))
    sources = deployment.resolve_source_channels(card, channels, config.channels, identity.spectra)
    return LotHeader(
        name=config.name,
        started=time.time(),
        is_test=config.is_test,
        sorter=identity,
        baud=config.serial.baud,
        channels=channels,
        calibration=config.calibration.version if config.calibration else None,
        model=config.model_title,
        model_hash=config.model_hash,
        seed=card.seed,
        grades=card.grades,
        ordered=card.ordered,
        gates=deployment.resolve_gates(card, config.gates, identity.gates),
        limits=card.limits,
        training=deployment.build_training_baselines(card, channels, sources, identity.spectra),
        check_piece=compute_check_baselines(identity, config.calibration, config.source),
        program=config.program.name if config.program else "",
        program_version=config.program.version if config.program else None,
        device=config.device_key,
        mix=card.mix,
        details=config.details,
        shadow=config.shadow.title if config.shadow else "",
    )


def _check_camera_model(card: ModelCard) -> None:
    if not list_camera_channels(card):
        raise RigError(tr("The model has no picture features, so it cannot use a camera."))
    if card.picture_processing.splits_objects:
        raise RigError(tr("The model learned from objects cut from trays, so it cannot sort whole frames."))


class LotRunner:
    def __init__(self, config: LotConfig) -> None:
        self.commands: deque[tuple[LotCommand, Any]] = deque()
        """Command queue. Any thread or signal handler may append to it."""
        self.on_start: Callable[[LotHeader], object] = lambda header: None
        self.on_event: Callable[[LotEvent], object] = lambda event: None
        self.on_totals: Callable[[LotTotals], object] = lambda totals: None
        """The three callbacks run between decisions and must not block."""
        self._config = config
        self._known_grade = config.known_grade if config.is_test else None
        self._simulator: SimulatedSorter | None = None
        self._camera: TriggeredCamera | None = None
        self._simulated_grades: dict[int, int | None] = {}

    def run(self) -> LotTotals | None:
        """Sort the lot and return its totals, or None if it was cancelled before it started.

        Raise `UserError` if the lot cannot start.
        """
        config = self._config
        model = deserialize_model(config.model, config.model_title)
        with ExitStack() as stack:
            stack.enter_context(single_threaded_blas)
            deployment.warm_up_model(model)
            if config.camera:
                from gradestudio.services.rig.camera.trigger import TriggeredCamera  # imports OpenCV

                _check_camera_model(model.card)
                self._camera = stack.enter_context(closing(TriggeredCamera(config.camera, model)))
            host = create_sorter_host(config.device, stack.enter_context(closing(self._open_link())))
            stack.callback(host.stop_run)
            header = build_lot_header(config, model.card, host.wait_for_identity())
            conditions = list_blocking_conditions(config, model.card, header.sorter, config.is_armed)
            if conditions and config.is_unattended:
                raise PreconditionError(conditions)
            accumulator, start = LotAccumulator(header), LoopStart()
            if config.is_resumed:
                header, accumulator, start = restore_lot(config.log_path, header)
            shadow = config.shadow if config.shadow and config.shadow.title == header.shadow else None
            observer = shadow.create_observer(header) if shadow else None
            for timing in list_gate_timings(config.calibration):
                host.set_timing(timing)
            if any(name in ("stop", "finish", "abandon") for name, _ in list(self.commands)):
                return None
            stack.enter_context(_minimize_interpreter_pauses())
            create_directory(config.log_path.parent)
            log_writer = LotLogWriter(config.log_path, None if config.is_resumed else header)
            stack.enter_context(closing(log_writer))

            def record_event(event: LotEvent) -> None:
                log_writer.write_event(event)
                accumulator.add_event(event)
                self.on_event(event)

            self.on_start(header)
            supervisor = self._start_sorting(host, model, accumulator.get_totals(), start, record_event)
            supervisor.loop.on_gates_sent = observer or supervisor.loop.on_gates_sent
            self._run_loop(supervisor, host, log_writer, accumulator)
        log_writer.raise_if_failed()
        return accumulator.get_totals()

    def _open_link(self) -> Link:
        if isinstance(source := self._config.source, str):
            return open_port(source, self._config.serial)
        self._simulator = SimulatedSorter(source)
        self._simulator.on_object = self._simulated_grades.__setitem__
        return SimulatedLink(self._simulator)

    def _start_sorting(
        self,
        host: SortingHost,
        model: Model,
        totals: LotTotals,
        start: LoopStart,
        record_event: Callable[[LotEvent], object],
    ) -> LotSupervisor:
        config, header, card = self._config, totals.header, model.card
        sources = deployment.resolve_source_channels(card, header.channels, config.channels, header.sorter.spectra)
        correction, camera = build_correction(config.calibration, header.sorter.channels), self._camera
        camera_channels = header.channels[len(header.sorter.channels) :]
        grader = deployment.ObjectGrader(model, correction, sources, header.sorter.spectra, camera, camera_channels)
        loop = SortingLoop(host, header, grader, record_event, start=start)
        if camera:
            camera.sorter_channels = header.sorter.channels
            camera.get_trigger_interval = lambda: (loop.previous_read_at, host.read_at)
        loop.is_armed, loop.max_object_count = config.is_armed, config.max_object_count
        loop.get_known_grade = lambda object_id: self._simulated_grades.pop(object_id, self._known_grade)
        for timing in list_gate_timings(config.calibration):
            loop.pulse_seconds = max(loop.pulse_seconds, timing.pulse_ms / 1000)
        interlocks = Interlocks(
            lambda alarm: record_event(AlarmChanged(loop.elapsed_seconds, alarm)), totals.alarms, config.overrides
        )
        if config.is_resumed:
            record_event(LotResumed(start.seconds))
            interlocks.clear_faults()
            interlocks.acknowledge_alarms(alarm.number for alarm in totals.alarms)
        if not card.checks_domain:
            interlocks.report_warning("domain", tr("This model grades even readings outside its training range."))
        tolerances = list_check_tolerances(header.sorter, config.calibration, config.source)
        monitor = ObjectMonitor(interlocks, header, card, sources, tolerances)

        def list_conditions(is_armed: bool) -> list[InterlockCondition]:
            speed_conditions = (
                list_speed_conditions(camera.decision_ms, loop.deadline_ms) if camera and is_armed else []
            )
            return [*list_preconditions(config, card, header.sorter, is_armed), *speed_conditions]

        return LotSupervisor(loop, interlocks, monitor, grader, list_conditions, is_unattended=config.is_unattended)

    def _run_loop(
        self, supervisor: LotSupervisor, host: SortingHost, log_writer: LotLogWriter, accumulator: LotAccumulator
    ) -> None:
        loop, reported_at = supervisor.loop, 0.0
        while not loop.end_event:
            try:
                while self.commands:
                    self._execute_command(supervisor, *self.commands.popleft())
                if time.monotonic() - reported_at > _REPORT_INTERVAL_SECONDS * (1 if loop.is_between_objects else 2):
                    reported_at = time.monotonic()
                    log_writer.raise_if_failed()
                    if self._camera:
                        self._camera.raise_if_failed()
                    totals = accumulator.get_totals()
                    supervisor.update_alarms(totals)
                    supervisor.publish_status(host, totals)
                    self.on_totals(totals)
            except UserError as error:
                loop.stop_now(str(error))
            supervisor.run_step()
        totals = accumulator.get_totals()
        supervisor.update_alarms(totals)
        supervisor.publish_status(host, totals)

    def _execute_command(self, supervisor: LotSupervisor, command: LotCommand, value: Any) -> None:
        loop, simulator = supervisor.loop, self._simulator
        if command == "arm":
            supervisor.arm_gates()
        elif command == "finish":
            loop.request_finish()
        elif command == "stop":
            loop.stop_now()
        elif command == "abandon":
            loop.stop_now(tr("The window was killed, so sorting stopped."))
        elif command == "acknowledge":
            supervisor.interlocks.acknowledge_alarms(value)
        elif command == "override":
            supervisor.interlocks.override_alarms(*value)
        elif command == "feed":
            self._known_grade = value
        elif command == "check":
            loop.expect_check_piece(simulator.feed_check_piece() if simulator else None)
        elif command == "conditions" and simulator:
            simulator.config = value
        elif command == "fault" and self._camera and value in get_camera_fault_titles():
            self._camera.faults.append(value)
        elif command == "fault" and simulator:
            simulator.faults.append(value)


@contextmanager
def _minimize_interpreter_pauses() -> Iterator[None]:
    """Exclude existing objects from garbage collection, and shorten the GIL switch interval."""
    interval = sys.getswitchinterval()
    sys.setswitchinterval(0.0002)
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()
        sys.setswitchinterval(interval)
