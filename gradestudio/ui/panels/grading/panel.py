"""The Grade tab. It shows no other expert's votes, consensus, references or predictions."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QStackedWidget, QWidget

from gradestudio.core.i18n import tr
from gradestudio.project import Expert
from gradestudio.project.operations.grading import get_or_create_expert
from gradestudio.project.records.rounds import Round
from gradestudio.project.rounds import find_station
from gradestudio.services.importing.vote_reader import DEFAULT_EXPERT_NAME
from gradestudio.services.rounds.blinding import list_gradable_attributes
from gradestudio.services.rounds.planning import plan_regrading
from gradestudio.services.rounds.qualification import Qualifications, compute_qualifications, describe_qualifications
from gradestudio.services.rounds.session_factory import GradingTask, list_grading_tasks
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.pages.scales.page import open_scale_editor
from gradestudio.ui.panels.grading.booth import BoothWindow
from gradestudio.ui.panels.grading.grading_widget import GradingWidget
from gradestudio.ui.panels.grading.host import QtGradingHost
from gradestudio.ui.panels.grading.key_filter import GradingKeyFilter
from gradestudio.ui.panels.grading.rounds_page import RoundsPage
from gradestudio.ui.widgets.basics import (
    create_button,
    create_card,
    create_column,
    create_combo_box,
    create_label,
    create_row,
    set_combo_options,
)

_KEY_ROLE = Qt.ItemDataRole.UserRole


class GradingPanel(Panel):
    manual_page = "grading"

    def __init__(self, session: ProjectSession) -> None:
        super().__init__(session)
        self.booth: BoothWindow | None = None
        self._is_station = find_station(session.snapshot) is not None
        self._pending_regrading: GradingTask | None = None
        """A regrading task to start once an expert is selected."""
        self._tasks: list[GradingTask] = []
        self._can_undo = False
        self.host = QtGradingHost(session, self)
        self.controller = self.host.controller
        self.grading_widget = GradingWidget(session, self.host)
        GradingKeyFilter(self.grading_widget)
        self.expert_label = create_label(variant="lead")
        self.expert_label.setMaximumWidth(320)
        self.change_button = create_button(tr("Change expert"), lambda: self._select_expert(None), "quiet")
        self.task_combo = create_combo_box(tr("What to grade"))
        self.task_combo.activated.connect(lambda i: self._select_expert(self.controller.expert, self._tasks[i]))
        self.booth_button = create_button(tr("Booth mode (F11)"), self.enter_booth)
        self.rounds_button = create_button(tr("Rounds and stations…"), self._show_rounds)
        self._expert_chooser = self._build_expert_chooser()
        self._content_stack = QStackedWidget()
        self._content_stack.addWidget(self._expert_chooser)
        self._content_stack.addWidget(self.grading_widget)
        toolbar = create_row(
            self.expert_label, self.change_button, self.task_combo, None, self.booth_button, self.rounds_button
        )
        create_column(toolbar, (self._content_stack, 1), parent=self.body, spacing=6)
        self.rounds_button.setVisible(not self._is_station)
        QShortcut(QKeySequence("F11"), self, autoRepeat=False).activated.connect(self.enter_booth)
        self.host.state_changed.connect(self._refresh_header)
        self.host.command_failed.connect(lambda text: self.banner.show_error(text, "grading"))
        self.host.command_succeeded.connect(lambda: self.banner.clear_message("grading"))

    def refresh_view(self) -> None:
        snapshot, controller = self.session.snapshot, self.controller
        if not (snapshot.sample_count and list_gradable_attributes(snapshot)):
            controller.start_session(None)
            self.show_empty_state(
                tr("Nothing to grade yet"),
                tr("Experts need samples and a scale of grades."),
                tr("Scale…") if snapshot.sample_count else tr("Go to the samples"),
                self._open_scale_editor if snapshot.sample_count else self.session.samples_requested.emit,
            )
            return
        self.show_body()
        if controller.expert is None or snapshot.find_record(Expert, controller.expert) is None:
            self._select_expert(snapshot.experts[0].key if self._is_station and snapshot.experts else None)
        elif controller.task not in (None, *(task for _, task in list_grading_tasks(snapshot, controller.expert))):
            self._select_expert(controller.expert)
        else:
            controller.process_queue()

    def display_selection(self) -> None:
        """Open a regrading of the selected samples."""

        def on_round_created(round_: Round) -> None:
            self._pending_regrading = GradingTask(round_.key)
            self._select_expert(self.controller.expert)

        selection, attribute = self.session.selection, self.session.attribute
        if attribute:
            job = self.apply_operation(plan_regrading, selection.keys, attribute, selection.description)
            job.succeeded.connect(on_round_created)

    def get_undo_redo_texts(self) -> tuple[str, str]:
        """Return the undo and redo texts. In this tab, undo covers only the current expert's votes."""
        return tr("Your last answer") if self._can_undo else "", ""

    def apply_undo_or_redo(self, is_undo: bool) -> None:
        self.grading_widget.undo_vote()

    def enter_booth(self) -> None:
        if self.booth is None and self.controller.grading_session:
            self.booth = BoothWindow(self, self.expert_label.text(), self.grading_widget)
            self.banner.set_owner(self.booth)
            self.booth.closed.connect(self._on_booth_closed)
            self.grading_widget.show()
            self.booth.showFullScreen()
            self.booth.activateWindow()
            self.grading_widget.reset_focus()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self.controller.expert is not None:
            self.grading_widget.reset_focus()

    def discard_jobs(self) -> None:
        self.grading_widget.save_note()
        self.jobs.cancel_reads_and_wait()
        self.controller.start_session(None)
        super().discard_jobs()

    def _build_expert_chooser(self) -> QWidget:
        self.expert_list = QListWidget()
        self.expert_list.setSpacing(4)
        self.expert_list.setAccessibleName(tr("Experts"))
        self.expert_list.setStyleSheet("font-size: 16px")
        for signal in (self.expert_list.itemClicked, self.expert_list.itemActivated):
            signal.connect(lambda item: self._select_expert(item.data(_KEY_ROLE)))
        self.new_expert_edit = QLineEdit(placeholderText=tr("Not listed? Type your name"))
        self.new_expert_edit.setAccessibleName(tr("Your name"))
        self.new_expert_edit.returnPressed.connect(self._add_expert)
        self.hint_label = create_label(variant="muted", word_wrap=True)
        chooser_card = create_card(
            create_label(tr("Who is grading?"), "figure"),
            self.hint_label,
            (self.expert_list, 1),
            create_row((self.new_expert_edit, 1), create_button(tr("Add"), self._add_expert)),
        )
        chooser_card.setFixedWidth(440)
        chooser = QWidget()
        create_column(None, (create_row(None, chooser_card, None), 5), None, parent=chooser)
        return chooser

    def _add_expert(self) -> None:
        job = self.apply_operation(get_or_create_expert, self.new_expert_edit.text())
        job.succeeded.connect(self._select_expert)
        job.succeeded.connect(self.new_expert_edit.clear)

    def _open_scale_editor(self) -> None:
        open_scale_editor(self.session)

    def _select_expert(self, expert: int | None, task: GradingTask | None = None) -> None:
        self.grading_widget.save_note()
        if expert is not None:
            task, self._pending_regrading = task or self._pending_regrading, None
        self.controller.start_session(expert, task)
        if expert is not None:
            self.grading_widget.reset_focus()

    def _refresh_header(self) -> None:
        snapshot, controller = self.session.snapshot, self.controller
        expert = snapshot.find_record(Expert, controller.expert or 0)
        self.expert_label.setText(expert.name if expert else "")
        self.booth_button.setVisible(expert is not None)
        self.change_button.setVisible(expert is not None and not self._is_station)
        self.task_combo.setVisible(expert is not None)
        if expert:
            tasks = list_grading_tasks(snapshot, expert.key)
            self._tasks = [task for _, task in tasks]
            set_combo_options(self.task_combo, [(name, index) for index, (name, _) in enumerate(tasks)])
            self.task_combo.setEnabled(len(tasks) > 1)
            if controller.task in self._tasks:
                self.task_combo.setCurrentIndex(self._tasks.index(controller.task))
            if not self.booth:
                self._content_stack.setCurrentWidget(self.grading_widget)
        else:
            self._show_expert_chooser()
        if self._can_undo != bool(controller.grading_session and controller.grading_session.can_undo):
            self._can_undo = not self._can_undo
            self.session.undo_state_changed.emit()

    def _show_expert_chooser(self) -> None:
        if self.booth:
            self.booth.close()
        self.expert_list.clear()
        for expert in self.session.snapshot.experts:
            if expert.name != DEFAULT_EXPERT_NAME:
                QListWidgetItem(expert.name, self.expert_list).setData(_KEY_ROLE, expert.key)
        self.hint_label.setText(
            tr("Pick your name to grade the chosen samples again.")
            if self._pending_regrading
            else tr("Pick your name. You go on where you stopped, and see nobody else's votes.")
        )
        self._content_stack.setCurrentWidget(self._expert_chooser)
        project, snapshot = self.session.project, self.session.snapshot
        if snapshot.practice_round_keys and self.isVisible():
            self.start_job(
                "qualifications", lambda context: compute_qualifications(project, snapshot), self._show_qualifications
            )

    def _show_qualifications(self, qualifications: Qualifications) -> None:
        snapshot = self.session.snapshot
        statuses = describe_qualifications(qualifications, [scale.key for scale in list_gradable_attributes(snapshot)])
        for item in map(self.expert_list.item, range(self.expert_list.count())):
            expert = snapshot.find_record(Expert, item.data(_KEY_ROLE))
            if expert and expert.key in statuses:
                item.setText(f"{expert.name} — {statuses[expert.key]}")

    def _on_booth_closed(self) -> None:
        if booth := self.booth:
            self.booth = None
            self.banner.set_owner(self)
            self._content_stack.addWidget(self.grading_widget)
            self._content_stack.setCurrentWidget(self.grading_widget)
            booth.deleteLater()
            self.activateWindow()
            self.grading_widget.reset_focus()

    def _show_rounds(self) -> None:
        self._select_expert(None)
        self.session.page_requested.emit(RoundsPage(self.session))
