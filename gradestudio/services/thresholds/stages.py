"""Preview of the published two-stage cleaning, which does not modify the project."""

from dataclasses import dataclass
from functools import cached_property, partial

import msgspec
import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.classifiers.epsilon.cleaned import EliminationPath, run_cleaning_stages
from gradestudio.methods.classifiers.epsilon.published import PublishedEpsilonFitter
from gradestudio.methods.classifiers.registry.epsilon_runtime import check_cleaning_size
from gradestudio.project import Snapshot
from gradestudio.project.records.core import find_keys
from gradestudio.project.records.training import TrainingConfig
from gradestudio.services.thresholds.state import create_rule
from gradestudio.services.training.fitting import TrainingData

# A smaller table finishes before a worker process could start.
_MAX_IN_PROCESS_CELLS = 20_000


class StagesSummary(msgspec.Struct, frozen=True, kw_only=True):
    """The displayed values of a `StagesReport`, in the form in which a project stores them."""

    grades: tuple[str, ...]
    feature_names: tuple[str, ...]
    """In the order of elimination; the first `dropped_count` are dropped."""
    dropped_count: int
    step_recognised_counts: tuple[int, ...]
    initial_counts: tuple[int, ...]
    recognised_counts: tuple[int, ...]
    removed_counts: tuple[int, ...]
    unresolved_counts: tuple[int, ...]
    suspect_ids: tuple[str, ...]
    suspect_grades: tuple[int, ...]
    rival_grades: tuple[int, ...]
    margins: tuple[float | None, ...]
    """JSON stores a non-finite value as None."""


@dataclass(frozen=True, eq=False)
class StagesReport:
    """The features that stage 1 drops and the samples (suspects) that stage 2 removes."""

    revision: int
    config: TrainingConfig
    training: TrainingData
    elimination_path: EliminationPath
    initial_counts: Ints
    """Number of samples by grade. The next three arrays are also by grade."""
    recognised_counts: Ints
    """Samples recognised with the retained features, before any sample is removed."""
    removed_counts: Ints
    unresolved_counts: Ints
    suspect_keys: Ints
    """Keys of the removed samples in removal order. The remaining fields are parallel to it."""
    suspect_ids: list[str]
    suspect_grades: Ints
    rival_grades: Ints
    margins: Floats

    @cached_property
    def summary(self) -> StagesSummary:
        path = self.elimination_path
        return StagesSummary(
            grades=self.training.attribute.grade_names,
            feature_names=tuple(self.training.columns[index].name for index in path.order),
            dropped_count=int(path.best_step_count),
            step_recognised_counts=tuple(map(int, path.recognised_counts)),
            initial_counts=tuple(self.initial_counts.tolist()),
            recognised_counts=tuple(self.recognised_counts.tolist()),
            removed_counts=tuple(self.removed_counts.tolist()),
            unresolved_counts=tuple(self.unresolved_counts.tolist()),
            suspect_ids=tuple(self.suspect_ids),
            suspect_grades=tuple(self.suspect_grades.tolist()),
            rival_grades=tuple(self.rival_grades.tolist()),
            margins=tuple(self.margins.tolist()),
        )


def build_stages_report(
    snapshot: Snapshot, training: TrainingData, config: TrainingConfig, context: TaskContext = DEFAULT_CONTEXT
) -> StagesReport:
    data, rule = training.data, create_rule(PublishedEpsilonFitter, training, config)
    check_cleaning_size(data)
    task = partial(run_cleaning_stages, rule)
    stages = task(context) if data.x.size <= _MAX_IN_PROCESS_CELLS else context.run_task(task)
    rows, count_by_grade = stages.removed_rows, partial(np.bincount, minlength=data.n_grades)
    return StagesReport(
        revision=snapshot.revision,
        config=config,
        training=training,
        elimination_path=stages.path,
        initial_counts=data.grade_counts,
        recognised_counts=count_by_grade(data.y[stages.margins > 0]),
        removed_counts=count_by_grade(data.y[rows]),
        unresolved_counts=count_by_grade(data.y[stages.unresolved_rows]),
        suspect_keys=training.keys[rows],
        suspect_ids=snapshot.ids.take(find_keys(snapshot.keys, training.keys[rows])).to_pylist(),
        suspect_grades=data.y[rows],
        rival_grades=stages.rival_grades[rows],
        margins=stages.margins[rows],
    )
