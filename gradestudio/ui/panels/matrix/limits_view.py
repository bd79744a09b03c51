"""View that tunes a run to the requirements, with the yield curve and the resulting matrix."""

from functools import partial

from gradestudio.core.i18n import tr, trn
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.limits.limit import BinLimit
from gradestudio.methods.limits.tuning import SortingOutcome
from gradestudio.project import Attribute
from gradestudio.project.records.training import TrainingRun
from gradestudio.services.limits.offer import LimitOffer, find_limit_offer, format_offer
from gradestudio.services.limits.requirements import edit_requirements, get_requirements, set_limit
from gradestudio.services.limits.text import format_nonconforming_grades, format_proof_status
from gradestudio.services.limits.tuning import LimitTuning, tune_to_requirements
from gradestudio.services.training.evaluation import Evaluation
from gradestudio.services.training.runs import is_manually_tuned
from gradestudio.ui.core import formats
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.panels.matrix.requirements_form import RequirementsEdit, RequirementsForm
from gradestudio.ui.panels.matrix.run_view import RunView
from gradestudio.ui.panels.matrix.yield_plot import YieldPlot
from gradestudio.ui.widgets.basics import (
    create_button,
    create_card,
    create_column,
    create_combo_box,
    create_label,
    create_row,
    set_combo_options,
)
from gradestudio.ui.widgets.confusion_matrix import ConfusionMatrixWidget, describe_confusion_cell
from gradestudio.ui.widgets.parent_page import find_parent_page
from gradestudio.ui.widgets.splitter import PersistentSplitter


