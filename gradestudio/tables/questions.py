"""Errors for ambiguous content, which the user resolves by choosing the value of a read option."""

from dataclasses import dataclass

from gradestudio.core.errors import TableError
from gradestudio.core.i18n import tr


@dataclass(frozen=True)
class ReadQuestion:
    text: str
    option: str
    """The `ReadOptions` field that stores the answer; with hyphens, also the name of the command-line option."""
    choices: tuple[tuple[str, str], ...]
    """The label and the option value of each answer."""


class AmbiguousTableError(TableError):
    """A table cannot be interpreted until `question` is answered."""

    def __init__(self, question: ReadQuestion) -> None:
        super().__init__(question)
        self.question = question
        flag = "--" + question.option.replace("_", "-")
        arguments = [f"{flag} {value}" if value.isalpha() else f'{flag} "{value}"' for _, value in question.choices]
        self.command_hint = tr("Add {options}.", options=tr(" or ").join(arguments))

    def __str__(self) -> str:
        return self.question.text


def get_question(error: object) -> ReadQuestion | None:
    return error.question if isinstance(error, AmbiguousTableError) else None


def list_option_choices(option: str) -> tuple[tuple[str, str], ...]:
    """Return the label and the value of each choice for the `ReadOptions` field `option`."""
    return {
        "decimal": ((tr("A point, as in 1,234.5"), "."), (tr("A comma, as in 1.234,5"), ",")),
        "non_detects": ((tr("Zero"), "zero"), (tr("Missing"), "missing")),
        "trailing_zeros": ((tr("Different grades"), "keep"), (tr("The same grade"), "ignore")),
        "short_rows": ((tr("The last cells are empty"), "pad"),),
    }[option]


def make_question_error(text: str, option: str) -> AmbiguousTableError:
    return AmbiguousTableError(ReadQuestion(text, option, list_option_choices(option)))
