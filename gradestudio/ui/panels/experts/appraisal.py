"""The Study view: the attribute agreement study and its verdicts."""

import math
from html import escape

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLabel, QSizePolicy

from gradestudio.core.i18n import tr
from gradestudio.methods.agreement.verdicts import AcceptanceVerdict
from gradestudio.project.operations import experts
from gradestudio.services.experts import appraisal_text
from gradestudio.services.experts.appraisal import Appraisal, compute_appraisal
from gradestudio.ui.core import formats
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.core.theme import get_colours
from gradestudio.ui.panels.experts.empty_state import show_import_prompt
from gradestudio.ui.panels.experts.guide_form import GuideForm
from gradestudio.ui.panels.experts.scoped_view import ScopedView
from gradestudio.ui.panels.experts.study_details import StudyDetailsWidget
from gradestudio.ui.widgets.basics import (
    CollapsibleSection,
    SegmentedControl,
    create_card,
    create_column,
    create_combo_box,
    create_label,
    create_row,
    set_combo_options,
)
from gradestudio.ui.widgets.estimates import plot_proportions
from gradestudio.ui.widgets.plot import ThemedPlot
from gradestudio.ui.widgets.table import FieldTable

_MAX_TICK_LABELS = 8


class AppraisalView(ScopedView):
    manual_page = "experts"

    def __init__(self, session: ProjectSession) -> None:
        super().__init__(session)
        self._appraisal: Appraisal | None = None
        self.summary_label = create_label(variant="lead", word_wrap=True)
        self.plot = ThemedPlot(tr("Parts on which all votes match"))
        self.plot.set_axis_titles(left=tr("Matched, %"))
        self.plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.legend = QLabel(textFormat=Qt.TextFormat.RichText, wordWrap=True)
        self.match_table = FieldTable(tr("Agreement study"))
        self.boundary_combo = create_combo_box(tr("Accepted"))
        self.boundary_combo.setPlaceholderText(tr("Choose a grade"))
        self.boundary_combo.activated.connect(
            lambda: self._edit_criteria("accepted", self.boundary_combo.currentData())
        )
        self.grouping_switch = SegmentedControl(tr("Shown in the table"), [tr("By appraiser"), tr("By boundary")])
        self.grouping_switch.index_changed.connect(self._show_verdicts)
        self.verdict_table = FieldTable(tr("Verdicts"))
        self.guide_form = GuideForm(self._edit_criteria)
        self.guide_section = CollapsibleSection(tr("Guide values"), self.guide_form)
        self.details = StudyDetailsWidget(self, self.match_table, self._edit_criteria)

        self._plot_card = create_card(create_label(self.plot.accessibleName(), "heading"), self.legend, (self.plot, 1))
        self._verdict_card = create_card(
            create_row(create_label(tr("Accepted"), "heading"), self.boundary_combo, None, self.grouping_switch),
            (self.verdict_table, 1),
            self.guide_section,
        )
        tables = create_row((self._plot_card, 2), (create_card(self.details), 3), spacing=10)
        create_column(self.summary_label, (tables, 5), (self._verdict_card, 4), parent=self.body, spacing=10)

    def refresh_view(self) -> None:
        attribute = self.session.attribute
        if attribute is not None:
            self.start_scoped_job(
                "appraisal",
                lambda snapshot, context: compute_appraisal(snapshot, attribute, context),
                self._show_appraisal,
                tr("Measuring agreement"),
            )

    def _show_appraisal(self, appraisal: Appraisal) -> None:
        self._appraisal = appraisal
        has_repeats = any(statistics.share.defined for statistics in appraisal.within)
        if not (has_repeats or appraisal.has_reference or appraisal.between.share.defined):
            show_import_prompt(
                self,
                tr("Nothing to compare yet"),
                tr("A study needs repeated trials, several experts a sample, or reference grades."),
            )
            return
        self.show_body()
        sentences = appraisal_text.format_summary(appraisal), appraisal_text.format_score_note(appraisal)
        self.summary_label.setText(" ".join(filter(None, sentences)))
        self.details.show_appraisal(appraisal)
        self.match_table.set_fields(appraisal_text.build_match_fields(appraisal))
        self._plot_card.setVisible(has_repeats or appraisal.has_reference)
        self._plot_matches(appraisal)
        self._verdict_card.setVisible(appraisal.has_reference)
        keys = (grade.key for grade in appraisal.attribute.grades)
        names = appraisal_text.format_boundary_names(appraisal)
        set_combo_options(self.boundary_combo, list(zip(names, keys, strict=False)))
        self.boundary_combo.setCurrentIndex(-1 if appraisal.boundary is None else appraisal.boundary)
        self.guide_form.show_criteria(appraisal.criteria)
        self.grouping_switch.setVisible(appraisal.by_appraiser is not None)
        self._show_verdicts()

    def _plot_matches(self, appraisal: Appraisal) -> None:
        all_series = (
            (appraisal.within, tr("Within appraiser"), get_colours().accent, "o", "●"),
            (appraisal.against_reference, tr("Against the reference"), get_colours().caution, "s", "■"),
        )
        series = [candidate for candidate in all_series if any(statistics.share.defined for statistics in candidate[0])]
        appraiser_count = len(appraisal.names)
        self.plot.clear()
        legend_entries = []
        for index, (results, title, colour, symbol, glyph) in enumerate(series):
            x_positions = np.arange(appraiser_count) + 0.2 * (index - (len(series) - 1) / 2)
            plot_proportions(self.plot, x_positions, [statistics.share for statistics in results], colour, symbol)
            legend_entries.append(f'<span style="color:{colour}">{glyph}</span>&nbsp;{escape(title)}')
        self.legend.setText(" &nbsp; ".join(legend_entries))
        labelled_indices = range(0, appraiser_count, math.ceil(appraiser_count / _MAX_TICK_LABELS))
        label_width = 440 // len(labelled_indices)
        ticks = [(i, formats.elide_text(appraisal.names[i], self.plot, label_width)) for i in labelled_indices]
        self.plot.getAxis("bottom").setTicks([ticks])
        self.plot.setXRange(-0.5, appraiser_count - 0.5, padding=0.02)

    def _show_verdicts(self) -> None:
        if (appraisal := self._appraisal) is None:
            return
        if self.grouping_switch.current_index == 0 and appraisal.by_appraiser:
            table = tr("Appraiser"), appraisal.names, appraisal.by_appraiser
        else:
            table = tr("Accepted"), appraisal_text.format_boundary_names(appraisal), appraisal.by_boundary
        verdict_colours: dict[int, QColor] = {
            AcceptanceVerdict.PASS: QColor(get_colours().good),
            AcceptanceVerdict.TOO_FEW: QColor(get_colours().muted),
            AcceptanceVerdict.MARGINAL: QColor(get_colours().caution),
            AcceptanceVerdict.FAIL: QColor(get_colours().danger),
        }
        self.verdict_table.set_fields(appraisal_text.build_verdict_fields(*table, verdict_colours))

    def _edit_criteria(self, name: str, value: object) -> None:
        if self._appraisal:
            self.apply_operation(experts.edit_acceptance_criteria, self._appraisal.attribute.key, **{name: value})
