"""The Disputes view: queues of the samples that need the panel leader's decision."""

from enum import IntEnum

import numpy as np

from gradestudio.core.i18n import tr, trn
from gradestudio.services.consensus.rules import describe_tie_rule
from gradestudio.services.experts.disputes import Disputes, build_case, find_disputes
from gradestudio.services.experts.sample_list import SampleListing
from gradestudio.ui.core import formats
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.panels.experts.dispute_case import DisputeCaseWidget
from gradestudio.ui.panels.experts.empty_state import show_import_prompt
from gradestudio.ui.panels.experts.sample_table import (
    ConsensusSampleTable,
    build_attribute_grade_field,
    build_evidence_fields,
)
from gradestudio.ui.panels.experts.scoped_view import ScopedView
from gradestudio.ui.widgets.basics import SegmentedControl, create_card, create_column, create_label, create_row
from gradestudio.ui.widgets.table import TableField


class DisputeQueue(IntEnum):
    OPEN = 0
    RULED = 1
    CONFLICTS = 2


class DisputesView(ScopedView):
    manual_page = "consensus"

    def __init__(self, session: ProjectSession) -> None:
        super().__init__(session)
        self._disputes: Disputes | None = None
        self._listing: SampleListing | None = None
        self._is_populating = False
        self.summary_label = create_label(variant="lead", word_wrap=True)
        self.queue_switch = SegmentedControl(tr("List"), _format_queue_titles(0, 0, 0))
        self.queue_switch.index_changed.connect(lambda: self._show_queue(select_first=True))
        self.sample_table = ConsensusSampleTable(tr("Disputes"), session)
        self.sample_table.selectionModel().currentRowChanged.connect(self._show_case)
        self.hint_label = create_label(variant="muted", word_wrap=True)
        self.case_widget = DisputeCaseWidget(self)
        self.sample_table.activated.connect(self.case_widget.focus_input)
        self._case_card = create_card(self.case_widget)
        queue_card = create_card(
            create_row(self.queue_switch, None),
            (self.sample_table, 1),
            self.hint_label,
            create_row(None, self.sample_table.open_button, self.sample_table.regrade_button),
        )
        cards = create_row((queue_card, 1), (self._case_card, 1), spacing=10)
        create_column(self.summary_label, (cards, 1), parent=self.body, spacing=10)

    def refresh_view(self) -> None:
        attribute = self.session.attribute
        if attribute is None:
            return
        self.cancel_job("case")
        self.case_widget.lock_decisions()
        self.start_scoped_job(
            "disputes",
            lambda snapshot, context: find_disputes(snapshot, attribute, context),
            self._show_disputes,
            tr("Finding the disputes"),
        )

    def _show_disputes(self, disputes: Disputes) -> None:
        is_new_attribute = self._disputes is None or self._disputes.attribute.key != disputes.attribute.key
        self._disputes = disputes
        sizes = len(disputes.unresolved), len(disputes.ruled), len(disputes.conflicts)
        if not (any(sizes) or disputes.conflicting_terms):
            show_import_prompt(
                self, tr("No disputes"), tr("A sample appears here when an expert's vote goes against its consensus.")
            )
            return
        self.show_body()
        self.summary_label.setText(_format_summary(disputes))
        for queue_button, title in zip(self.queue_switch.buttons, _format_queue_titles(*sizes), strict=True):
            queue_button.setText(title)
        if is_new_attribute and any(sizes):
            self.queue_switch.buttons[int(np.flatnonzero(sizes)[0])].setChecked(True)
        self._show_queue(select_first=is_new_attribute)

    def _show_queue(self, select_first: bool) -> None:
        """Populate the table, keeping the current sample or, if it is gone, the current row."""
        if (disputes := self._disputes) is None:
            return
        index = 0 if select_first else max(self.sample_table.currentIndex().row(), 0)
        previous_key = self._listing.keys[index] if self._listing and not select_first else -1
        queue = DisputeQueue(self.queue_switch.current_index)
        listing, description, fields, hint = _build_queue_contents(disputes, queue)
        self._listing = listing
        self.hint_label.setText(hint)
        self._is_populating = True
        self.sample_table.show_listing(listing, description, fields)
        if len(listing):
            matching_rows = np.flatnonzero(listing.keys == previous_key)
            index = int(matching_rows[0]) if len(matching_rows) else min(index, len(listing) - 1)
            self.sample_table.setCurrentIndex(self.sample_table.model().index(index, 0))
        self._is_populating = False
        self._show_case()

    def _show_case(self) -> None:
        disputes, listing, index = self._disputes, self._listing, self.sample_table.currentIndex().row()
        if self._is_populating or disputes is None or listing is None:
            return
        self._case_card.setVisible(0 <= index < len(listing))
        if not 0 <= index < len(listing):
            return
        self.case_widget.lock_decisions()
        self.start_job(
            "case",
            lambda context: build_case(disputes, int(listing.rows[index])),
            lambda case: self.case_widget.show_case(disputes.attribute, case, int(listing.grades[index])),
        )


