"""Prediction of the grades of a new table with a trained model."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any

import numpy as np
import pyarrow as pa

from gradestudio.core import numerals
from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.i18n import tr, trn
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.intervals import compute_ratio
from gradestudio.project.storage.cells import Texts, decode_names
from gradestudio.services.models.assessment import Assessment
from gradestudio.services.models.card import ModelCard
from gradestudio.services.models.features import LevelNames
from gradestudio.services.models.mix_monitor import format_mix_warning
from gradestudio.services.models.model import Model
from gradestudio.services.models.validation_text import list_model_warnings
from gradestudio.tables import Table
from gradestudio.tables.text import format_name_list


@dataclass(frozen=True, eq=False)
class GradedTable:
    """The predictions of a model for the rows of one table."""

    name: str
    card: ModelCard
    ids: Texts
    grades: Ints
    """Indices into `card.grades`; -1 for a withheld sample."""
    confidence: Floats
    best_guesses: Ints
    """Like `grades`, but also for withheld samples."""
    reasons: Texts
    """Why each sample is withheld; null for one that has a grade."""
    warnings: tuple[str, ...] = ()
    """Messages about the table's mix and values, and about the model's weaknesses."""
    values: Mapping[str, Floats] = field(default_factory=dict)
    """See `Model.compute_value_columns`."""

    @cached_property
    def counts(self) -> Ints:
        return np.bincount(self.grades + 1, minlength=len(self.card.grades) + 1)[1:]

    @property
    def grade_fractions(self) -> Floats:
        """The fraction of each grade among the samples that were not withheld."""
        return compute_ratio(self.counts, self.counts.sum())

    def format_summary(self) -> str:
        """Return a summary of one or two sentences."""
        graded_count, sentences = int(self.counts.sum()), []
        if graded_count:
            sentences.append(
                tr(
                    "The commonest grade is “{grade}”, with {count} of {total} samples.",
                    grade=self.card.grades[self.counts.argmax()],
                    count=numerals.format_count(int(self.counts.max())),
                    total=numerals.format_count(len(self.grades)),
                )
            )
        if withheld_count := len(self.grades) - graded_count:
            sentences.append(trn("{n} sample got no grade.", "{n} samples got no grade.", withheld_count))
        return " ".join(sentences)

    def to_columns(self) -> dict[str, Any]:
        return {
            "id": self.ids,
            "grade": decode_names(self.grades, self.card.grades),
            "confidence": self.confidence,
            "reason": self.reasons,
            "best_guess": decode_names(self.best_guesses, self.card.grades),
            **self.values,
        }


def grade_table(
    model: Model, table: Table, id_column: str | None = None, context: TaskContext = DEFAULT_CONTEXT
) -> GradedTable:
    """Predict the rows of `table`. IDs come from `id_column`, else a column "id", else 1, 2, ..."""
    column = table.get_column(id_column) if id_column else table.find_unitless_column("id")
    ids = column.get_texts() if column else pa.array(np.arange(1, table.row_count + 1)).cast(pa.string())
    x, level_names = model.extract_table_features(table, context.create_subtask(0, 0.3))
    task = partial(grade_feature_matrix, model, table.name, ids, x, level_names)
    return context.create_subtask(0.3, 1).run_task(task)


def grade_feature_matrix(
    model: Model, name: str, ids: Texts, x: Floats, level_names: LevelNames, context: TaskContext = DEFAULT_CONTEXT
) -> GradedTable:
    """Predict the rows of `x`, which came from the file `name`."""
    assessment = model.assess_array(x, context, level_names)
    reason_indices, reasons = assessment.encode_reasons()
    warnings = [format_mix_warning(assessment), *_iter_feature_warnings(assessment), *list_model_warnings(model.card)]
    if len(withheld_rows := np.flatnonzero(reason_indices >= 0)):
        summary = trn(
            "{n} sample is withheld: {reason}",
            "{n} samples are withheld, each with its reason. The first: {reason}",
            len(withheld_rows),
            reason=assessment.format_reason(withheld_rows[0]),
        )
        warnings.insert(1, summary)
    return GradedTable(
        name=name,
        card=model.card,
        ids=ids,
        grades=assessment.grades,
        confidence=assessment.confidence,
        best_guesses=assessment.best_guesses,
        reasons=decode_names(reason_indices, reasons),
        warnings=tuple(filter(None, warnings)),
        values=model.compute_value_columns(assessment, context),
    )


def _iter_feature_warnings(assessment: Assessment) -> Iterator[str]:
    """Yield a message for each feature that is empty, or has an unseen level, in samples that got a grade."""
    if not (is_graded := assessment.grades >= 0).any():
        return
    for index, (feature, values) in enumerate(zip(assessment.card.features, assessment.x.T, strict=True)):
        if feature.levels is not None and (is_unseen := is_graded & (values >= len(feature.levels))).any():
            name_indices = np.unique(values[is_unseen]).astype(np.int64) - len(feature.levels)
            yield tr(
                "In “{column}”, the model never saw {values}, and counts them as missing.",
                column=feature.name,
                values=format_name_list([assessment.level_names[index][position] for position in name_indices]),
            )
        elif np.isnan(values).all():
            yield tr("“{column}” is empty, so the grades rest on the others.", column=feature.name)
