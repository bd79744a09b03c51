"""Cross-validation of several training configs on the same folds."""

from collections.abc import Iterator, Sequence

from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.validation import Learner, cross_validate_learners
from gradestudio.project.records.training import TrainingConfig
from gradestudio.services.training.evaluation import Evaluation, add_ungrouped_estimate, build_evaluation
from gradestudio.services.training.fitting import build_learner, check_runtime_limit
from gradestudio.services.training.runs import format_config_title
from gradestudio.services.training.splits import ValidationSplit

DEFAULT_COMPARED_MODELS = ("majority", "auto", "epsilon", "gravity-knn", "forest", "lda")


def evaluate_configs(
    split: ValidationSplit, configs: Sequence[TrainingConfig], context: TaskContext = DEFAULT_CONTEXT
) -> Iterator[tuple[int, Evaluation | UserError]]:
    """Yield each config's index with its evaluation or error as it finishes; rejected configs first."""
    learners_by_features: dict[tuple[int, ...] | None, dict[int, Learner]] = {}
    for index, config in enumerate(configs):
        try:
            training = split.select_features(config)
            check_runtime_limit(training, config)
            learner = build_learner(training, config)
        except UserError as error:
            yield index, error
        else:
            learners_by_features.setdefault(config.features, {})[index] = learner
    context.report_progress(0, tr("Cross-validating"))
    for batch_index, learners in enumerate(learners_by_features.values()):
        indices = list(learners)
        data = split.select_features(configs[indices[0]]).data
        subtask = context.create_subtask(
            batch_index / len(learners_by_features), (batch_index + 1) / len(learners_by_features)
        )
        for position, result in cross_validate_learners(data, list(learners.values()), split.folds, subtask):
            if isinstance(result, Exception):
                yield indices[position], make_training_error(configs[indices[position]], result)
            else:
                evaluation = build_evaluation(split, result)
                yield indices[position], add_ungrouped_estimate(evaluation, split, configs[indices[position]], context)


def make_training_error(config: TrainingConfig, cause: Exception) -> UserError:
    reason = str(cause) or type(cause).__name__
    failure = UserError(tr("{model} failed: {reason}", model=format_config_title(config), reason=reason))
    failure.__cause__ = cause
    return failure
