"""The page that lists the project's changes and votes, with their authors and times."""

from collections.abc import Sequence

from gradestudio.core.i18n import tr, trn
from gradestudio.services.samples.history import HistoryTable, build_change_history, build_vote_history
from gradestudio.ui.core import formats
from gradestudio.ui.core.page import Page
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.widgets.basics import (
    SegmentedControl,
    create_button,
    create_card,
    create_column,
    create_label,
    create_row,
)
from gradestudio.ui.widgets.table import FieldTable, TableField


class HistoryPage(Page):
    manual_page = "safety"

    def __init__(self, session: ProjectSession) -> None:
        super().__init__(session.jobs)
        self._session = session
        self.headline_label = create_label(variant="lead", word_wrap=True)
        self.view_selector = SegmentedControl(tr("History"), [tr("Changes"), tr("Votes")])
        self.view_selector.index_changed.connect(self._load_entries)
        self.table = FieldTable(tr("History"))
        self.close_button = create_button(tr("Close"), self.dismissed.emit)
        header = create_row((self.headline_label, 1), self.view_selector, self.close_button)
        create_column(header, (create_card(self.table), 1), parent=self.body, spacing=10)
        self._load_entries()

    def _load_entries(self) -> None:
        project, snapshot = self._session.project, self._session.snapshot
        if self.view_selector.current_index:
            self.start_job("history", lambda context: build_vote_history(snapshot), self._show_entries)
        else:
            self.start_job("history", lambda context: build_change_history(project), self._show_entries)

    def _show_entries(self, entries: HistoryTable) -> None:
        count, displayed_count = entries.total_count, len(entries.times)
        text = (
            trn("{n} vote was entered.", "{n} votes were entered.", count)
            if self.view_selector.current_index
            else trn("{n} change was made.", "{n} changes were made.", count)
        )
        if displayed_count < count:
            text += " " + trn("The newest {n} is shown.", "The newest {n} are shown.", displayed_count)
        self.headline_label.setText(text)
        self.table.set_fields(
            [
                TableField(tr("When"), _FormattedTimes(entries.times)),
                *(TableField(title, values) for title, values in entries.columns.items()),
            ]
        )


class _FormattedTimes(Sequence[str]):
    """A sequence that formats each timestamp only when its row is displayed or exported."""

    def __init__(self, times: Sequence[float]) -> None:
        self._times = times

    def __len__(self) -> int:
        return len(self._times)

    def __getitem__(self, index: int) -> str:  # type: ignore[override]
        return formats.format_timestamp(self._times[index])
