"""View of a run's chemometric diagnostics, from which outliers are excluded."""

from functools import partial

import numpy as np
from PySide6.QtCore import QItemSelection, QItemSelectionModel
from PySide6.QtWidgets import QWidget

from gradestudio.core.arrays import find_true_ranges
from gradestudio.core.i18n import tr, trn
from gradestudio.core.tasks import TaskContext
from gradestudio.project import Snapshot
from gradestudio.project.records.training import TrainingRun
from gradestudio.services.diagnostics.samples import SampleDiagnostics, diagnose_samples
from gradestudio.services.diagnostics.spectrum import diagnose_pls, load_model_weights, load_run_spectrum
from gradestudio.services.limits.deployment import load_deployable_model
from gradestudio.services.training.evaluation import Evaluation
from gradestudio.services.training.exclusions import set_excluded
from gradestudio.services.training.runs import format_config_title
from gradestudio.ui.core import formats
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.core.view_registry import LazyViewStack, ViewSpec
from gradestudio.ui.pages.correction import CorrectionPage
from gradestudio.ui.panels.matrix import diagnostic_plots as plots
from gradestudio.ui.panels.matrix.run_view import RunView
from gradestudio.ui.widgets.basics import (
    SegmentedControl,
    create_button,
    create_card,
    create_column,
    create_label,
    create_row,
)
from gradestudio.ui.widgets.legend import GradeLegend
from gradestudio.ui.widgets.parent_page import find_parent_page
from gradestudio.ui.widgets.sample_table import SampleTable
from gradestudio.ui.widgets.splitter import PersistentSplitter
from gradestudio.ui.widgets.table import FieldTable, TableField

_format_value = partial(formats.format_measurement, digits=4)


