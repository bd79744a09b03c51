"""The lot commands that the Sort view and the operator screen share."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from gradestudio.core.errors import UserError
from gradestudio.rig.sorter.totals import LotTotals
from gradestudio.services.rig.sorting import lots
from gradestudio.services.rig.sorting.resumption import build_resumed_config, is_resumable
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.panels.rig.sorting.coordinator import SortingCoordinator
from gradestudio.ui.panels.rig.sorting.prompts import prompt_override
from gradestudio.ui.panels.rig.sorting.setup_form import LotSetupForm


class LotControls(QObject):
    state_changed = Signal()
    """Emitted when the lot or the setup changes."""
    start_failed = Signal(str)

    def __init__(self, session: ProjectSession, coordinator: SortingCoordinator, setup: LotSetupForm) -> None:
        super().__init__(setup)
        self.session, self.coordinator, self.controller, self.setup = (
            session,
            coordinator,
            coordinator.controller,
            setup,
        )
        self.known_grade: int | None = None
        self.displayed_lot: tuple[lots.SortedLot, LotTotals] | None = None
        """The lot that the Sort view displays, which is the one that `resume_lot` continues."""
        coordinator.state_changed.connect(self.state_changed)
        setup.setup_changed.connect(self.state_changed)

    @property
    def is_idle(self) -> bool:
        return self.controller.config is None

    @property
    def can_resume(self) -> bool:
        return self.is_idle and self.displayed_lot is not None and is_resumable(self.displayed_lot[1])

    @property
    def can_override(self) -> bool:
        return (
            bool(self.setup.conditions and not self.setup.blocking_reason) if self.is_idle else self.controller.is_held
        )

    def describe_block(self) -> str:
        """Return why no lot can be armed, or "" if one can or one is running."""
        causes = " ".join(condition.message for condition in self.setup.conditions)
        return (self.setup.blocking_reason or causes) if self.is_idle else ""

    def set_displayed_lot(self, lot: lots.SortedLot | None, totals: LotTotals | None) -> None:
        could_resume, self.displayed_lot = self.can_resume, (lot, totals) if lot and totals else None
        if self.can_resume != could_resume:
            self.state_changed.emit()

    def arm_or_start(self) -> None:
        self.start_lot(True) if self.is_idle else self.controller.arm_gates()

    def start_lot(self, is_armed: bool, *, is_resumed: bool = False) -> None:
        try:
            config = replace(self.setup.take_lot_config(is_armed), known_grade=self.known_grade)
            if is_resumed and self.displayed_lot:
                lot, totals = self.displayed_lot
                config = build_resumed_config(config, totals, lots.require_log_path(self.session.project, lot))
        except UserError as error:
            self.start_failed.emit(str(error))
        else:
            self.coordinator.start_lot(config)

    def resume_lot(self) -> None:
        self.start_lot(True, is_resumed=True)

    def prompt_override(self, parent: QWidget) -> None:
        """Ask for an override of the interlocks that hold the running lot, or else of those that block the next."""
        if self.is_idle:
            self.setup.prompt_override(parent)
        elif alarms := [alarm for alarm in self.controller.active_alarms if alarm.is_holding]:
            causes = [alarm.message for alarm in alarms]
            prompt_override(parent, self.session.snapshot, causes, partial(self.controller.override_alarms, alarms))
