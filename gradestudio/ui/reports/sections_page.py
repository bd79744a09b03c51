"""The page on which the user selects the sections of a report."""

import hashlib
import json
from functools import partial

from PySide6.QtCore import QSettings, Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLabel

from gradestudio.core.i18n import tr, trn
from gradestudio.core.tasks import TaskContext
from gradestudio.project import Snapshot
from gradestudio.services.reports.request import (
    RUN_SECTIONS,
    SECTION_NAMES,
    ReportRequest,
    SectionName,
    SectionStatus,
    get_section_titles,
)
from gradestudio.ui.core import formats
from gradestudio.ui.core.page import Page
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.reports.actions import export_report
from gradestudio.ui.widgets.basics import (
    add_widget_action,
    create_button,
    create_card,
    create_column,
    create_combo_box,
    create_label,
    create_row,
    set_combo_options,
)

type _Options = tuple[dict[SectionName, SectionStatus], list[tuple[str, object]]]
"""The status of each section, and the title and key of each stored run."""


class ReportSectionsPage(Page):
    """A checklist of sections. The user's choices are remembered for each project file."""

    manual_page = "reports"

    def __init__(self, session: ProjectSession) -> None:
        super().__init__(session.jobs)
        self._session, self._statuses = session, dict[SectionName, SectionStatus]()
        self._settings_key = "reports/" + hashlib.sha256(bytes(session.project.path.absolute())).hexdigest()[:16]
        self._choices: dict[str, bool] = json.loads(str(QSettings().value(self._settings_key, "{}")))
        """The check state of each section that the user has clicked."""
        self.attribute_box, self.run_box = create_combo_box(tr("Attribute")), create_combo_box(tr("Run"))
        self.run_box.setMaximumWidth(480)
        self.run_box.setToolTip(tr("The run whose matrix, limits and diagnostics are reported"))
        self.check_boxes: dict[SectionName, QCheckBox] = {}
        self.note_labels: dict[SectionName, QLabel] = {}
        grid, titles = QGridLayout(), get_section_titles()
        grid.setHorizontalSpacing(24)
        grid.setVerticalSpacing(14)
        grid.setContentsMargins(4, 6, 4, 6)
        grid.setColumnStretch(1, 1)
        for row, name in enumerate(SECTION_NAMES):
            self.check_boxes[name] = check_box = QCheckBox(titles[name])
            check_box.setEnabled(False)
            self.note_labels[name] = create_label(variant="muted", word_wrap=True)
            check_box.clicked.connect(lambda _, name=name: self._store_choice(name))
            grid.addWidget(check_box, row, 0)
            grid.addWidget(self.note_labels[name], row, 1)
        self.summary_label = create_label(variant="lead")
        self.reset_button = create_button(tr("Reset"), self._reset_choices, "quiet")
        self.write_button = create_button(tr("Save the report…"), self._write_report, "primary")
        self.close_button = create_button(tr("Close"), self.dismissed.emit)
        self.write_button.setEnabled(False)
        toolbar = create_row(create_label(tr("Write a report"), "figure"), None, self.close_button, self.write_button)
        filters = create_row((self.summary_label, 1), self.attribute_box, self.run_box, self.reset_button)
        create_column(toolbar, filters, create_card(grid), None, parent=self.body, spacing=12)
        close_action = add_widget_action(self, tr("Close"), self.dismissed.emit, "Esc")
        close_action.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        self.attribute_box.activated.connect(self._on_attribute_selected)
        self.run_box.activated.connect(self._load_options)
        session.changed.connect(self._load_options)
        self._load_options()

    @property
    def selected_sections(self) -> tuple[SectionName, ...]:
        return tuple(name for name, check_box in self.check_boxes.items() if check_box.isChecked())

    def discard_jobs(self) -> None:
        self._session.changed.disconnect(self._load_options)
        super().discard_jobs()

    def _build_request(self, sections: tuple[SectionName, ...]) -> ReportRequest:
        attribute, run_key = self.attribute_box.currentData(), self.run_box.currentData()
        return ReportRequest(attribute=attribute, sections=sections, run_key=run_key, allows_omissions=True)

    def _on_attribute_selected(self) -> None:
        self.run_box.setCurrentIndex(0)
        self._load_options()

    def _load_options(self) -> None:
        snapshot = self._session.snapshot
        names = [attribute.name for attribute in snapshot.attributes]
        set_combo_options(self.attribute_box, [(tr("All attributes"), None), *zip(names, names, strict=True)])
        self.attribute_box.setVisible(len(names) > 1)
        request = self._build_request(("comparison",) if self._choices.get("comparison") else ())
        self.start_job("options", partial(_load_options, snapshot, request), self._show_options)

    def _show_options(self, options: _Options) -> None:
        is_first_result, (self._statuses, run_options) = not self._statuses, options
        set_combo_options(self.run_box, [(tr("Newest model, or the comparison's leader"), None), *run_options])
        self.run_box.setVisible(len(run_options) > 1)
        descriptions = _get_section_descriptions()
        for name, status in self._statuses.items():
            is_available, check_box = status.state != "unavailable", self.check_boxes[name]
            check_box.setEnabled(is_available)
            check_box.setChecked(is_available and self._choices.get(name, status.state == "ready"))
            self.note_labels[name].setText(status.note or descriptions[name])
            check_box.setAccessibleDescription(self.note_labels[name].text())
        self._update_summary()
        if is_first_result:
            (self.write_button if self.write_button.isEnabled() else self.close_button).setFocus()

    def _update_summary(self) -> None:
        sections = self.selected_sections
        text = trn("{n} section is selected.", "{n} sections are selected.", len(sections))
        self.summary_label.setText(text if sections else tr("Select at least one section."))
        self.write_button.setEnabled(bool(sections))
        self.run_box.setEnabled(any(name in RUN_SECTIONS for name in sections))

    def _store_choice(self, name: SectionName) -> None:
        self._save_choices(self._choices | {name: self.check_boxes[name].isChecked()})

    def _reset_choices(self) -> None:
        self._save_choices({})

    def _save_choices(self, choices: dict[str, bool]) -> None:
        self._choices = choices
        QSettings().setValue(self._settings_key, json.dumps(choices))
        self._update_summary()
        self._load_options()

    def _write_report(self) -> None:
        export_report(self, self._session, self._build_request(self.selected_sections))


