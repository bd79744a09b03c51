"""Base class of the views in the Compare tab."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from gradestudio.core.errors import DataError, UserError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.significance import MetricName
from gradestudio.project.records.training import ComparisonConfig
from gradestudio.services.comparison.leaderboard import Leaderboard
from gradestudio.ui.core import formats
from gradestudio.ui.core.page import Page
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.panels.comparison.options_bar import ComparisonOptionsBar
from gradestudio.ui.widgets.basics import LayoutItem, create_column, create_label


class ComparisonView(Page):
    """A headline and a detail line above the content passed to `set_content`."""

    comparison_config: ComparisonConfig

    def __init__(self, session: ProjectSession, options_bar: ComparisonOptionsBar) -> None:
        super().__init__(session.jobs)
        self.session, self.options_bar = session, options_bar
        self.headline_label = create_label(variant="lead", word_wrap=True)
        self.detail_label = create_label(variant="muted", word_wrap=True)
        self.content = QWidget()
        self._cache_key: object = None
        self._cached_results: list[Any] = []
        if layout := self.layout():
            layout.setContentsMargins(0, 0, 0, 0)

    @abstractmethod
    def show_leaderboard(self, leaderboard: Leaderboard) -> None:
        """Display `leaderboard`; called on every possible change while this view is active."""

    def set_content(self, *items: LayoutItem, controls: LayoutItem = None) -> None:
        """Lay out `items`. `controls` stay visible after an error, because they may resolve it."""
        create_column(*items, parent=self.content)
        policy = self.content.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.content.setSizePolicy(policy)
        header = create_column(self.headline_label, self.detail_label, spacing=2)
        create_column(header, *[controls] * bool(controls), (self.content, 1), parent=self.body)

    def set_headline(self, headline: str, detail: str = "") -> None:
        self.headline_label.setText(headline)
        self.detail_label.setText(detail)
        self.detail_label.setVisible(bool(detail))

    def compute_cached[T](
        self,
        cache_key: object,
        task: Callable[[TaskContext], T],
        show_result: Callable[[T], object],
        progress_text: str,
    ) -> None:
        """Run `task` in a job and pass its result to `show_result`.

        If `cache_key` equals that of the previous call, the previous result is reused.
        """

        def handle_result(result: T | UserError) -> None:
            self._cached_results = [result]
            self.content.setVisible(not isinstance(result, UserError))
            if isinstance(result, UserError):
                self.set_headline(tr("There is nothing to show here"), str(result))
            else:
                show_result(result)

        def clear_result() -> None:
            self._cache_key = None
            self.set_headline("")
            self.content.hide()

        def show_retry_prompt() -> None:
            self.banner.show_info(tr("Cancelled."), "compute")
            retry = partial(self.compute_cached, cache_key, task, show_result, progress_text)
            self.banner.set_action(tr("Try again"), retry)

        if cache_key != self._cache_key:
            self._cache_key, self._cached_results = cache_key, []
            self.banner.clear_message("compute")
            job = self.start_job("compute", partial(_run_or_return_error, task), handle_result, progress_text)
            job.failed.connect(clear_result)
            job.cancelled.connect(clear_result)
            job.cancelled.connect(show_retry_prompt)
        elif self._cached_results:
            handle_result(self._cached_results[0])


def _run_or_return_error[T](task: Callable[[TaskContext], T], context: TaskContext) -> T | UserError:
    try:
        return task(context)
    except DataError as error:  # Expected: the data do not support this analysis.
        return error


def get_metric_formatter(metric: MetricName) -> Callable[[float], str]:
    return formats.format_fixed if metric == "kappa" else formats.format_proportion
