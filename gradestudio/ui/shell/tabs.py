"""The tabs of an open project, in workflow order. To add one, list its `Panel` here."""

from gradestudio.core.i18n import tr
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.core.view_registry import ViewSpec
from gradestudio.ui.panels.comparison.panel import ComparisonPanel
from gradestudio.ui.panels.experts.panel import ExpertsPanel
from gradestudio.ui.panels.features.panel import FeaturesPanel
from gradestudio.ui.panels.grading.panel import GradingPanel
from gradestudio.ui.panels.matrix.panel import MatrixPanel
from gradestudio.ui.panels.rig.panel import RigPanel
from gradestudio.ui.panels.samples.panel import SamplesPanel
from gradestudio.ui.panels.thresholds.panel import ThresholdsPanel


def list_tabs() -> list[ViewSpec[Panel]]:
    return [
        ViewSpec("samples", tr("Samples"), SamplesPanel),
        ViewSpec("grade", tr("Grade||tab"), GradingPanel),
        ViewSpec("experts", tr("Experts"), ExpertsPanel),
        ViewSpec("thresholds", tr("Thresholds"), ThresholdsPanel),
        ViewSpec("features", tr("Features"), FeaturesPanel),
        ViewSpec("compare", tr("Compare||tab"), ComparisonPanel),
        ViewSpec("matrix", tr("Matrix"), MatrixPanel),
        ViewSpec("rig", tr("Rig"), RigPanel),
    ]