def _load_options(snapshot: Snapshot, request: ReportRequest, context: TaskContext) -> _Options:
    # Imported here so that the slow import runs off the UI thread.
    from gradestudio.services.reports.availability import get_section_statuses
    from gradestudio.services.reports.run_source import list_reportable_runs
    from gradestudio.services.training.runs import format_config_title

    attributes = [item for item in snapshot.attributes if request.attribute in (None, item.name)]
    run_options: list[tuple[str, object]] = []
    for attribute in attributes:
        for run in list_reportable_runs(snapshot, attribute):
            parts = tr("Run {id}", id=run.key), format_config_title(run.config), formats.format_timestamp(run.time)
            run_options.append((" · ".join([*parts, attribute.name] if len(attributes) > 1 else parts), run.key))
    return get_section_statuses(snapshot, request), run_options


def _get_section_descriptions() -> dict[SectionName, str]:
    return {
        "descriptive": tr("Means, analysis of variance and assessor performance."),
        "agreement": tr("Agreement statistics, the attribute agreement study and assessor performance."),
        "thresholds": tr("ε by feature and grade, as you left it in Thresholds."),
        "stages": tr("The features and samples that the two stages removed."),
        "features": tr("Your subset searches, with the accuracy of each size."),
        "comparison": tr("The leaderboard, beside the experts."),
        "matrix": tr("The run's confusion matrix and overall metrics."),
        "pairwise": tr("Precision, recall, F, G and the Type I and II errors of each pair of grades."),
        "limits": tr("Whether the run meets your limits, and at what yield."),
        "spectra": tr("Preprocessing, predictions, residuals, PLS components, coefficients, VIP, T² and Q."),
        "pictures": tr("Examples by grade; with a run, its worst errors and heat maps."),
        "calibration": tr("Each device's newest calibration."),
        "lot": tr("The ten newest sorted lots."),
    }
