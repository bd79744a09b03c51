"""The empty state that the Experts tab and its views share."""

from gradestudio.core.i18n import tr
from gradestudio.ui.core.panel import Panel


def show_import_prompt(panel: Panel, title: str, hint: str = "") -> None:
    """Replace the body of `panel` with `title`, `hint` and a button that imports votes."""
    hint = hint or tr("Import a table with a column for each expert, or with one vote a row.")
    panel.show_empty_state(title, hint, tr("Import votes…"), panel.session.import_requested.emit)
