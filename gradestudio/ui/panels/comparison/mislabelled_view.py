"""View that lists probably mislabelled samples and sends them to a regrading round."""

from functools import partial

from PySide6.QtWidgets import QSpinBox

from gradestudio.core.arrays import Ints
from gradestudio.core.i18n import tr, trn
from gradestudio.core.tasks import TaskContext
from gradestudio.project.storage.cells import Texts
from gradestudio.services.comparison.leaderboard import Leaderboard
from gradestudio.services.comparison.probability_analysis import (
    MislabelledSamples,
    find_mislabelled_samples,
    get_sample_ids,
)
from gradestudio.services.training.evaluation import EvaluationMetadata
from gradestudio.ui.core import formats
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.panels.comparison.base_view import ComparisonView
from gradestudio.ui.panels.comparison.options_bar import ComparisonOptionsBar
from gradestudio.ui.widgets.basics import create_button, create_card, create_label, create_row
from gradestudio.ui.widgets.sample_table import SampleTable, build_grade_field
from gradestudio.ui.widgets.table import TableField

_DEFAULT_REGRADE_COUNT = 30


class MislabelledView(ComparisonView):
    def __init__(self, session: ProjectSession, options_bar: ComparisonOptionsBar) -> None:
        super().__init__(session, options_bar)
        self.table = SampleTable(tr("Likely mislabelled samples"), session)
        self.max_count_box = QSpinBox(minimum=1, maximum=100_000, value=_DEFAULT_REGRADE_COUNT)
        self.max_count_box.setAccessibleName(tr("At most"))
        self.regrade_button = create_button("", self._request_regrading, "primary")
        count_label = create_label(tr("At most"), "muted")
        toolbar = create_row(self.regrade_button, count_label, self.max_count_box, None, self.table.open_button)
        caption = tr(
            "Correcting only the grades that a model disputes flatters that model afterwards. "
            "A locked test lot stays fair."
        )
        self.set_content((create_card(toolbar, (self.table, 1)), 1), create_label(caption, "small", word_wrap=True))
        self.max_count_box.valueChanged.connect(self._update_regrade_button)
        self.table.selectionModel().selectionChanged.connect(self._update_regrade_button)

    def show_leaderboard(self, leaderboard: Leaderboard) -> None:
        project, snapshot = self.session.project, self.session.snapshot

        def find_samples(context: TaskContext) -> tuple[MislabelledSamples, Texts]:
            samples = find_mislabelled_samples(project, leaderboard, context)
            return samples, get_sample_ids(snapshot, samples.keys)

        show_result = partial(self._show_samples, leaderboard.leader.evaluation.metadata)
        self.compute_cached(leaderboard, find_samples, show_result, tr("Scoring"))

    def _show_samples(self, metadata: EvaluationMetadata, result: tuple[MislabelledSamples, Texts]) -> None:
        samples, ids = result
        self.set_headline(samples.headline, samples.detail)
        fields = [
            build_grade_field(tr("Current grade"), samples.actual, metadata.grades, metadata.ordered),
            build_grade_field(tr("Predicted"), samples.suggested, metadata.grades, metadata.ordered),
            TableField(tr("Probability of the current grade"), samples.actual_probability, formats.format_proportion),
            TableField(tr("Probability of the predicted"), samples.suggested_probability, formats.format_proportion),
        ]
        self.table.show_rows(samples.keys, ids, tr("Likely mislabelled"), fields)
        self._update_regrade_button()

    def _get_regrade_keys(self) -> Ints:
        selected_keys = self.table.selected_keys
        return selected_keys if len(selected_keys) else self.table.keys[: self.max_count_box.value()]

    def _update_regrade_button(self) -> None:
        count = len(self._get_regrade_keys())
        self.regrade_button.setText(trn("Regrade {n} sample", "Regrade {n} samples", count))
        self.max_count_box.setEnabled(not len(self.table.selected_keys))
        self.regrade_button.setEnabled(count > 0)

    def _request_regrading(self) -> None:
        self.session.request_regrading(self._get_regrade_keys(), self.table.origin)