class LimitsView(RunView):
    manual_page = "limits"

    def __init__(self, session: ProjectSession) -> None:
        super().__init__(session)
        self.tuning: LimitTuning | None = None
        self.outcome: SortingOutcome | None = None
        self._run_and_evaluation: tuple[TrainingRun, Evaluation] | None = None
        self._limits: tuple[BinLimit, ...] = ()
        self._grade = 0
        self._offer: LimitOffer | None = None
        self.headline_label = create_label(variant="lead", word_wrap=True)
        self.notes_label = create_label(variant="muted", word_wrap=True)
        self.form = RequirementsForm()
        self.bin_box, self.limit_box = create_combo_box(tr("Bin")), create_combo_box(tr("Grades that count"))
        self.plot = YieldPlot()
        self.readout_label = create_label(word_wrap=True)
        self.offer_label = create_label(word_wrap=True)
        self.apply_button = create_button(tr("Make this the limit"), self._apply_handle_limit)
        self.reset_button = create_button(tr("Back"), self._show_curve, "quiet")
        self.heat_map = ConfusionMatrixWidget(tr("Sorted samples"), tr("Show the samples"))
        self.matrix_heading = create_label(variant="heading")
        self.summary_label = create_label(word_wrap=True)
        self.withheld_button = create_button("", self._show_withheld_samples, "quiet")
        curve_card = create_card(
            create_row(create_label(self.plot.accessibleName(), "heading"), None, self.bin_box, self.limit_box),
            (self.plot, 1),
            self.readout_label,
            self.offer_label,
            create_row(self.apply_button, self.reset_button, None),
        )
        matrix_card = create_card(
            create_row(self.matrix_heading, None, self.withheld_button), (self.heat_map, 1), self.summary_label
        )
        self._result_cards = curve_card, matrix_card
        panes = (create_card(self.form), 26), (curve_card, 37), (matrix_card, 37)
        header = create_column(self.headline_label, self.notes_label, spacing=2)
        create_column(header, (PersistentSplitter("limits", *panes, horizontal=True), 1), parent=self, spacing=10)
        self.form.edit_requested.connect(self._edit_requirements)
        self.bin_box.activated.connect(self._select_bin)
        self.limit_box.activated.connect(self._show_curve)
        self.plot.handle_moved.connect(self._on_handle_moved)
        self.heat_map.cell_activated.connect(self._show_cell_samples)

    def show_run(self, run: TrainingRun, evaluation: Evaluation) -> None:
        if self._run_and_evaluation is None:  # A grade that is never predicted has an empty curve.
            self._grade = int(evaluation.predicted.min())
        self._run_and_evaluation, snapshot = (run, evaluation), self.session.snapshot
        attribute = snapshot.get_record(Attribute, run.config.attribute)
        requirements = get_requirements(snapshot, attribute)
        self.form.show_requirements(requirements, attribute)
        keys = [grade.key for grade in attribute.grades]
        if new_limits := [limit for limit in requirements.limits if limit not in self._limits]:
            self._grade = keys.index(new_limits[0].grade)
        self._limits = requirements.limits
        bin_names = attribute.grade_names[: -1 if attribute.ordered else None]
        self._grade = self.form.grade_index = grade = min(self._grade, max(len(bin_names) - 1, 0))
        set_combo_options(self.bin_box, [(name, index) for index, name in enumerate(bin_names)])
        self.bin_box.setCurrentIndex(grade)
        notes = (
            tr("A saved or deployed model keeps these limits.") + " " + evaluation.describe_provenance(repeats=False)
        )
        if is_manually_tuned(run.config):
            notes += " " + tr("Tuned by hand on these same samples, so the figures are optimistic.")
        self.notes_label.setText(notes)

        def compute_tuning(context: TaskContext) -> LimitTuning:
            tuning = tune_to_requirements(snapshot, run.config, evaluation, requirements, grade, context)
            _ = tuning.outcome  # Fill the cached property off the GUI thread.
            return tuning

        self._discard_preview()
        self.tuning = None
        job = find_parent_page(self).start_job("limits", compute_tuning, self._show_tuning, tr("Tuning to the limits"))
        for signal in job.failed, job.cancelled:
            signal.connect(self._clear_results)

    def _show_tuning(self, tuning: LimitTuning) -> None:
        self.tuning = tuning
        self.headline_label.setText(tuning.format_headline())
        for limit_row, limit in zip(self.form.limit_rows, tuning.limits, strict=True):
            tuned_bin = tuning.get_tuned_bin(limit.grade)
            limit_row.show_status(format_proof_status(tuned_bin, limit), tuned_bin.cutoff_index is not None)
        limits = tuning.get_tuned_bin(self._grade).limits
        ordered = tuning.predictions.ordered
        names = [format_nonconforming_grades(limit.worse, tuning.grades, ordered) for limit in limits]
        set_combo_options(self.limit_box, [(name, index) for index, name in enumerate(names)])
        self.limit_box.setVisible(len(names) > 1)
        for result_card in self._result_cards:
            result_card.show()
        self._show_curve()

    def _clear_results(self) -> None:
        self.headline_label.setText(tr("The limits cannot be applied."))
        for limit_row in self.form.limit_rows:
            limit_row.show_status("", False)
        for result_card in self._result_cards:
            result_card.hide()

    def _show_curve(self) -> None:
        self._discard_preview()
        if tuning := self.tuning:
            tuned_bin, total = tuning.get_tuned_bin(self._grade), tuning.outcome.total
            self.plot.show_bin(tuned_bin, self._limit_index, total, tuning.find_cutoff_index(self._grade))
            self._show_outcome(tuning.outcome, None)

    def _discard_preview(self) -> None:
        page = find_parent_page(self)
        page.jobs.discard_read((page, "handle"))
        self._discard_offer()

    def _discard_offer(self) -> None:
        page = find_parent_page(self)
        page.jobs.discard_read((page, "offer"))
        self._offer = None
        self.apply_button.setEnabled(False)
        self.offer_label.setText(tr("Drag the cutoff to find a limit that these data prove."))

    def _show_offer(self, offer: LimitOffer | None) -> None:
        self._offer = offer
        self.apply_button.setEnabled(offer is not None)
        self.offer_label.setText(format_offer(offer))

    @property
    def _limit_index(self) -> int:
        return max(self.limit_box.currentIndex(), 0)

    def _on_handle_moved(self) -> None:
        """Preview the handle's cutoff; one job runs at a time and then catches up with the handle."""
        page, tuning, grade, cutoff_index = find_parent_page(self), self.tuning, self._grade, self.plot.cutoff_index
        self._discard_offer()
        if tuning is None or page.jobs.is_running((page, "handle")):
            return

        def show_preview(outcome: SortingOutcome) -> None:
            self._show_outcome(outcome, cutoff_index)
            if self.plot.cutoff_index != cutoff_index:
                self._on_handle_moved()
            else:
                find_offer = partial(find_limit_offer, tuning, grade, self._limit_index, cutoff_index)
                page.start_job("offer", find_offer, self._show_offer)

        page.start_job("handle", lambda context: tuning.preview_outcome(grade, cutoff_index), show_preview)

    def _show_outcome(self, outcome: SortingOutcome, preview_index: int | None) -> None:
        """Display `outcome`; `preview_index` is the dragged cutoff, or None for the tuned one."""
        if not (tuning := self.tuning):
            return
        self.outcome = outcome
        self.heat_map.show_matrix(outcome.counts, tuning.grades, tuning.predictions.ordered)
        self.summary_label.setText(tuning.format_summary(outcome))
        withheld_count = outcome.withheld_count
        self.withheld_button.setText(trn("{n} withheld", "{n} withheld", withheld_count))
        self.withheld_button.setVisible(withheld_count > 0)
        self.reset_button.setEnabled(preview_index is not None)
        if preview_index is not None:
            self.matrix_heading.setText(tr("Sorted at this cutoff"))
        elif any(tuned_bin.limits and tuned_bin.cutoff_index is None for tuned_bin in tuning.tuned_bins):
            self.matrix_heading.setText(tr("Sorted without the unproven limits"))
        else:
            self.matrix_heading.setText(
                tr("Sorted within the limits") if tuning.limits else tr("Sorted without limits")
            )
        curve, cutoff_index = tuning.get_tuned_bin(self._grade).curve, self.plot.cutoff_index
        if not len(curve.cutoffs):
            self.readout_label.setText(tr("No sample can go to this bin."))
            return
        part = formats.format_proportion(curve.accepted_weight[cutoff_index] / outcome.total)
        purity = formats.format_proportion(1 - curve.shares[self._limit_index, cutoff_index])
        bound = formats.format_proportion(1 - curve.upper_bounds[self._limit_index, cutoff_index])
        text = tr("At this cutoff: {part} yield, {purity} pure, at least {sure}.", part=part, purity=purity, sure=bound)
        if tuning.predictions.ordered and self._grade > 0:  # The matrix's purity counts better grades as errors.
            text += " " + tr("Better grades count as pure here, unlike in the matrix.")
        self.readout_label.setText(text)

    def _apply_handle_limit(self) -> None:
        if self._offer and (attribute := self.session.attribute):
            self._edit_requirements(partial(set_limit, limit=self._offer.build_stored_limit(attribute)))
            self._show_curve()  # An unchanged limit triggers no refresh.

    def _edit_requirements(self, edit: RequirementsEdit) -> None:
        if attribute := self.session.attribute:
            job = self.session.enqueue_write(lambda project, context: edit_requirements(project, attribute, edit))
            find_parent_page(self).watch_job(job, None, "change")

    def _select_bin(self, grade: int) -> None:
        self._grade = grade
        if self._run_and_evaluation:
            self.show_run(*self._run_and_evaluation)

    def _show_cell_samples(self, actual: int, assigned: int) -> None:
        if self.tuning and self.outcome:
            keys = self.tuning.get_cell_keys(self.outcome, actual, assigned)
            if len(keys):
                self.session.show_samples(keys, describe_confusion_cell(self.tuning.grades, actual, assigned))

    def _show_withheld_samples(self) -> None:
        if self.tuning and self.outcome:
            self.session.show_samples(self.tuning.get_withheld_keys(self.outcome), tr("Withheld"))
