"""The form for planning a round."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QListWidget, QListWidgetItem, QSpinBox, QWidget

from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.adaptive import DEFAULT_TARGET_CONFIDENCE
from gradestudio.project import Attribute, Expert, Project
from gradestudio.project.operations.grading import get_or_create_expert
from gradestudio.project.records.rounds import DEFAULT_PASS_MARK, DEFAULT_TOLERANCE, DEFAULT_VALIDITY_DAYS, Round
from gradestudio.services.importing.vote_reader import DEFAULT_EXPERT_NAME
from gradestudio.services.rounds.blinding import list_gradable_attributes
from gradestudio.services.rounds.planning import (
    MAX_RINSE_SECONDS,
    MAX_TRIALS,
    MAX_VALIDITY_DAYS,
    RoundPlan,
    find_ungraded_samples,
    generate_round_name,
    plan_round,
)
from gradestudio.services.rounds.qualification import (
    Qualifications,
    compute_qualifications,
    describe_lapsed_qualifications,
    describe_qualifications,
)
from gradestudio.services.training.embeddings import find_embedding_block
from gradestudio.ui.core import formats
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.widgets import dialogs
from gradestudio.ui.widgets.basics import (
    create_button,
    create_card,
    create_column,
    create_combo_box,
    create_label,
    create_row,
    set_combo_options,
)
from gradestudio.ui.widgets.parent_page import find_parent_page

_KEY_ROLE = Qt.ItemDataRole.UserRole
_NAME_ROLE = _KEY_ROLE + 1


class RecordCheckList(QListWidget):
    """A checkable list of records. New ones are checked, except the placeholder expert for imported grades."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setSpacing(2)
        self.setAccessibleName(name)

    def set_records(self, records: Sequence[Expert | Attribute]) -> None:
        unchecked_keys = self._get_keys(Qt.CheckState.Unchecked)
        checked_keys = self.checked_keys
        self.clear()
        for record in records:
            item = QListWidgetItem(record.name, self)
            item.setData(_KEY_ROLE, record.key)
            item.setData(_NAME_ROLE, record.name)
            is_placeholder = isinstance(record, Expert) and record.name == DEFAULT_EXPERT_NAME
            is_unchecked = record.key in unchecked_keys or (is_placeholder and record.key not in checked_keys)
            item.setCheckState(Qt.CheckState.Unchecked if is_unchecked else Qt.CheckState.Checked)

    def show_statuses(self, statuses: Mapping[int, str]) -> None:
        """Append to each name its entry in `statuses`, which is keyed by record key."""
        for item in map(self.item, range(self.count())):
            item.setText(" — ".join(filter(None, (item.data(_NAME_ROLE), statuses.get(item.data(_KEY_ROLE))))))

    @property
    def checked_keys(self) -> tuple[int, ...]:
        return self._get_keys(Qt.CheckState.Checked)

    def _get_keys(self, state: Qt.CheckState) -> tuple[int, ...]:
        items = map(self.item, range(self.count()))
        return tuple(item.data(_KEY_ROLE) for item in items if item.checkState() == state)


