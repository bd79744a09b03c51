"""The leader's page for rounds: planning, station files and the experts' progress."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QFrame, QListWidget, QProgressBar, QStackedWidget, QWidget

from gradestudio.core.arrays import Ints
from gradestudio.core.files import STATION_SUFFIX
from gradestudio.core.i18n import tr, trn
from gradestudio.core.names import join_truncated
from gradestudio.core.tasks import TaskContext
from gradestudio.project import Project, Snapshot
from gradestudio.project.records.rounds import Round
from gradestudio.project.scope import Scope
from gradestudio.services.reports.request import ReportRequest
from gradestudio.services.rounds import adaptive, merging, planning, stations
from gradestudio.services.rounds.merging import MergeSummary, UnmappedGrade
from gradestudio.services.rounds.progress import (
    NoteRow,
    RoundProgress,
    build_cup_labels,
    build_key_sheets,
    build_serving_sheets,
    compute_round_progress,
    list_notes,
)
from gradestudio.services.rounds.qualification import compute_correct_share, describe_qualifications, describe_result
from gradestudio.ui.core import formats
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.panels.grading.booth_manager import get_booth_manager
from gradestudio.ui.panels.grading.booths_page import BoothsPage
from gradestudio.ui.panels.grading.label_pdf import write_labels
from gradestudio.ui.panels.grading.plan_form import RoundPlanForm
from gradestudio.ui.panels.grading.sheet_pdf import write_sheets
from gradestudio.ui.reports.actions import export_report
from gradestudio.ui.widgets import dialogs
from gradestudio.ui.widgets.basics import (
    SegmentedControl,
    create_button,
    create_card,
    create_column,
    create_combo_box,
    create_label,
    create_row,
    set_combo_options,
)
from gradestudio.ui.widgets.table import FieldTable, TableField

_MAX_LISTED_CODES, _MAX_LISTED_NAMES = 12, 3
ROUNDS_VIEW, PLAN_VIEW, NOTES_VIEW = range(3)


class RoundsPage(Panel):
    manual_page = "rounds"

    def __init__(self, session: ProjectSession, round_key: int = 0) -> None:
        super().__init__(session)
        self._round_key = round_key
        self._rounds: list[Round] = []
        self._unmapped_grades: list[UnmappedGrade] = []
        self.back_button = create_button(tr("Back to grading"), self.dismissed.emit)
        self.view_selector = SegmentedControl(tr("View"), [tr("Rounds"), tr("Plan a round"), tr("Experts' notes")])
        self.merge_button = create_button(tr("Merge station files…"), self._choose_station_files)
        self.plan_form = RoundPlanForm(session)
        self.plan_form.round_planned.connect(self._show_round)
        self.notes_table = FieldTable(tr("Experts' notes"))
        self._view_stack = QStackedWidget()
        for view in (self._build_rounds_view(), self.plan_form, create_card(self.notes_table)):
            self._view_stack.addWidget(view)
        self.view_selector.index_changed.connect(self._view_stack.setCurrentIndex)
        self._mapping_bar = self._build_mapping_bar()
        header = create_row(self.back_button, None, self.view_selector, None, self.merge_button)
        create_column(header, self._mapping_bar, (self._view_stack, 1), parent=self.body, spacing=10)
        self._mapping_bar.hide()
        self.setAcceptDrops(True)

    def refresh_view(self) -> None:
        project, snapshot = self.session.project, self.session.snapshot
        self.plan_form.refresh_options()
        self._rounds = list(reversed(snapshot.list_records(Round)))
        keys = [round_.key for round_ in self._rounds]
        self.round_list.blockSignals(True)
        self.round_list.clear()
        self.round_list.addItems(
            [tr("{name} (closed)", name=round_.name) if round_.is_closed else round_.name for round_ in self._rounds]
        )
        self.round_list.setCurrentRow(keys.index(self._round_key) if self._round_key in keys else 0)
        self.round_list.blockSignals(False)
        self.view_selector.buttons[ROUNDS_VIEW].setEnabled(bool(keys))
        if not keys and self.view_selector.current_index == ROUNDS_VIEW:
            self.view_selector.buttons[PLAN_VIEW].setChecked(True)
        self._load_selected_round()
        self.start_job("notes", lambda context: list_notes(snapshot), self._show_notes)
        self.start_job(
            "unmapped", lambda context: merging.find_unmapped_grades(project, snapshot), self._show_unmapped_grades
        )

    def merge_files(self, paths: list[Path]) -> None:
        job = self.session.enqueue_write(
            lambda project, context: merging.merge_stations(project, paths, context), tr("Merging")
        )
        self.watch_job(job, self._show_merge_summary, "files")

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(_get_station_paths(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        self.merge_files(_get_station_paths(event.mimeData()))

    def _build_rounds_view(self) -> QWidget:
        self.round_list = QListWidget()
        self.round_list.setSpacing(3)
        self.round_list.setAccessibleName(tr("Rounds"))
        self.round_list.currentRowChanged.connect(self._load_selected_round)
        self.headline_label = create_label(variant="lead", word_wrap=True)
        self.details_label = create_label(variant="muted", word_wrap=True)
        self.progress_bar = QProgressBar(textVisible=False)
        self.progress_bar.setAccessibleName(tr("Progress"))
        self.progress_table = FieldTable(tr("Progress by expert"))
        self.wave_button = create_button(tr("Assign the next batch"), self._add_wave)
        self.booths_button = create_button(tr("Live booths…"), self._show_booths)
        self.stations_button = create_button(tr("Write station files…"), self._write_stations)
        self.sheet_button = create_button(
            tr("Serving sheet…"), lambda: self._export_pdf(tr("Serving sheet"), build_serving_sheets, write_sheets)
        )
        self.key_button = create_button(tr("Key…"), lambda: self._export_pdf(tr("Key"), build_key_sheets, write_sheets))
        self.labels_button = create_button(
            tr("Cup labels…"), lambda: self._export_pdf(tr("Cup labels"), build_cup_labels, write_labels)
        )
        self.report_button = create_button(tr("Personal reports…"), self._export_personal_reports)
        self.end_button = create_button("", lambda: self.apply_operation(planning.end_round, self._round_key))
        self._print_buttons = (self.sheet_button, self.labels_button, self.key_button)
        actions = create_row(
            self.booths_button,
            self.wave_button,
            self.stations_button,
            *self._print_buttons,
            self.report_button,
            None,
            self.end_button,
        )
        self._detail_card = create_card(
            self.headline_label, self.details_label, self.progress_bar, (self.progress_table, 1), actions
        )
        view = QWidget()
        list_card = create_card(create_label(tr("Rounds"), "heading"), self.round_list)
        create_row((list_card, 1), (self._detail_card, 4), parent=view, spacing=10)
        return view

    def _build_mapping_bar(self) -> QFrame:
        self.unmapped_label, self.successor_combo = create_label(word_wrap=True), create_combo_box(tr("Grade"))
        self.map_button = create_button(tr("Apply"), self._map_removed_grade)
        frame = QFrame()
        frame.setProperty("look", "caution")
        layout = create_row((self.unmapped_label, 1), self.successor_combo, self.map_button, parent=frame)
        layout.setContentsMargins(12, 5, 6, 5)
        return frame

    def _show_round(self, round_: Round) -> None:
        self._round_key = round_.key
        self.view_selector.buttons[ROUNDS_VIEW].setChecked(True)
        self.refresh_view()

    def _show_booths(self) -> None:
        session, key = self.session, self._round_key
        self.page_requested.emit(
            BoothsPage(session, key, lambda: session.page_requested.emit(RoundsPage(session, key)))
        )

    def _load_selected_round(self) -> None:
        if not self._rounds:
            return
        round_ = self._rounds[self.round_list.currentRow()]
        project, snapshot = self.session.project, self.session.snapshot
        if round_.key != self._round_key:  # disable the buttons until the new round is displayed
            self._detail_card.setEnabled(False)
        self._round_key = round_.key
        self.start_job(
            "round",
            lambda context: compute_round_progress(project, snapshot, round_),
            self._show_progress,
            tr("Counting votes"),
        )

    def _show_progress(self, progress: RoundProgress) -> None:
        round_, rows = progress.round, progress.expert_progress
        assigned_count = sum(row.assigned_count for row in rows)
        pending_count = sum(row.pending_count for row in rows)
        self.headline_label.setText(_format_headline(progress))
        self.details_label.setText(_format_details(progress))
        self.progress_bar.setRange(0, assigned_count or 1)
        self.progress_bar.setValue(assigned_count - pending_count)
        self.progress_table.set_fields(
            [
                TableField(tr("Expert"), [row.expert.name for row in rows]),
                TableField(tr("Remaining codes"), [_format_codes(row.pending_codes) for row in rows]),
                TableField(tr("Remaining"), [row.pending_count for row in rows], formats.format_count),
                TableField(tr("Done"), [row.assigned_count - row.pending_count for row in rows], formats.format_count),
                TableField(tr("Assigned"), [row.assigned_count for row in rows], formats.format_count),
                *_build_qualification_fields(progress),
            ]
        )
        for button in self._print_buttons:  # a regrading gets its codes with its first station files
            button.setVisible(bool(round_.waves))
        self.report_button.setVisible(round_.is_practice)
        self.report_button.setEnabled(bool(progress.practice_results))
        self.stations_button.setEnabled((pending_count > 0 or not round_.waves) and not round_.is_closed)
        server = get_booth_manager(self.session).servers.get(round_.key)
        self.booths_button.setText(tr("Booths are open…") if server and not server.is_closed else tr("Live booths…"))
        self.booths_button.setEnabled(not round_.is_closed)
        self.wave_button.setVisible(round_.mode == "adaptive")
        self.wave_button.setEnabled(bool(progress.uncertain_count) and not round_.is_closed)
        end_text = tr("Reopen the round") if round_.is_closed else tr("Close the round")
        self.end_button.setText(tr("Delete the round") if progress.can_delete else end_text)
        self._detail_card.setEnabled(True)

    def _show_notes(self, notes: list[NoteRow]) -> None:
        titles = (tr("Sample"), tr("Expert"), tr("Round"), tr("Note"))
        self.notes_table.set_fields(
            [TableField(title, [note[index] for note in notes]) for index, title in enumerate(titles)]
        )

    def _show_unmapped_grades(self, unmapped_grades: list[UnmappedGrade]) -> None:
        self._unmapped_grades = unmapped_grades
        self._mapping_bar.setVisible(bool(unmapped_grades))
        for unmapped_grade in unmapped_grades[:1]:
            self.unmapped_label.setText(
                trn(
                    "{n} vote is for “{grade}”, which {name} no longer has. Count it as:",
                    "{n} votes are for “{grade}”, which {name} no longer has. Count them as:",
                    unmapped_grade.vote_count,
                    grade=unmapped_grade.name,
                    name=unmapped_grade.attribute.name,
                )
            )
            set_combo_options(
                self.successor_combo, [(grade.name, grade.key) for grade in unmapped_grade.attribute.grades]
            )

    def _map_removed_grade(self) -> None:
        grade, successor_key = self._unmapped_grades[0], self.successor_combo.currentData()
        self.apply_operation(merging.map_removed_grade, grade.attribute.key, grade.grade_key, successor_key)

    def _choose_station_files(self) -> None:
        file_types = {tr("Station files"): [STATION_SUFFIX]}
        if paths := dialogs.prompt_open_paths(self, tr("Merge station files"), file_types):
            self.merge_files(paths)

    def _show_merge_summary(self, summary: MergeSummary) -> None:
        text = tr("These files hold nothing new.")
        if any(summary):
            text = tr(
                "Merged. New or corrected votes: {votes}. Withdrawn: {withdrawn}. Notes: {notes}.",
                votes=formats.format_count(summary.vote_count),
                withdrawn=formats.format_count(summary.retraction_count),
                notes=formats.format_count(summary.note_count),
            )
        if summary.orphan_count:
            warning = trn(
                "{n} vote does not count: its sample, attribute or expert has been deleted.",
                "{n} votes do not count: their sample, attribute or expert has been deleted.",
                summary.orphan_count,
            )
            self.banner.show_warning(f"{text} {warning}", "files")
        else:
            self.banner.show_info(text, "files")

    def _add_wave(self) -> None:
        def show_serving_count(count: int) -> None:
            self.banner.show_info(
                trn("{n} more serving was assigned.", "{n} more servings were assigned.", count)
                if count
                else tr("No expert who is free can add a vote to the samples below the target confidence."),
                "files",
            )

        key = self._round_key
        job = self.session.enqueue_write(lambda project, context: adaptive.add_next_wave(project, key), tr("Planning"))
        self.watch_job(job, show_serving_count, "files")

    def _write_stations(self) -> None:
        def show_result(paths: list[Path]) -> None:
            names = ", ".join(path.name for path in paths)
            text = tr("Wrote in {folder}: {names}.", folder=paths[0].parent, names=names)
            self.banner.show_info(text, "files")

        key = self._round_key
        if directory := dialogs.prompt_directory(self, tr("Folder for the station files")):
            job = self.session.enqueue_write(
                lambda project, context: stations.write_stations(project, key, directory, context),
                tr("Writing station files"),
            )
            self.watch_job(job, show_result, "files")

    def _export_personal_reports(self) -> None:
        scope = Scope(rounds=(self.session.snapshot.get_record(Round, self._round_key).name,))
        export_report(self, self.session, ReportRequest(("qualification",), scope=scope))

    def _export_pdf[T](
        self,
        title: str,
        build_content: Callable[[Project, Snapshot, Round], T],
        write_pdf: Callable[[Path, T, TaskContext], None],
    ) -> None:
        project, snapshot = self.session.project, self.session.snapshot
        round_ = snapshot.get_record(Round, self._round_key)
        path = dialogs.prompt_save_path(self, title, {"PDF": [".pdf"]}, f"{round_.name} - {title}")
        if path is None:
            return

        self.start_export(path, lambda context: write_pdf(path, build_content(project, snapshot, round_), context))


def _get_station_paths(mime_data: QMimeData) -> list[Path]:
    paths = [Path(url.toLocalFile()) for url in mime_data.urls() if url.isLocalFile()]
    return paths if any(path.suffix.lower() == STATION_SUFFIX for path in paths) else []


def _format_codes(codes: Sequence[str] | Ints) -> str:
    return join_truncated([str(code) for code in codes[: _MAX_LISTED_CODES + 1]], _MAX_LISTED_CODES)


def _build_qualification_fields(progress: RoundProgress) -> list[TableField]:
    """Return the results of a practice round or test; for another round, the experts' qualifications, if any."""
    round_, keys = progress.round, [row.expert.key for row in progress.expert_progress]
    if not round_.is_practice:
        statuses = describe_qualifications(progress.qualifications, round_.attributes)
        return [TableField(tr("Qualification"), [statuses[key] for key in keys])] if statuses else []
    results = [progress.practice_results.get(key) for key in keys]
    shares = [result and compute_correct_share(result.attribute_results) for result in results]
    fields = [TableField(tr("Correct"), shares, formats.format_proportion)]
    if round_.pass_mark is not None:
        fields.append(TableField(tr("Verdict"), [result and describe_result(result) for result in results]))
    return fields


