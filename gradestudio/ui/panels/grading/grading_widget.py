"""The widget in which an expert grades: the sample, the answer buttons and navigation."""

import math
from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLineEdit, QProgressBar, QPushButton, QSizePolicy, QWidget

from gradestudio.core.i18n import tr, trn
from gradestudio.project import Attribute
from gradestudio.project.rounds import find_station
from gradestudio.services.rounds.answer_options import format_answer, list_answer_options, parse_answer
from gradestudio.services.rounds.controller import GradingController
from gradestudio.services.rounds.session import GradingSession
from gradestudio.ui.core import formats
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.panels.grading.answer_selector import AnswerButtonGrid, AnswerSelector
from gradestudio.ui.panels.grading.feedback_pane import FeedbackPane
from gradestudio.ui.panels.grading.host import QtGradingHost
from gradestudio.ui.panels.grading.measurement_bar import MeasurementBar
from gradestudio.ui.panels.grading.viewer import SampleViewer
from gradestudio.ui.widgets.basics import create_button, create_column, create_label, create_row

_PREFETCH_COUNT = 4
_ATTRIBUTES_PER_ROW = 10
_COUNTDOWN_INTERVAL_MILLISECONDS = 200


class GradingWidget(QWidget):
    """Displays the session of a `GradingController`, and forwards the expert's input to it.

    Install a `GradingKeyFilter` on it for keyboard and scanner input.
    """

    def __init__(self, project_session: ProjectSession, host: QtGradingHost) -> None:
        super().__init__()
        self.controller = host.controller
        self.is_text_entry = False
        """Whether answers are typed and confirmed with Enter.

        All attributes use the same mode, so that a habitual key sequence cannot cast a wrong vote.
        """
        self._has_shortcuts = True
        self._displayed_state: tuple[GradingSession | None, object] = (None, None)
        self.setAccessibleName(tr("Grading"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.code_label, self.status_label = create_label(variant="title"), create_label(variant="muted")
        self.count_label, self.question_label = create_label(variant="muted"), create_label(variant="lead")
        for widget in (self.code_label, self.status_label, self.question_label):
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.progress_bar = QProgressBar(textVisible=False)
        self.progress_bar.setAccessibleName(tr("Progress"))
        self.search_edit = _create_line_edit(tr("Scan or type a code (F9)"))
        self.note_edit = _create_line_edit(tr("Note (F2)"))
        self.answer_edit = _create_line_edit(tr("Type your answer, then press Enter"))
        self.viewer = SampleViewer(project_session)
        self.answer_selector = AnswerSelector(project_session)
        self.attribute_grid = AnswerButtonGrid()
        self.defer_button = _create_unfocusable_button(tr("Later (Space)"), self.defer_item)
        self.cannot_judge_button = _create_unfocusable_button(tr("Cannot judge (Del)"), self.submit_cannot_judge)
        self.cannot_judge_button.setCheckable(True)
        self.back_button = _create_unfocusable_button(tr("Back (←)"), lambda: self.move_by_items(-1))
        self.next_button = _create_unfocusable_button(tr("Next (→)"), lambda: self.move_by_items(1))
        self.undo_button = _create_unfocusable_button(tr("Undo"), self.undo_vote)
        self.zoom_in_button = _create_unfocusable_button("+", lambda: self.viewer.zoom_by(1.5), tr("Zoom in"))
        self.zoom_out_button = _create_unfocusable_button("−", lambda: self.viewer.zoom_by(1 / 1.5), tr("Zoom out"))
        self.measurement_bar = MeasurementBar(project_session, host, self)
        self.feedback_pane = FeedbackPane(self.controller.dismiss_feedback)
        self._countdown_timer = QTimer(self, singleShot=True, interval=_COUNTDOWN_INTERVAL_MILLISECONDS)
        self._countdown_timer.timeout.connect(self._refresh_view)
        self._build_layout()

        self.answer_edit.textChanged.connect(self.answer_selector.apply_filter)
        self.answer_selector.line_scale.pressed.connect(self.answer_edit.clear)
        self.note_edit.editingFinished.connect(self.save_note)
        self.answer_selector.answer_selected.connect(self._submit_option)
        self.attribute_grid.button_clicked.connect(lambda index: self._select_attribute(lambda _: index))
        host.state_changed.connect(self._refresh_view)
        host.vote_saved.connect(self._show_saved_vote)
        host.status_changed.connect(self.status_label.setText)
        host.command_failed.connect(self._on_command_failed)

    def reset_focus(self) -> None:
        self.search_edit.clear()
        self.setFocus()

    def submit_digit(self, digit: str) -> None:
        def choose_value(attribute: Attribute) -> float | None:
            value = next((option.value for option in list_answer_options(attribute) if option.shortcut == digit), None)
            if value is None:
                self.status_label.setText(tr("No grade has the key {key}.", key=digit))
            return value

        self._prepare_command().submit_answer(choose_value)

    def submit_text(self) -> None:
        text, row = self.answer_edit.text(), max(0, self.answer_selector.option_list.currentRow())
        self.answer_edit.clear()
        if text.strip():
            self._prepare_command().submit_answer_or_code(text, lambda scale: parse_answer(scale, text, row))
        else:
            self.answer_selector.confirm_mark()

    def move_highlight(self, offset: int) -> None:
        option_list = self.answer_selector.option_list
        option_list.setCurrentRow(min(max(option_list.currentRow() + offset, 0), option_list.count() - 1))

    def submit_cannot_judge(self) -> None:
        self.cannot_judge_button.setChecked(False)
        self._prepare_command().submit_answer(lambda attribute: math.nan)

    def defer_item(self) -> None:
        if not self.controller.rinse_remaining_seconds:
            self._prepare_command().defer_item()

    def undo_vote(self) -> None:
        self._prepare_command().undo_vote()

    def move_by_items(self, offset: int) -> None:
        self._prepare_command().queue_navigation(
            lambda session: session.set_current_index(session.current_index + offset)
        )

    def move_by_attributes(self, offset: int) -> None:
        self._select_attribute(lambda index: index + offset)

    def begin_search(self, initial_text: str = "") -> None:
        self.search_edit.setFocus()
        self.search_edit.setText(initial_text)

    def submit_search(self) -> None:
        text = self.search_edit.text()
        if text.strip():
            self._prepare_command().find_item(text)
        self.reset_focus()

    def begin_note(self) -> None:
        self.note_edit.setFocus()
        self.note_edit.selectAll()

    def save_note(self) -> None:
        if self.note_edit.isModified():
            self.note_edit.setModified(False)
            self.controller.save_note(self.note_edit.text().strip())

    def _prepare_command(self) -> GradingController:
        """Save the edited note before its sample changes, reset the focus and return the controller."""
        self.save_note()
        self.reset_focus()
        return self.controller

    def _submit_option(self, attribute_key: int, value: float) -> None:
        self.answer_edit.clear()
        self._prepare_command().submit_answer(lambda attribute: value if attribute.key == attribute_key else None)

    def _select_attribute(self, compute_index: Callable[[int], int]) -> None:
        def set_attribute_index(session: GradingSession) -> None:
            session.attribute_index = compute_index(session.attribute_index) % len(session.attributes)

        self._prepare_command().queue_navigation(set_attribute_index)

    def _build_layout(self) -> None:
        self.search_edit.setFixedWidth(250)
        self.progress_bar.setFixedWidth(160)
        header = create_row(
            (self.code_label, 1), (self.status_label, 2), self.count_label, self.progress_bar, self.search_edit
        )
        navigation_buttons = self.back_button, self.next_button, self.undo_button
        navigation_row = create_row(*navigation_buttons, (self.note_edit, 1), self.zoom_out_button, self.zoom_in_button)
        self.answer_pane = QWidget()
        self.answer_pane.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        skip_row = create_row(self.defer_button, self.cannot_judge_button)
        create_column(
            self.question_label, self.answer_edit, (self.answer_selector, 1), skip_row, parent=self.answer_pane
        )
        self._content_row = create_row(
            (create_column((self.viewer, 1), navigation_row), 5),
            (self.answer_pane, 3),
            (self.feedback_pane, 3),
            spacing=12,
        )
        create_column(header, self.attribute_grid, (self._content_row, 1), self.measurement_bar, parent=self)

    def _refresh_view(self) -> None:
        session = self.controller.grading_session
        if session is not self._displayed_state[0]:
            self._show_session(session)
        feedback, rinse_seconds = self.controller.feedback, math.ceil(self.controller.rinse_remaining_seconds)
        item = session.current_item if session and not (feedback or rinse_seconds) else None
        self._update_controls(item is not None)
        self.answer_pane.setVisible(feedback is None)
        self.feedback_pane.show_feedback(feedback)
        if rinse_seconds:
            self._countdown_timer.start()
        displayed_item = feedback.item if feedback else item
        picture = (session.pictures[displayed_item].as_py() or "") if session and displayed_item is not None else ""
        for widget in (self.zoom_in_button, self.zoom_out_button):
            widget.setVisible(bool(picture))
        if session is None:
            self._displayed_state = (None, None)
            return
        self.progress_bar.setRange(0, len(session.order) or 1)
        self.progress_bar.setValue(session.completed_count)
        completed_text, total_text = map(formats.format_count, (session.completed_count, len(session.order)))
        self.count_label.setText(tr("{done} of {total} done", done=completed_text, total=total_text))
        self.back_button.setEnabled(session.can_go_back)
        self.undo_button.setEnabled(session.can_undo)
        code = "" if displayed_item is None else session.labels[displayed_item].as_py()
        self.code_label.setText(code or (tr("Rinse") if rinse_seconds else tr("Done")))
        upcoming_digests = session.list_upcoming_pictures(_PREFETCH_COUNT)
        if feedback and picture:
            upcoming_digests = list(dict.fromkeys([picture, *upcoming_digests]))
        rinse_text = tr("Rinse and wait: {seconds} s", seconds=rinse_seconds) if rinse_seconds else ""
        self.viewer.show_sample(picture, code or rinse_text or _format_completion_message(session), upcoming_digests)
        self._show_question(session, item)
        if code != self._displayed_state[1] and not self.note_edit.isModified():
            self.note_edit.setText("" if item is None else session.get_remark(item).text)
        self._displayed_state = (session, code)

    def _update_controls(self, has_sample: bool) -> None:
        focus = self.window().focusWidget()
        takes_focus = focus in (self, self.answer_edit) or (focus is self.note_edit and not has_sample)
        self.is_text_entry = has_sample and not self._has_shortcuts
        self.setFocusProxy(self.answer_edit if self.is_text_entry else None)  # type: ignore[arg-type]
        for widget in (self.answer_pane, self.attribute_grid, self.note_edit, self.next_button):
            widget.setEnabled(has_sample)
        self.answer_edit.setVisible(not self._has_shortcuts)
        if takes_focus:
            self.setFocus()

    def _show_session(self, session: GradingSession | None) -> None:
        if session is None:  # clear everything from the previous expert
            for widget in (self.code_label, self.status_label, self.count_label, self.note_edit, self.answer_edit):
                widget.setText("")  # `clear` would mark the note as modified
            self.viewer.show_sample("", "", [])
            self.progress_bar.reset()
            self.answer_selector.hide()
            self.attribute_grid.hide()
            self.cannot_judge_button.setChecked(False)
            return
        scales = [list_answer_options(attribute) for attribute in session.attributes]
        has_line = any(attribute.scores and attribute.scores.is_line for attribute in session.attributes)
        self._has_shortcuts = not has_line and all(options and options[0].shortcut for options in scales)
        needs_width = has_line and session.pictures.null_count == len(session.pictures)
        for pane in (self.answer_pane, self.feedback_pane):
            self._content_row.setStretchFactor(pane, 8 if needs_width else 3)
        self.back_button.setText(tr("Back (Alt+←)") if has_line else tr("Back (←)"))
        self.next_button.setText(tr("Next (Alt+→)") if has_line else tr("Next (→)"))
        self.answer_selector.show()
        cells = [divmod(index, _ATTRIBUTES_PER_ROW) for index in range(len(scales))]
        self.attribute_grid.arrange_buttons(cells)
        self.attribute_grid.setFixedHeight(51 * (cells[-1][0] + 1) - 5)
        self.attribute_grid.setVisible(len(cells) > 1)
        if session.excluded_example_count and not self.status_label.text():
            self.status_label.setText(
                trn(
                    "{n} sample is an example picture and is left out.",
                    "{n} samples are example pictures and are left out.",
                    session.excluded_example_count,
                )
            )

    def _show_question(self, session: GradingSession, item: int | None) -> None:
        answer_values = [
            float(session.values[item, index]) if item is not None and session.answered[item, index] else None
            for index in range(len(session.attributes))
        ]
        for index, attribute in enumerate(session.attributes):
            answer_text = "" if (value := answer_values[index]) is None else format_answer(attribute, value)
            self.attribute_grid.buttons[index].set_content(
                attribute.name, answer_text, index == session.attribute_index
            )
        attribute, value = (session.attributes[session.attribute_index], answer_values[session.attribute_index])
        question = attribute.name
        if scores := attribute.scores:
            low, high = formats.format_measurement(scores.low), formats.format_measurement(scores.high)
            question = tr("{name}, {low} to {high}", name=question, low=low, high=high)
        if value is not None:
            answer = format_answer(attribute, value)
            question = tr("{name}: you said {answer}", name=attribute.name, answer=answer)
        self.question_label.setText(question)
        code = "" if item is None else session.labels[item].as_py()
        self.answer_selector.show_attribute(attribute, value, self.answer_edit.text(), code)
        self.cannot_judge_button.setChecked(value is not None and math.isnan(value))

    def _show_saved_vote(self, item: int, attribute_index: int) -> None:
        if session := self.controller.grading_session:
            answer = format_answer(session.attributes[attribute_index], session.values[item, attribute_index])
            code = session.labels[item].as_py()
            self.status_label.setText(tr("Saved for {code}: {answer}", code=code, answer=answer))

    def _on_command_failed(self) -> None:
        self.status_label.clear()
        if (session := self.controller.grading_session) and session.current_item is not None:
            self.note_edit.setModified(self.note_edit.text().strip() != session.get_remark(session.current_item).text)


def _format_completion_message(session: GradingSession) -> str:
    if find_station(session.snapshot):
        return tr("That was all. Hand this station file back to the leader.")
    if session.next_round and session.next_round.mode != "adaptive":  # An adaptive round may have no item for now.
        return tr("Done here. You still have samples to grade in “{round}”.", round=session.next_round.name)
    if session.is_adaptive:
        return tr("No more of your votes are needed for now.")
    return tr("Nothing is left for you to grade here.")


def _create_line_edit(name: str) -> QLineEdit:
    line_edit = QLineEdit(placeholderText=name)
    line_edit.setAccessibleName(name)
    return line_edit


def _create_unfocusable_button(text: str, callback: Callable[[], object], name: str = "") -> QPushButton:
    """Return a button that takes no focus, so that a scanner's Enter or space cannot press it."""
    push_button = create_button(text, callback)
    push_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    push_button.setAccessibleName(name)
    push_button.setToolTip(name)
    return push_button
