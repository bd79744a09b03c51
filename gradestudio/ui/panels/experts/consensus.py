"""The Consensus view: compares the rules and lists the samples that another rule would change."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtWidgets import QTableView

from gradestudio.core.i18n import tr, trn
from gradestudio.methods.intervals import make_undefined_estimate
from gradestudio.project.operations.consensus import adopt_rule, format_feature_leakage_warning
from gradestudio.project.records.consensus import ConsensusRule
from gradestudio.services.consensus.rules import describe_tie_rule, format_rule_summary, format_rule_title
from gradestudio.services.experts.rule_preview import RulePreview, preview_rule
from gradestudio.services.formatting import build_value_field
from gradestudio.ui.core import formats
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.core.theme import compute_grade_colours
from gradestudio.ui.panels.experts.empty_state import show_import_prompt
from gradestudio.ui.panels.experts.sample_table import (
    ConsensusSampleTable,
    build_attribute_grade_field,
    build_evidence_fields,
)
from gradestudio.ui.panels.experts.scoped_view import ScopedView
from gradestudio.ui.widgets.basics import (
    SegmentedControl,
    create_button,
    create_card,
    create_column,
    create_label,
    create_row,
)
from gradestudio.ui.widgets.legend import GradeLegend
from gradestudio.ui.widgets.plot import ThemedPlot
from gradestudio.ui.widgets.table import FieldTable, TableField


class ConsensusView(ScopedView):
    manual_page = "consensus"

    def __init__(self, session: ProjectSession) -> None:
        super().__init__(session)
        self._preview: RulePreview | None = None
        self._selected_rules: dict[int, ConsensusRule] = {}
        """The previewed rule, by attribute key."""
        self._is_populating = False
        self.summary_label = create_label(variant="lead", word_wrap=True)
        self.adopt_button = create_button(tr("Use this consensus"), self._adopt_rule, "primary")
        self.rule_table = FieldTable(tr("Methods of consensus"))
        self.rule_table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.rule_table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.rule_table.selectionModel().currentRowChanged.connect(lambda index: self._select_rule(index.row()))
        self.description_label = create_label(variant="muted", word_wrap=True)
        self.plot = ThemedPlot(tr("Confidence of the consensus"))
        self.plot.set_axis_titles(tr("Confidence, %"), tr("Samples"))
        self.legend = GradeLegend()
        self.heading_label = create_label(variant="heading")
        self.scope_switch = SegmentedControl(tr("Samples listed"), [tr("Changed"), tr("All")])
        self.scope_switch.index_changed.connect(self._show_samples)
        self.sample_table = ConsensusSampleTable(tr("Consensus"), session)

        rules_card = create_card(self.rule_table, self.description_label)
        rules_column = create_column(rules_card, (create_card(self.legend, (self.plot, 1)), 1), spacing=10)
        samples_card = create_card(
            create_row(self.heading_label, None, self.scope_switch),
            (self.sample_table, 1),
            create_row(None, self.sample_table.open_button, self.sample_table.regrade_button),
        )
        cards = create_row((rules_column, 4), (samples_card, 5), spacing=10)
        create_column(create_row((self.summary_label, 1), self.adopt_button), (cards, 1), parent=self.body, spacing=10)
        self.adopt_button.hide()

    def refresh_view(self) -> None:
        attribute = self.session.attribute
        if attribute is None:
            return
        rule = self._selected_rules.get(attribute.key)
        self.adopt_button.setEnabled(False)
        job = self.start_scoped_job(
            "preview",
            lambda snapshot, context: preview_rule(snapshot, attribute, rule, context),
            self._show_preview,
            tr("Finding the consensus"),
        )
        for signal in (job.failed, job.cancelled):
            signal.connect(self._restore_selection)

    def _select_rule(self, index: int) -> None:
        if (preview := self._preview) and index >= 0 and not self._is_populating:
            self._selected_rules[preview.attribute.key] = list(preview.outcomes)[index]
            self.refresh_view()

    def _restore_selection(self) -> None:
        """Reselect the rule whose results are displayed, after a failed or cancelled preview."""
        if preview := self._preview:
            self._selected_rules[preview.attribute.key] = preview.rule
            self._show_preview(preview)

    def _adopt_rule(self) -> None:
        if preview := self._preview:
            self.apply_operation(adopt_rule, preview.attribute.key, preview.rule)

    def _show_preview(self, preview: RulePreview) -> None:
        self._preview = preview
        if not preview.max_vote_count:
            show_import_prompt(self, tr("No votes yet"))
            return
        self.show_body()
        self.summary_label.setText(_format_summary(preview))
        self.adopt_button.setVisible(preview.rule != preview.adopted_rule and not preview.rule.use_features)
        self.adopt_button.setEnabled(True)
        sentences = [format_rule_summary(preview.rule), describe_tie_rule(preview.attribute)]
        if preview.rule.use_features:
            sentences.append(format_feature_leakage_warning())
        elif preview.rule == preview.adopted_rule:
            sentences.append(tr("Select another method to see which samples it would change."))
        self.description_label.setText(" ".join(sentences))
        self._show_rules(preview)
        self._show_samples()
        self._show_confidence(preview)

    def _show_rules(self, preview: RulePreview) -> None:
        rules, outcomes = list(preview.outcomes), list(preview.outcomes.values())
        pending_estimate = make_undefined_estimate(tr("Select the method to work this out."))
        titles = [
            tr("{method} (in use)", method=format_rule_title(rule))
            if rule == preview.adopted_rule
            else format_rule_title(rule)
            for rule in rules
        ]
        fields = [
            TableField(tr("Method"), titles, get_tooltip=lambda row: format_rule_summary(rules[row])),
            TableField(
                tr("Changes"),
                [outcome.change_count if outcome else np.nan for outcome in outcomes],
                formats.format_count,
                tr("Samples whose grade would be another than now."),
                lambda row: "" if outcomes[row] else pending_estimate.reason,
            ),
            TableField(
                tr("Ties"),
                [outcome.tie_count if outcome else np.nan for outcome in outcomes],
                formats.format_count,
                get_tooltip=lambda row: "" if outcomes[row] else pending_estimate.reason,
            ),
        ]
        accuracies = [outcome.accuracy if outcome else pending_estimate for outcome in outcomes]
        if any(accuracy.defined for accuracy in accuracies):
            help_text = tr("The share of the samples with a reference that get their reference grade.")
            fields.append(build_value_field(tr("Accuracy"), accuracies, formats.format_proportion, help_text))
        self._is_populating = True
        self.rule_table.set_fields(fields)
        self.rule_table.selectRow(rules.index(preview.rule))
        self._is_populating = False
        height = self.rule_table.horizontalHeader().sizeHint().height() + 2 * self.rule_table.frameWidth()
        self.rule_table.setFixedHeight(height + self.rule_table.verticalHeader().length())

    def _show_samples(self) -> None:
        if (preview := self._preview) is None:
            return
        attribute, method = preview.attribute, format_rule_title(preview.rule)
        self.scope_switch.setVisible(len(preview.changed_samples) > 0)
        if len(preview.changed_samples) and self.scope_switch.current_index == 0:
            listing, description = preview.changed_samples, tr("Changed by “{method}”", method=method)
            self.heading_label.setText(tr("Samples that would change"))
            grades = [
                build_attribute_grade_field(tr("Now"), preview.previous_grades, attribute),
                build_attribute_grade_field(tr("Would be"), listing.grades, attribute),
            ]
        else:
            listing, description = preview.samples, tr("Consensus by “{method}”", method=method)
            self.heading_label.setText(tr("All samples, lowest confidence first"))
            grades = [build_attribute_grade_field(tr("Grade"), listing.grades, attribute)]
        self.sample_table.show_listing(listing, description, [*grades, *build_evidence_fields(listing)])

    def _show_confidence(self, preview: RulePreview) -> None:
        attribute, counts = preview.attribute, preview.confidence_counts
        self.legend.show_grades(attribute.grade_names, attribute.ordered)
        self.plot.clear()
        palette = compute_grade_colours(len(counts), attribute.ordered)
        grades, confidence_bins = np.nonzero(counts)
        if len(grades):
            bars = pg.BarGraphItem(
                x=10 * confidence_bins + 5,
                width=9,
                y1=counts.cumsum(axis=0)[grades, confidence_bins],
                height=counts[grades, confidence_bins],
                brushes=[palette[grade] for grade in grades],
                pen=pg.mkPen(None),
            )
            self.plot.addItem(bars)
        self.plot.setXRange(0, 100)


def _format_summary(preview: RulePreview) -> str:
    method, total = format_rule_title(preview.rule), formats.format_count(len(preview.samples))
    if preview.rule == preview.adopted_rule:
        if preview.max_vote_count < 2:
            return tr("No sample has more than one vote, so nothing tells how sure its grade is.")
        return trn(
            "“{method}” gives {graded} of {total} samples a grade; {n} is a tie.",
            "“{method}” gives {graded} of {total} samples a grade; {n} are ties.",
            int(preview.samples.is_tied.sum()),
            method=method,
            graded=formats.format_count(preview.graded_count),
            total=total,
        )
    if not len(preview.changed_samples):
        return tr("“{method}” would change no sample's grade.", method=method)
    changed_text = formats.format_count(len(preview.changed_samples))
    if not preview.attribute.ordered:
        return tr(
            "“{method}” would change the grade of {changed} of {total} samples.",
            method=method,
            changed=changed_text,
            total=total,
        )
    return tr(
        "“{method}” would change the grade of {changed} of {total} samples, {worse} for the worse.",
        method=method,
        changed=changed_text,
        total=total,
        worse=formats.format_count(preview.downgraded_count),
    )