class DiagnosticsView(RunView):
    manual_page = "diagnostics"
    _run: TrainingRun

    def __init__(self, session: ProjectSession) -> None:
        super().__init__(session)
        self.diagnostics: plots.RunDiagnostics | None = None
        self._loaded_key: object = None
        self._is_syncing = False
        specs: list[ViewSpec[plots.DiagnosticPlots]] = [
            ViewSpec("predicted", tr("Predicted"), plots.PredictedPlots),
            ViewSpec("components", tr("Components"), plots.ComponentPlots),
            ViewSpec("coefficients", tr("Coefficients and VIP"), plots.CoefficientPlots),
            ViewSpec("pca", tr("PCA"), plots.PcaPlots),
            ViewSpec("outliers", tr("T² and Q"), plots.OutlierPlots),
        ]
        self.plot_stack = LazyViewStack(specs, session)
        self.plot_selector = SegmentedControl(tr("Diagnostic"), self.plot_stack.titles)
        self.correct_button = create_button(tr("Second instrument…"), self._open_correction_page, "quiet")
        self.headline_label = create_label(variant="lead", word_wrap=True)
        self.caption_label, self.legend = create_label(variant="muted", word_wrap=True), GradeLegend()
        self.samples_table, self.curves_table = SampleTable(tr("Samples"), session), FieldTable(tr("Values"))
        self.exclude_button = create_button(tr("Exclude"), partial(self._set_excluded, True))
        self.exclude_button.setToolTip(tr("Keep the selected samples out of training. They stay in the project."))
        self.include_button = create_button(tr("Include"), partial(self._set_excluded, False))
        self._samples_widget, self._content = QWidget(), QWidget()
        buttons = create_row(self.exclude_button, self.include_button, None, self.samples_table.open_button)
        create_column((self.samples_table, 1), buttons, parent=self._samples_widget)
        plot_card = create_card((self.plot_stack, 1), self.legend)
        table_card = create_card(self._samples_widget, self.curves_table)
        splitter = PersistentSplitter("diagnostics", (plot_card, 64), (table_card, 36), horizontal=True)
        header = create_column(self.headline_label, self.caption_label, spacing=2)
        toolbar = create_row(self.plot_selector, None, self.correct_button)
        create_column(toolbar, header, (splitter, 1), parent=self._content)
        create_column(self._content, parent=self)
        self.plot_selector.index_changed.connect(self._draw_plots)
        self.samples_table.selectionModel().selectionChanged.connect(self._share_table_selection)
        session.selection_changed.connect(self._show_selection)

    def show_run(self, run: TrainingRun, evaluation: Evaluation) -> None:
        if (key := (run.key, run.evaluation, self.session.snapshot.revision)) == self._loaded_key:
            self._run = run
            self._draw_plots()
            return
        if self.diagnostics is None or run.key != self._run.key:
            self._content.hide()
        self._run, self._loaded_key = run, None
        task = partial(_compute_diagnostics, self.session.snapshot, run, evaluation)
        job = find_parent_page(self).start_job("diagnostics", task, partial(self._on_computed, key), tr("Diagnostics"))
        for signal in job.failed, job.cancelled:
            signal.connect(self._content.hide)

    def _on_computed(self, key: object, diagnostics: plots.RunDiagnostics) -> None:
        self.diagnostics, self._loaded_key = diagnostics, key
        has_values, has_spectrum = diagnostics.samples.metrics is not None, diagnostics.spectrum is not None
        availability = [has_values or not has_spectrum, *[has_spectrum] * (len(self.plot_selector.buttons) - 1)]
        for button, is_available in zip(self.plot_selector.buttons, availability, strict=True):
            button.setEnabled(is_available)
        if not availability[self.plot_selector.current_index]:
            self.plot_selector.buttons[-1 if has_spectrum else 0].setChecked(True)
        self.correct_button.setVisible(has_values and not diagnostics.samples.is_rank and bool(self._run.model))
        self._content.show()
        self._draw_plots()

    def _draw_plots(self) -> None:
        if not (diagnostics := self.diagnostics):
            return
        name = self.plot_stack.names[self.plot_selector.current_index]
        is_new = name not in self.plot_stack.created_views
        view = self.plot_stack.show_view(name)
        if is_new:
            view.options_changed.connect(self._draw_plots)
        headline, caption = view.show_diagnostics(diagnostics)
        self.headline_label.setText(headline)
        self.caption_label.setText(caption)
        attribute = diagnostics.samples.attribute
        self.legend.show_grades(attribute.grade_names, attribute.ordered, use_markers=True)
        for widget in self.legend, self._samples_widget:
            widget.setVisible(view.has_samples)
        self.curves_table.setVisible(not view.has_samples)
        if view.has_samples:
            self._list_samples(diagnostics.samples, isinstance(view, plots.PredictedPlots))
        elif diagnostics.pls:
            columns = view.build_curve_columns(diagnostics.pls)
            format_position = partial(formats.format_measurement, digits=7)
            self.curves_table.set_fields(
                [
                    TableField(*column, _format_value if index else format_position)
                    for index, column in enumerate(columns)
                ]
            )

    def _list_samples(self, samples: SampleDiagnostics, shows_values: bool) -> None:
        """List the excluded samples, and then the others from the most outlying."""
        order = samples.rank_outliers(by_error=shows_values)
        columns = {tr("Reference"): samples.reference, tr("Predicted"): samples.predicted}
        if samples.spectral and not shows_values:
            columns = dict(zip((tr("T²"), tr("Q")), samples.spectral.statistics.T, strict=True))
        statuses = np.array(samples.list_statuses(), object)[order]
        fields = [TableField(title, values[order], _format_value) for title, values in columns.items()]
        fields.append(TableField(tr("Status"), statuses, get_tooltip=statuses.__getitem__))
        self._is_syncing = True
        self.samples_table.show_rows(samples.keys[order], samples.ids.take(order), tr("Diagnostics"), fields)
        self._is_syncing = False
        self._show_selection()

    def _share_table_selection(self) -> None:
        if not self._is_syncing:
            self.session.select_samples(self.samples_table.selected_keys, tr("Diagnostics"))

    def _show_selection(self) -> None:
        table, keys = self.samples_table, self.session.selection.keys
        is_selected = np.isin(table.keys, keys)
        if not np.array_equal(table.keys[is_selected], table.selected_keys):
            selection, model = QItemSelection(), table.model()
            ranges = find_true_ranges(is_selected).tolist()
            for start, stop in ranges:
                selection.select(model.index(start, 0), model.index(stop - 1, model.columnCount() - 1))
            self._is_syncing = True
            table.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)
            self._is_syncing = False
            if ranges:
                table.scrollTo(model.index(ranges[0][0], 0))
        if self.diagnostics:
            samples = self.diagnostics.samples
            is_excluded = samples.is_excluded[np.isin(samples.keys, keys)]
            self.exclude_button.setEnabled(not is_excluded.all())
            self.include_button.setEnabled(bool(is_excluded.any()))

    def _set_excluded(self, is_excluded: bool) -> None:
        panel = find_parent_page(self)
        assert isinstance(panel, Panel) and self.diagnostics
        samples = self.diagnostics.samples
        keys = samples.keys[np.isin(samples.keys, self.session.selection.keys) & (samples.is_excluded != is_excluded)]
        text = (
            trn("Excluded {n} sample from training.", "Excluded {n} samples from training.", len(keys))
            if is_excluded
            else trn("Included {n} sample again.", "Included {n} samples again.", len(keys))
        )
        panel.show_undo_on_success(panel.apply_operation(set_excluded, keys, is_excluded), text)

    def _open_correction_page(self) -> None:
        session, name = self.session, format_config_title(self._run.config)
        find_parent_page(self).start_job(
            "model",
            partial(load_deployable_model, session.project, session.snapshot, self._run),
            lambda model: session.page_requested.emit(CorrectionPage(session.jobs, model, name)),
            tr("Opening {file}", file=name),
        )


def _compute_diagnostics(
    snapshot: Snapshot, run: TrainingRun, evaluation: Evaluation, context: TaskContext
) -> plots.RunDiagnostics:
    context.report_progress(0)
    model_weights = load_model_weights(snapshot, run, context.create_subtask(0, 0.3))
    spectrum = load_run_spectrum(snapshot, run.config, model_weights)
    context.report_progress(0.3)
    samples = diagnose_samples(snapshot, run.config, evaluation, spectrum, context)
    context.report_progress(0.7)
    return plots.RunDiagnostics(samples, spectrum, diagnose_pls(spectrum, context) if spectrum else None)
