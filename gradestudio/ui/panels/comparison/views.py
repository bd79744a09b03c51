"""The views of the Compare tab, in order. To add one, subclass `ComparisonView` and list it here."""

from gradestudio.core.i18n import tr
from gradestudio.ui.core.view_registry import ViewSpec
from gradestudio.ui.panels.comparison.base_view import ComparisonView
from gradestudio.ui.panels.comparison.curves_view import ScoreCurvesView
from gradestudio.ui.panels.comparison.experts_view import ExpertComparisonView
from gradestudio.ui.panels.comparison.leaderboard_view import LeaderboardView
from gradestudio.ui.panels.comparison.learning_view import LearningCurveView
from gradestudio.ui.panels.comparison.mislabelled_view import MislabelledView
from gradestudio.ui.panels.comparison.ranks_view import RanksView
from gradestudio.ui.panels.comparison.side_by_side_view import SideBySideView


def list_comparison_views() -> list[ViewSpec[ComparisonView]]:
    return [
        ViewSpec("leaderboard", tr("Leaderboard"), LeaderboardView),
        ViewSpec("experts", tr("Beside the experts"), ExpertComparisonView),
        ViewSpec("pair", tr("Side by side"), SideBySideView),
        ViewSpec("curves", tr("Curves"), ScoreCurvesView),
        ViewSpec("learning", tr("Learning"), LearningCurveView),
        ViewSpec("mislabelled", tr("Mislabelled"), MislabelledView),
        ViewSpec("ranks", tr("Attributes"), RanksView),
    ]