def _format_headline(progress: RoundProgress) -> str:
    unfinished_experts = [row for row in progress.expert_progress if row.pending_count]
    if unfinished_experts:
        return trn(
            "{n} serving remains, for: {names}",
            "{n} servings remain, for: {names}",
            sum(row.pending_count for row in unfinished_experts),
            names=join_truncated([row.expert.name for row in unfinished_experts], _MAX_LISTED_NAMES),
        )
    if progress.uncertain_count:
        return trn(
            "{n} sample is below the target confidence.",
            "{n} samples are below the target confidence.",
            progress.uncertain_count,
        )
    return tr("This round is complete.") if progress.expert_progress else tr("Nobody has begun.")


def _format_details(progress: RoundProgress) -> str:
    sentences = [trn("{n} sample.", "{n} samples.", progress.sample_count)]
    if progress.round.pass_mark is not None:
        sentences.append(
            tr("A blind test, passed at {share}.", share=formats.format_percent(progress.round.pass_mark, 0))
        )
    if progress.round.is_practice:
        sentences.append(tr("Its votes enter no consensus."))
    if progress.round.reason:
        sentences.append(tr("Chosen as: {reason}.", reason=progress.round.reason))
    if progress.uncertain_count is not None:
        certain_text = formats.format_count(progress.sample_count - progress.uncertain_count)
        sentences.append(tr("At the target confidence: {count}.", count=certain_text))
    if progress.conflict_count:
        sentences.append(
            tr(
                "{count} votes conflict with another by the same expert, who is asked again.",
                count=formats.format_count(progress.conflict_count),
            )
        )
    return " ".join(sentences)