def _format_queue_titles(open_count: int, ruled_count: int, conflict_count: int) -> list[str]:
    return [
        tr("Open ({count})", count=formats.format_count(open_count)),
        tr("Ruled ({count})", count=formats.format_count(ruled_count)),
        tr("Conflicts ({count})", count=formats.format_count(conflict_count)),
    ]


def _build_queue_contents(disputes: Disputes, queue: DisputeQueue) -> tuple[SampleListing, str, list[TableField], str]:
    """Return the listing, selection description, columns and hint text of `queue`."""
    attribute, rulings = disputes.attribute, disputes.rulings.records
    listing = (disputes.unresolved, disputes.ruled, disputes.conflicts)[queue]
    consensus_field = build_attribute_grade_field(tr("Consensus"), listing.grades, attribute)
    if queue == DisputeQueue.RULED:
        fields = [
            build_attribute_grade_field(tr("Ruling"), disputes.rulings.grades, attribute),
            consensus_field,
            TableField(tr("Who"), [ruling.who for ruling in rulings]),
            TableField(tr("Why"), [ruling.why for ruling in rulings], get_tooltip=lambda row: rulings[row].why),
            TableField(tr("When"), [formats.format_timestamp(ruling.time) for ruling in rulings]),
        ]
        hint = tr("A ruling gives the sample its grade, and leaves the votes as they are.")
        return listing, tr("Samples with a ruling"), fields, hint
    fields = [consensus_field, *build_evidence_fields(listing)]
    if queue == DisputeQueue.CONFLICTS:
        hint = tr(
            "An expert has two votes for one trial, as when both a station and the project were "
            "graded. Neither counts until one is kept."
        )
        return listing, tr("Votes in conflict"), fields, hint
    hint = tr("Ties come first, then the lowest confidence. Select several rows to regrade them.")
    return listing, tr("Disputed samples"), fields, hint


def _format_summary(disputes: Disputes) -> str:
    open_count, tie_count = len(disputes.unresolved), int(disputes.unresolved.is_tied.sum())
    sentences = [
        trn("The votes are split on {n} sample.", "The votes are split on {n} samples.", open_count)
        if open_count
        else tr("No dispute is open.")
    ]
    if tie_count:
        sentences.append(trn("{n} is a tie.", "{n} are ties.", tie_count))
        sentences.append(describe_tie_rule(disputes.attribute))
    if conflict_count := len(disputes.conflicts):
        sentences.append(
            trn("{n} sample has votes in conflict.", "{n} samples have votes in conflict.", conflict_count)
        )
    if disputes.conflicting_terms:
        names = ", ".join(disputes.conflicting_terms)
        sentences.append(tr("Settle the votes in conflict under: {names}.", names=names))
    return " ".join(sentences)
