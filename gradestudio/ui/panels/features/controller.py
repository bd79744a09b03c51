"""Controller that queues, runs, saves and loads the searches of the Features tab."""

from collections import deque
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.project import Project, Snapshot
from gradestudio.project.records.training import SelectionRun, TrainingConfig
from gradestudio.services.selection import storage
from gradestudio.services.selection.search import PreparedSearch, SelectionResult
from gradestudio.services.selection.storage import SearchIdentity, get_search_identity
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.panels.features.view_state import SearchEntry

_REDRAW_INTERVAL_MS = 60


class SearchController(QObject):
    entries_changed = Signal()
    search_started = Signal(object)
    """Emitted with the `SearchIdentity` of the search that should become active."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel)
        self._panel, self._session = panel, panel.session
        self.running_config: TrainingConfig | None = None
        self._partial_result: SelectionResult | None = None
        self._pending_configs: deque[TrainingConfig] = deque()
        self._unsaved_results: list[SelectionResult] = []
        self._loaded_results: dict[str, SelectionResult] = {}
        """Keyed by `SelectionRun.result_digest`."""
        # Throttle redraws: a fast search publishes more often than its curve can be drawn.
        self._redraw_timer = QTimer(self, singleShot=True, interval=_REDRAW_INTERVAL_MS)
        self._redraw_timer.timeout.connect(self.entries_changed)

    def list_entries(self) -> list[SearchEntry]:
        """Return the current attribute's searches; a newer one replaces one of the same identity."""
        snapshot, attribute = self._session.snapshot, self._session.attribute
        stored_results = (self._loaded_results.get(run.result_digest) for run in self._list_runs())
        latest_by_identity = {
            get_search_identity(result.metadata.config): result
            for result in (*stored_results, *self._unsaved_results, self._partial_result)
            if result and attribute and result.metadata.config.attribute == attribute.key
        }
        return [
            SearchEntry(result, index, result is self._partial_result, result.is_stale(snapshot))
            for index, result in enumerate(latest_by_identity.values())
        ]

    def get_latest_config(self) -> TrainingConfig | None:
        latest_run = max(self._list_runs(), key=lambda run: run.time, default=None)
        return latest_run.config if latest_run else None

    def load_results(self) -> None:
        """Load the stored results that are not in memory yet, in a background job."""
        unsaved_configs = [result.metadata.config for result in self._unsaved_results]
        unloaded_runs = (run for run in self._list_runs() if run.result_digest not in self._loaded_results)
        if missing_runs := [run for run in unloaded_runs if run.config not in unsaved_configs]:
            task = partial(_load_results, self._session.project, missing_runs)
            self._panel.start_job("load", task, self._on_results_loaded)

    def start_searches(self, configs: Sequence[TrainingConfig]) -> None:
        """Queue `configs`. They run sequentially, so that each can use all cores."""
        self._panel.banner.clear_message()
        self._pending_configs.extend(configs)
        if not self.running_config:
            self._start_next()

    def cancel_search(self) -> None:
        self._panel.cancel_job("search")

    def stop_searches(self) -> None:
        """Drop the queue and save the partial result, after the search was cancelled or failed, or on closing."""
        self._pending_configs.clear()
        self._finish_search()

    def _list_runs(self) -> list[SelectionRun]:
        attribute = self._session.attribute
        return storage.list_selection_runs(self._session.snapshot, attribute) if attribute else []

    def _on_results_loaded(self, loaded: dict[str, SelectionResult]) -> None:
        self._loaded_results |= loaded
        self.entries_changed.emit()

    def _start_next(self) -> None:
        self.running_config = None
        self._redraw_timer.stop()
        while self._pending_configs and not self.running_config:
            config = self._pending_configs.popleft()
            self.search_started.emit(get_search_identity(config))
            if not any(_is_current_result(entry, config) for entry in self.list_entries()):
                self.running_config = config
                task = partial(_run_search, self._session.snapshot, config)
                label = tr("Searching: {search}", search=storage.format_search_title(config))
                job = self._panel.start_job("search", task, self._finish_search, label)
                job.partial_result_ready.connect(self._on_published)
                job.cancelled.connect(self.stop_searches)
                job.failed.connect(self.stop_searches)
        self.entries_changed.emit()

    def _on_published(self, update: SelectionResult | str) -> None:
        if isinstance(update, str):
            self._panel.banner.show_info(update, "duration")
        elif self.running_config:
            self._partial_result = update
            if not self._redraw_timer.isActive():
                self._redraw_timer.start()

    def _finish_search(self, complete_result: SelectionResult | None = None) -> None:
        self._panel.banner.clear_message("duration")
        result, self._partial_result = complete_result or self._partial_result, None
        if result:
            self._unsaved_results.append(result)
            job = self._session.enqueue_write(lambda project, context: storage.save_selection_result(project, result))
            self._panel.watch_job(job, partial(self._on_result_saved, result), "save")
        self._start_next()

    def _on_result_saved(self, result: SelectionResult, saved_run: SelectionRun) -> None:
        digests = {run.result_digest for run in self._session.snapshot.list_records(SelectionRun)}
        self._loaded_results = {digest: loaded for digest, loaded in self._loaded_results.items() if digest in digests}
        self._loaded_results[saved_run.result_digest] = result
        self._unsaved_results.remove(result)

    def delete_search(self, identity: SearchIdentity) -> None:
        self._unsaved_results = [
            result for result in self._unsaved_results if get_search_identity(result.metadata.config) != identity
        ]
        job = self._panel.apply_operation(storage.delete_selection_runs, identity)
        self._panel.show_undo_on_success(job, tr("The search is deleted."))
        self.entries_changed.emit()


def _is_current_result(entry: SearchEntry, config: TrainingConfig) -> bool:
    """Return whether `entry` is a complete, up-to-date result for `config`."""
    result = entry.result
    return result.is_complete and not entry.is_stale and result.metadata.config == config


def _run_search(snapshot: Snapshot, config: TrainingConfig, context: TaskContext) -> SelectionResult:
    prepared_search = PreparedSearch.from_snapshot(snapshot, config)
    if warning := prepared_search.format_duration_warning():
        context.publish_partial_result(warning)
    return prepared_search.run(context)


def _load_results(project: Project, runs: list[SelectionRun], context: TaskContext) -> dict[str, SelectionResult]:
    return {run.result_digest: storage.load_selection_result(project, run) for run in runs}
