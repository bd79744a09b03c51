"""The conflicts, excluded columns, typos, questions and notices that planning an import reports."""

from collections.abc import Callable
from dataclasses import dataclass, field

from gradestudio.core.arrays import Ints
from gradestudio.core.errors import TableError
from gradestudio.core.i18n import tr
from gradestudio.services.importing.roles import ColumnRole
from gradestudio.tables.text import quote_text

_MAX_LISTED_DIFFERENCES = 500


@dataclass(frozen=True)
class ValueDifference:
    """A stored value that the import would replace."""

    subject: str
    old_value: str
    new_value: str

    def __str__(self) -> str:
        return tr(
            "{what} is {old} in the project and {new} in the table.",
            what=self.subject,
            old=self.old_value,
            new=self.new_value,
        )


@dataclass(frozen=True)
class ExcludedColumn:
    """A table column that is not imported as a feature."""

    column: str
    reason: str
    """A complete user-facing sentence that names the column."""
    is_note: bool
    """Whether the values are imported as a note column."""
    can_keep: bool
    """Whether the user can force the column to be a feature."""


@dataclass(frozen=True)
class ColumnQuestion:
    """A column whose role the user must choose before the import."""

    column: str
    text: str
    """Complete user-facing sentences that name the column."""
    roles: tuple[ColumnRole, ...]
    """The roles that answer the question."""


class UnansweredQuestionError(TableError):
    """The role of a column is unclear, and `ImportSettings` does not state it."""

    def __init__(self, question: ColumnQuestion) -> None:
        super().__init__(question.text)
        self.question = question


@dataclass(frozen=True)
class SuspectedTypo:
    """A cell whose value is not a plausible score."""

    row: int
    """The one-based row number in the file."""
    column: str
    sample: str
    expert: str
    """Empty if the table names no expert."""
    value: str
    reason: str

    def __str__(self) -> str:
        column, sample, value = map(quote_text, (self.column, self.sample, self.value))
        fields = {"row": self.row, "column": column, "sample": sample, "value": value}
        if self.expert:
            expert = quote_text(self.expert)
            location = tr("Row {row}, column {column}: {expert} gave sample {sample} {value}.", expert=expert, **fields)
        else:
            location = tr("Row {row}, column {column}: sample {sample} has {value}.", **fields)
        return f"{location} {self.reason}"


@dataclass
class ImportFindings:
    """Accumulates everything that the user is told about a planned import."""

    differences: list[ValueDifference] = field(default_factory=list)
    """The first differences; `difference_count` counts all of them."""
    difference_count: int = 0
    excluded_columns: list[ExcludedColumn] = field(default_factory=list)
    typos: list[SuspectedTypo] = field(default_factory=list)
    """The cells that are omitted from the import."""
    notices: list[str] = field(default_factory=list)
    questions: list[ColumnQuestion] = field(default_factory=list)
    detected_roles: dict[str, ColumnRole] = field(default_factory=dict)
    """By column name, the role of each identifier that had none in the settings."""
    suspected_features: dict[str, str] = field(default_factory=dict)
    """By column name, a sentence on why a feature may give the grade away."""
    missing_code_notice: str = ""
    """The one of `notices` that names the missing-value codes that were cleared, if any."""

    def add_difference(self, difference: ValueDifference) -> None:
        self.difference_count += 1
        self.differences.append(difference)

    def add_differences(self, indices: Ints, describe: Callable[[int], ValueDifference]) -> None:
        """Count all `indices` as differences, and list `describe(index)` up to the limit."""
        self.difference_count += len(indices)
        remaining_capacity = max(0, _MAX_LISTED_DIFFERENCES - len(self.differences))
        self.differences.extend(describe(int(index)) for index in indices[:remaining_capacity])
