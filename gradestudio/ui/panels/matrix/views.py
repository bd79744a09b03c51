"""The views of the Matrix tab, in order. To add one, subclass `RunView` and list it here."""

from gradestudio.core.i18n import tr
from gradestudio.ui.core.view_registry import ViewSpec
from gradestudio.ui.panels.matrix.confusion_view import ConfusionView
from gradestudio.ui.panels.matrix.diagnostics_view import DiagnosticsView
from gradestudio.ui.panels.matrix.limits_view import LimitsView
from gradestudio.ui.panels.matrix.pairs_view import OneVsOneView
from gradestudio.ui.panels.matrix.run_view import RunView


def list_run_views() -> list[ViewSpec[RunView]]:
    return [
        ViewSpec("confusion", tr("Confusion matrix"), ConfusionView),
        ViewSpec("limits", tr("Limits"), LimitsView),
        ViewSpec("pairs", tr("Pairs"), OneVsOneView),
        ViewSpec("diagnostics", tr("Diagnostics"), DiagnosticsView),
    ]
