"""Scores an external system from a table of its predictions or from its confusion matrix."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from gradestudio.core import numerals
from gradestudio.core.arrays import Ints
from gradestudio.core.errors import TableError
from gradestudio.core.i18n import tr, trn
from gradestudio.methods.binary_metrics import BinaryComparisonPoints, BinaryComparisons, BinaryMetrics
from gradestudio.methods.metrics import MatrixMetrics, PointMetrics, confusion_matrix, matrix_metrics, point_metrics
from gradestudio.project.records.core import MAX_GRADES
from gradestudio.services.metrics.matrix_parser import build_grade_index, make_grade_count_error, parse_matrix_text
from gradestudio.tables import Labels, Table, TableColumn, normalize_label
from gradestudio.tables.grade_labels import clear_missing_grades, resolve_grade_spellings
from gradestudio.tables.text import format_name_list, quote_text

_MAX_DISTINCT_VALUES = 20 * MAX_GRADES
_COUNT_COLUMNS = ("tp", "fp", "tn", "fn")
_INTERVAL_FIELDS = ("low", "high", "n")
_OVERALL_METRICS = (
    "accuracy",
    "balanced_accuracy",
    "kappa",
    "linear_kappa",
    "quadratic_kappa",
    "contamination",
    "downgrading",
)


@dataclass(frozen=True, eq=False)
class LabelledMatrix:
    """A confusion matrix with its grade names; rows are true grades."""

    grades: tuple[str, ...]
    ordered: bool
    counts: Ints
    actual: Ints | None = None  # Grade index per table row; -1 if missing.
    predicted: Ints | None = None
    effective_n: float | None = None  # Independent samples, if fewer than the total count.
    notes: tuple[str, ...] = ()

    def compute_metrics(self, beta: float = 1.0) -> MatrixMetrics:
        return matrix_metrics(self.counts, beta, self.ordered, self.effective_n)

    def compute_chance_metrics(self, beta: float = 1.0) -> PointMetrics:
        """Return the metrics expected if the same predictions were assigned to the samples at random."""
        shares = self.counts / self.counts.sum()
        return point_metrics(np.outer(self.counts.sum(axis=1), shares.sum(axis=0)), beta, self.ordered)

    def get_cell_rows(self, actual: int, predicted: int) -> Ints:
        """Return the table rows that are counted in a cell; empty if only the counts are known."""
        return np.flatnonzero((self.actual == actual) & (self.predicted == predicted))

    def reorder_grades(self, order: Sequence[str]) -> Self:
        """Return a copy with the grades in `order`, best first; an empty `order` makes it unordered."""
        if not order:
            return replace(self, ordered=False)
        old_indices = [self.grades.index(grade) for grade in order]
        new_indices = np.append(np.argsort(old_indices), -1)
        return replace(
            self,
            grades=tuple(order),
            ordered=True,
            counts=self.counts[np.ix_(old_indices, old_indices)],
            actual=None if self.actual is None else new_indices[self.actual],
            predicted=None if self.predicted is None else new_indices[self.predicted],
        )


def score_predictions(table: Table, actual: str, predicted: str, order: Sequence[str] | None = None) -> LabelledMatrix:
    """Cross-tabulate the columns `actual` and `predicted`; `order` lists grades from best to worst."""
    columns = table.get_column(actual), table.get_column(predicted)
    notices: list[str] = []
    label_sets = clear_missing_grades(list(map(_get_grade_labels, columns)), order or (), notices)
    actual_labels, predicted_labels = resolve_grade_spellings(label_sets, (), order or (), table.options.trailing_zeros)
    if order:
        grades = tuple(grade.strip() for grade in order)
    else:
        name_by_label = {normalize_label(name): name for name in predicted_labels.names + actual_labels.names}
        grades = tuple(sorted(name_by_label.values()))
    if len(grades) > MAX_GRADES:
        raise make_grade_count_error()
    index_by_label = build_grade_index(grades)
    actual_grades = _encode_grades(columns[0], actual_labels, index_by_label)
    predicted_grades = _encode_grades(columns[1], predicted_labels, index_by_label)
    counts = confusion_matrix(actual_grades, predicted_grades, len(grades))
    if not counts.any():
        actual, predicted = (quote_text(column.name) for column in columns)
        raise TableError(tr("No row has a grade in both {actual} and {predicted}.", actual=actual, predicted=predicted))
    notes = (*notices, *_build_notes(grades, counts, actual_grades))
    return LabelledMatrix(grades, bool(order), counts, actual_grades, predicted_grades, notes=notes)


def parse_matrix(text: str, transposed: bool = False) -> LabelledMatrix:
    """Parse a pasted matrix, best grade first. Rows are true grades unless `transposed`."""
    grades, counts, notes = parse_matrix_text(text)
    counts = counts.T if transposed else counts
    return LabelledMatrix(grades, True, counts, notes=notes + _describe_unused_grades(grades, counts))


def build_metric_columns(matrix: LabelledMatrix, beta: float = 1.0) -> dict[str, list[Any]]:
    """Return the table that the `metrics` command prints; NaN and None become empty cells.

    The binary comparisons and their averages come first. Each overall metric follows as a row that fills only `value`,
    `low`, `high` and `n`.
    """
    metrics, chance = matrix.compute_metrics(beta), matrix.compute_chance_metrics(beta)
    interval_columns = [f"{metric}_{field_name}" for metric in BinaryMetrics._fields for field_name in _INTERVAL_FIELDS]
    names = ["comparison", *BinaryMetrics._fields, "value", *_INTERVAL_FIELDS, *_COUNT_COLUMNS, *interval_columns]
    names += [f"{metric}_chance" for metric in BinaryMetrics._fields]
    overall = [getattr(metrics, name) for name in _OVERALL_METRICS]
    overall_columns = {name: [getattr(estimate, name) for estimate in overall] for name in ("value", *_INTERVAL_FIELDS)}
    blocks: list[dict[str, list[Any]]] = [
        _build_comparison_columns("pairwise", metrics.pairwise, chance.pairwise, matrix.grades),
        _build_comparison_columns("rest", metrics.rest, chance.rest, matrix.grades),
        {"comparison": list(_OVERALL_METRICS), **overall_columns},
    ]
    columns: dict[str, list[Any]] = {name: [] for name in names}
    for block in blocks:
        for name, cells in columns.items():
            cells += block.get(name, [None] * len(block["comparison"]))
    return columns


def _build_comparison_columns(
    scheme_name: str, comparisons: BinaryComparisons, chance: BinaryComparisonPoints, grades: tuple[str, ...]
) -> dict[str, list[Any]]:
    negative_names = ["rest"] * len(grades) if comparisons.bad is None else [grades[j] for j in comparisons.bad]
    titles = [f"{grades[i]}/{other}" for i, other in zip(comparisons.good, negative_names, strict=True)]
    columns: dict[str, list[Any]] = {"comparison": [*titles, f"{scheme_name} micro", f"{scheme_name} macro"]}
    for name, counts in zip(_COUNT_COLUMNS, comparisons.counts.tolist(), strict=True):
        columns[name] = [*counts, sum(counts), None]
    for index, metric in enumerate(BinaryMetrics._fields):
        averages = comparisons.micro[index], comparisons.macro[index]
        columns[f"{metric}_chance"] = [*chance.each[index].tolist(), chance.micro[index], chance.macro[index]]
        for field_name in "value", *_INTERVAL_FIELDS:
            values = getattr(comparisons, field_name)[index].tolist()
            name = metric if field_name == "value" else f"{metric}_{field_name}"
            columns[name] = values + [getattr(average, field_name) for average in averages]
    return columns


def _get_grade_labels(column: TableColumn) -> Labels:
    # Count distinct values first, to skip the slower label matching for a column of IDs or scores.
    if len(column.get_texts().unique()) <= _MAX_DISTINCT_VALUES:
        labels = column.to_labels(keep_markers=True)
        if len(labels.names) <= MAX_GRADES:
            return labels
    fields = {"column": quote_text(column.name), "most": MAX_GRADES}
    raise TableError(tr("Column {column} has more than {most} different values, too many for grades.", **fields))


def _encode_grades(column: TableColumn, labels: Labels, index_by_label: dict[str, int]) -> Ints:
    if unknown_names := [name for name in labels.names if normalize_label(name) not in index_by_label]:
        grades, name = format_name_list(unknown_names), quote_text(column.name)
        raise TableError(
            tr("The order of grades lacks {grades}, found in column {column}.", grades=grades, column=name)
        )
    indices: Ints = np.array([*(index_by_label[normalize_label(name)] for name in labels.names), -1])
    return indices[labels.codes]


def _build_notes(grades: tuple[str, ...], counts: Ints, actual: Ints) -> tuple[str, ...]:
    notes = []
    labelled_count, scored_count = int(np.count_nonzero(actual >= 0)), int(counts.sum())
    if count := len(actual) - labelled_count:
        notes.append(
            trn(
                "{n} row has no actual grade and is left out.", "{n} rows have no actual grade and are left out.", count
            )
        )
    if scored_count < labelled_count:
        notes.append(
            trn(
                "{n} row has no prediction and is left out: coverage is {coverage}.",
                "{n} rows have no prediction and are left out: coverage is {coverage}.",
                labelled_count - scored_count,
                coverage=numerals.format_proportion(scored_count / labelled_count),
            )
        )
    if not (counts.any(axis=0) & counts.any(axis=1)).any():
        notes.append(tr("The two columns share no grade. Check that they name grades alike."))
    return (*notes, *_describe_unused_grades(grades, counts))


def _describe_unused_grades(grades: tuple[str, ...], counts: Ints) -> tuple[str, ...]:
    unused_grades = [grades[i] for i in np.flatnonzero(~(counts.any(axis=0) | counts.any(axis=1)))]
    if not unused_grades:
        return ()
    return (
        tr(
            "No sample is or is predicted as {grades}. Pairs with such a grade hold no errors, which raises the "
            "pairwise averages.",
            grades=format_name_list(unused_grades),
        ),
    )