class RoundPlanForm(QWidget):
    round_planned = Signal(object)

    def __init__(self, session: ProjectSession) -> None:
        super().__init__()
        self._session = session
        self.name_edit = QLineEdit(maxLength=60)
        self.samples_combo = create_combo_box(tr("Samples"))
        self.max_samples = _create_spin_box(0, 10**6)
        self.max_samples.setSpecialValueText(tr("No limit"))
        self.selection_combo = create_combo_box(
            tr("Chosen"), [(tr("For varied pictures"), True), (tr("At random"), False)]
        )
        self._qualifications: Qualifications = {}
        designs = [
            (tr("Balanced"), "balanced"),
            (tr("Adaptive"), "adaptive"),
            (tr("Practice with feedback"), "practice"),
            (tr("Qualification test"), "test"),
        ]
        self.design_combo = create_combo_box(tr("Design"), designs)
        self.trials, self.rinse_seconds = _create_spin_box(1, MAX_TRIALS), _create_spin_box(0, MAX_RINSE_SECONDS)
        self.rinse_seconds.setSpecialValueText(tr("No rinse"))
        self.pass_mark = _create_spin_box(1, 100, round(100 * DEFAULT_PASS_MARK))
        self.validity_days = _create_spin_box(1, MAX_VALIDITY_DAYS, DEFAULT_VALIDITY_DAYS)
        self.tolerance = _create_spin_box(0, 49, round(100 * DEFAULT_TOLERANCE))
        self.review_box = QCheckBox(tr("Allowed for all answers"))
        self.review_box.setToolTip(
            tr("Otherwise, where a sample is served twice, only the last answer can be changed.")
        )
        self.design_combo.currentIndexChanged.connect(self._show_design_fields)
        self.repeats, self.references = _create_spin_box(0, 10**6), _create_spin_box(0, 10**6)
        self.target_confidence = _create_spin_box(50, 99, round(100 * DEFAULT_TARGET_CONFIDENCE))
        self._explanation = create_label(variant="muted", word_wrap=True)
        self.expert_list, self.attribute_list = RecordCheckList(tr("Experts")), RecordCheckList(tr("Attributes"))
        self.new_expert_edit = QLineEdit(placeholderText=tr("Another expert's name"))
        self.new_expert_edit.setAccessibleName(tr("Another expert's name"))
        self.new_expert_edit.returnPressed.connect(self._add_expert)
        self.plan_button = create_button(tr("Plan the round"), self._plan_round, "primary")
        self._form = QFormLayout(verticalSpacing=10, horizontalSpacing=16)
        for title, field in (
            (tr("Name"), self.name_edit),
            (tr("Samples"), self.samples_combo),
            (tr("At most"), self.max_samples),
            (tr("Chosen"), self.selection_combo),
            (tr("Design"), self.design_combo),
            (tr("Trials"), self.trials),
            (tr("Hidden repeats"), self.repeats),
            (tr("Hidden reference samples"), self.references),
            (tr("Target confidence, %"), self.target_confidence),
            (tr("Pass mark, %"), self.pass_mark),
            (tr("Valid for, days"), self.validity_days),
            (tr("Score tolerance, % of range"), self.tolerance),
            (tr("Rinse time, s"), self.rinse_seconds),
            (tr("Going back"), self.review_box),
        ):
            field.setAccessibleName(title)
            field.setMaximumWidth(320)
            self._form.addRow(title, field)
        add_expert_row = create_row((self.new_expert_edit, 1), create_button(tr("Add"), self._add_expert))
        cards = create_row(
            (create_card(create_label(tr("Round"), "heading"), self._form, self._explanation, None), 4),
            (create_card(create_label(tr("Experts"), "heading"), self.expert_list, add_expert_row), 3),
            (create_card(create_label(tr("Attributes"), "heading"), self.attribute_list), 2),
            spacing=10,
        )
        create_column((cards, 1), create_row(None, self.plan_button), parent=self, spacing=10)
        self.max_samples.valueChanged.connect(self._show_selection_field)
        self.attribute_list.itemChanged.connect(self._show_qualifications)
        self._show_design_fields()

    def refresh_options(self) -> None:
        snapshot, selected_count = self._session.snapshot, len(self._session.selection.keys)
        if not self.name_edit.isModified():
            self.name_edit.setText(generate_round_name(snapshot))
        options = [
            (tr("All ({count})", count=formats.format_count(snapshot.sample_count)), "all"),
            (tr("Those without a vote"), "ungraded"),
        ]
        if selected_count:
            options.append((tr("Selected ({count})", count=formats.format_count(selected_count)), "selected"))
        set_combo_options(self.samples_combo, options)
        self.expert_list.set_records(snapshot.experts)
        self.attribute_list.set_records(list_gradable_attributes(snapshot))
        self._show_design_fields()
        self._show_qualifications()
        project = self._session.project
        find_parent_page(self).start_job(
            "qualifications", lambda context: compute_qualifications(project, snapshot), self._set_qualifications
        )

    def _set_qualifications(self, qualifications: Qualifications) -> None:
        self._qualifications = qualifications
        self.expert_list.show_statuses({})
        self._show_qualifications()

    def _show_qualifications(self) -> None:
        if self._qualifications:
            statuses = describe_qualifications(self._qualifications, self.attribute_list.checked_keys)
            self.expert_list.show_statuses(statuses)

    def _show_selection_field(self) -> None:
        has_choice = self.max_samples.value() > 0 and find_embedding_block(self._session.snapshot) is not None
        self._form.setRowVisible(
            self.selection_combo, has_choice and self.design_combo.currentData() in ("balanced", "adaptive")
        )

    def _show_design_fields(self) -> None:
        design = self.design_combo.currentData()
        has_scores = any(attribute.scores for attribute in self._session.snapshot.base_attributes)
        for field, is_visible in (
            (self.trials, design != "adaptive"),
            (self.repeats, design == "balanced"),
            (self.references, design == "balanced"),
            (self.review_box, design == "balanced"),
            (self.target_confidence, design == "adaptive"),
            (self.pass_mark, design == "test"),
            (self.validity_days, design == "test"),
            (self.tolerance, has_scores and design in ("practice", "test")),
        ):
            self._form.setRowVisible(field, is_visible)
        explanations = {
            "balanced": tr(
                "Every expert gets every sample, under a blind code and in a balanced order. Repeats measure the "
                "experts' repeatability, and references their accuracy."
            ),
            "adaptive": tr("Each batch holds only the samples whose consensus is below the target confidence."),
            "practice": tr(
                "Only samples with a reference are served, and the expert sees it after answering. "
                "These votes enter no consensus."
            ),
            "test": tr(
                "Only samples with a reference are served, with no feedback. Reaching the pass mark in an attribute "
                "qualifies the expert for it. These votes enter no consensus."
            ),
        }
        self._explanation.setText(explanations[design])
        self._show_selection_field()

    def _add_expert(self) -> None:
        name = self.new_expert_edit.text()
        self._start_write(
            lambda project, context: get_or_create_expert(project, name), lambda _: self.new_expert_edit.clear()
        )

    def _plan_round(self) -> None:
        source, selected_keys = self.samples_combo.currentData(), self._session.selection.keys
        design = self.design_combo.currentData()
        plan = RoundPlan(
            name=self.name_edit.text(),
            samples=selected_keys if source == "selected" else self._session.snapshot.keys,
            experts=self.expert_list.checked_keys,
            attributes=self.attribute_list.checked_keys,
            max_samples=self.max_samples.value() or None,
            varied=self._form.isRowVisible(self.selection_combo) and self.selection_combo.currentData(),
            repeats=self.repeats.value() if design == "balanced" else 0,
            references=self.references.value(),
            adaptive=design == "adaptive",
            target_confidence=self.target_confidence.value() / 100,
            trials=1 if design == "adaptive" else self.trials.value(),
            is_practice=design in ("practice", "test"),
            pass_mark=self.pass_mark.value() / 100 if design == "test" else None,
            validity_days=self.validity_days.value(),
            tolerance=self.tolerance.value() / 100,
            rinse_seconds=self.rinse_seconds.value(),
            allows_review=design == "balanced" and self.review_box.isChecked(),
        )

        def create_round(project: Project, context: TaskContext) -> Round:
            if source != "ungraded":
                return plan_round(project, plan)
            samples = find_ungraded_samples(project.snapshot, plan.attributes)
            return plan_round(project, replace(plan, samples=samples))

        def on_success(round_: object) -> None:
            self.name_edit.setModified(False)
            self.refresh_options()
            self.round_planned.emit(round_)

        def plan_if_confirmed(qualifications: Qualifications) -> None:
            statuses = describe_lapsed_qualifications(qualifications, plan.attributes)
            warnings = [
                f"{expert.name} — {statuses[expert.key]}"
                for expert in snapshot.experts
                if expert.key in plan.experts and expert.key in statuses
            ]
            title = tr("These experts have no valid qualification:")
            if not warnings or dialogs.confirm_action(self, [title, *warnings], tr("Plan anyway"), tr("Cancel")):
                self._start_write(create_round, on_success)

        project, snapshot = self._session.project, self._session.snapshot
        if plan.is_practice or not snapshot.practice_round_keys:
            self._start_write(create_round, on_success)
        else:
            find_parent_page(self).start_job(
                "plan", lambda context: compute_qualifications(project, snapshot), plan_if_confirmed
            )

    def _start_write(
        self, operation: Callable[[Project, TaskContext], object], on_success: Callable[[object], object]
    ) -> None:
        job = find_parent_page(self).watch_job(
            self._session.enqueue_write(operation, tr("Planning")), on_success, "plan"
        )
        self.plan_button.setEnabled(False)
        for signal in (job.succeeded, job.failed, job.cancelled):
            signal.connect(self._enable_plan_button)

    def _enable_plan_button(self) -> None:
        self.plan_button.setEnabled(True)


def _create_spin_box(low: int, high: int, value: int = 0) -> QSpinBox:
    spin_box = QSpinBox()
    spin_box.setRange(low, high)
    spin_box.setValue(value)
    return spin_box
