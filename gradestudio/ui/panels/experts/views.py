"""The views of the Experts tab, in order. To add one, subclass `Panel` and list it here."""

from gradestudio.core.i18n import tr
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.core.view_registry import ViewSpec
from gradestudio.ui.panels.experts.agreement import AgreementView
from gradestudio.ui.panels.experts.appraisal import AppraisalView
from gradestudio.ui.panels.experts.consensus import ConsensusView
from gradestudio.ui.panels.experts.descriptive import DescriptiveView
from gradestudio.ui.panels.experts.disputes import DisputesView
from gradestudio.ui.panels.experts.ratings import RatingsView
from gradestudio.ui.panels.experts.trends import TrendsView


def list_expert_views() -> list[ViewSpec[Panel]]:
    return [
        ViewSpec("descriptive", tr("Descriptive"), DescriptiveView),
        ViewSpec("agreement", tr("Agreement"), AgreementView),
        ViewSpec("ratings", tr("Assessor performance"), RatingsView),
        ViewSpec("consensus", tr("Consensus"), ConsensusView),
        ViewSpec("disputes", tr("Disputes"), DisputesView),
        ViewSpec("study", tr("Attribute agreement"), AppraisalView),
        ViewSpec("trends", tr("Trends"), TrendsView),
    ]
