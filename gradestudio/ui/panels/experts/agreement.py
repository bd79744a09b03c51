"""The Agreement view: a heat map of all expert pairs, and the panel's statistics."""

import numpy as np
from PySide6.QtWidgets import QCheckBox

from gradestudio.core.arrays import Ints
from gradestudio.core.i18n import tr, trn
from gradestudio.services.experts import agreement_text
from gradestudio.services.experts.agreement import (
    PairAgreement,
    PanelAgreement,
    compute_pair_agreement,
    compute_panel_agreement,
)
from gradestudio.services.formatting import format_estimate, format_integer_percent, format_two_decimals
from gradestudio.ui.core import formats
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.panels.experts.empty_state import show_import_prompt
from gradestudio.ui.panels.experts.scoped_view import ScopedView
from gradestudio.ui.widgets.basics import (
    SegmentedControl,
    create_button,
    create_card,
    create_column,
    create_label,
    create_row,
)
from gradestudio.ui.widgets.heatmap import HeatMapWidget
from gradestudio.ui.widgets.heatmap_grids import build_expert_pairs_grid
from gradestudio.ui.widgets.table import FieldTable


class AgreementView(ScopedView):
    manual_page = "experts"

    def __init__(self, session: ProjectSession) -> None:
        super().__init__(session)
        self._agreement: PanelAgreement | None = None
        self._snapshot = session.snapshot
        self._names: list[str] = []
        self._differing_samples: tuple[Ints, str] = np.empty(0, np.int32), ""
        self.summary_label = create_label(variant="lead", word_wrap=True)
        self.note_label = create_label(variant="muted", word_wrap=True)
        self.scale_switch = SegmentedControl(tr("Agreement on"), [tr("Scores"), tr("Grades")])
        self.scale_switch.index_changed.connect(self.refresh_view)

        self.heatmap = HeatMapWidget(tr("Expert by expert"), tr("Compare these two"))
        self.heatmap.cell_activated.connect(self._compare_experts)
        self.statistic_switch = SegmentedControl(
            tr("Shown in the heat map"), [tr("Cohen's kappa"), tr("Raw agreement")]
        )
        self.statistic_switch.index_changed.connect(self._show_heatmap)
        self.pair_label = create_label(word_wrap=True)
        self.differences_button = create_button(
            tr("Show where they differ"), lambda: session.show_samples(*self._differing_samples)
        )
        self.table = FieldTable(tr("Agreement"))
        self.all_statistics_box = QCheckBox(tr("Show all statistics"))
        self.all_statistics_box.toggled.connect(self._show_tables)
        self.grade_table = FieldTable(tr("Agreement by grade"))

        heatmap_card = create_card(
            create_row(create_label(self.heatmap.accessibleName(), "heading"), None, self.statistic_switch),
            (self.heatmap, 1),
            create_row((self.pair_label, 1), self.differences_button),
        )
        self._grade_card = create_card(self.grade_table)
        self._tables_layout = create_column(
            create_card(self.table, self.all_statistics_box), self._grade_card, spacing=10
        )
        cards = create_row((heatmap_card, 5), (self._tables_layout, 4), spacing=10)
        header_row = create_row((create_column(self.summary_label, self.note_label, spacing=2), 1), self.scale_switch)
        create_column(header_row, (cards, 1), parent=self.body, spacing=10)

    def refresh_view(self) -> None:
        snapshot, attribute = self.session.snapshot, self.session.attribute
        if attribute is None:
            return
        self.scale_switch.setVisible(attribute.scores is not None and not attribute.is_intensity)
        as_grades = self.scale_switch.current_index == 1 and not attribute.is_intensity

        def on_result(agreement: PanelAgreement) -> None:
            self._agreement, self._snapshot = agreement, snapshot
            self._names = [snapshot.experts[index].name for index in agreement.heatmap_experts]
            self._show_agreement(agreement)

        self.cancel_job("pair")
        self.start_scoped_job(
            "agreement",
            lambda snapshot, context: compute_panel_agreement(snapshot, attribute, as_grades, context),
            on_result,
            tr("Measuring agreement"),
        )

    def _show_agreement(self, agreement: PanelAgreement) -> None:
        raw = agreement.statistics[1]
        if not raw.result.n:
            show_import_prompt(self, raw.result.reason)
            return
        self.show_body()
        self.summary_label.setText(agreement_text.format_summary(agreement))
        self.note_label.setText(agreement_text.format_notes(agreement))
        hint = tr("Click a cell to compare two experts.")
        self.pair_label.setText(f"{hint} {agreement_text.format_heatmap_note(agreement)}".strip())
        self.differences_button.hide()
        self._show_heatmap()
        self.statistic_switch.buttons[0].setText(agreement_text.format_pair_kappa_title(agreement))
        self._show_tables()

    def _show_heatmap(self) -> None:
        if self._agreement is None:
            return
        pairs, names = self._agreement.pairs, self._names
        options = (pairs.kappa, format_two_decimals), (pairs.agreement, format_integer_percent)
        values, formatter = options[self.statistic_switch.current_index]

        def format_tooltip(first: int, second: int) -> str:
            if first == second:
                return names[first]
            raw = format_integer_percent(pairs.agreement[first, second])
            kappa = format_two_decimals(pairs.kappa[first, second])
            return self._describe_pair(first, second, int(pairs.shared_counts[first, second]), raw, kappa)

        self.heatmap.show_grid(build_expert_pairs_grid(names, values, pairs.shared_counts, formatter, format_tooltip))

    def _describe_pair(self, first: int, second: int, shared_count: int, raw: str, kappa: str) -> str:
        statistic = self.statistic_switch.buttons[0].text()
        sentence = trn(
            "{first} and {second} vote alike on {raw} of {n} sample.",
            "{first} and {second} vote alike on {raw} of {n} samples.",
            shared_count,
            first=self._names[first],
            second=self._names[second],
            raw=raw,
        )
        return f"{sentence}\n{statistic}: {kappa}"

    def _compare_experts(self, first: int, second: int) -> None:
        if (agreement := self._agreement) is None or first == second:
            return

        def on_result(pair: PairAgreement) -> None:
            raw = format_estimate(pair.raw.estimate, format_integer_percent)
            kappa = formats.DASH if pair.kappa.reason else format_estimate(pair.kappa.estimate, format_two_decimals)
            text = self._describe_pair(first, second, pair.raw.n, raw, kappa)
            self.pair_label.setText(pair.raw.reason or f"{text} {pair.kappa.reason}".strip())
            description = tr("{first} and {second} differ", first=self._names[first], second=self._names[second])
            self._differing_samples = self._snapshot.keys[pair.differing_rows], description
            self.differences_button.setVisible(len(pair.differing_rows) > 0)

        experts = agreement.heatmap_experts[[first, second]]
        self.start_job("pair", lambda context: compute_pair_agreement(agreement.replicates, *experts), on_result)

    def _show_tables(self) -> None:
        if (agreement := self._agreement) is None:
            return
        fields = agreement_text.build_statistic_fields(agreement, self.all_statistics_box.isChecked())
        self.table.set_fields(fields)
        self.grade_table.set_fields(agreement_text.build_grade_fields(agreement))
        self._grade_card.setVisible(bool(agreement.by_grade))
        self._tables_layout.setStretch(0, len(fields[0].values) + 4)
        self._tables_layout.setStretch(1, min(len(agreement.by_grade), 8) + 4)
