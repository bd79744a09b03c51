"""Access from a shared widget to its enclosing page, for jobs and error messages."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from PySide6.QtCore import QObject

from gradestudio.core.errors import UserError
from gradestudio.ui.core.page import Page


def find_parent_page(widget: QObject) -> Page:
    ancestor: QObject | None = widget
    while ancestor is not None and not isinstance(ancestor, Page):
        ancestor = ancestor.parent()
    if ancestor is None:
        raise LookupError(f"widget {widget!r} has no Page ancestor")
    return ancestor


@contextmanager
def report_errors(widget: QObject) -> Iterator[None]:
    """Catch a `UserError` and display it in the banner of the page that contains `widget`.

    Entering the block clears the error of the previous attempt.
    """
    with suppress(LookupError):
        find_parent_page(widget).banner.clear_message("input")
    try:
        yield
    except UserError as error:
        find_parent_page(widget).banner.show_error(str(error), "input")
