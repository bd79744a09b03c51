import numpy as np
import pytest

from gradestudio.methods.agreement.control_charts import compute_control_chart
from gradestudio.methods.agreement.trials import TrialVotes
from gradestudio.services.experts.trends import compute_panel_trends, format_summary
from tests.trials import STUDY_REFERENCE, add_round, build_flawless_study


def test_expert_who_changes_is_beyond_the_limits_in_that_round(tmp_path):
    with build_flawless_study(tmp_path / "p.gstudio") as project:
        attribute = project.snapshot.attributes[0]
        assert format_summary(compute_panel_trends(project.snapshot, attribute)).startswith("Every expert stays")
        add_round(project, "Late", {"A": ["good"] * 50, "B": STUDY_REFERENCE}, 4)
        trends = compute_panel_trends(project.snapshot, attribute)
    assert trends.period_names == ["Round 1", "Round 2", "Round 3", "Late"]
    expected = [[1, 1, 1, 0.5], [0, 0, 0, -0.5], [np.nan, 1, 1, 0.5]]
    np.testing.assert_allclose([trend.chart.values[0] for trend in trends.charts], expected)
    assert {signal[:2] for signal in trends.list_signals()} == {(0, 3)}
    assert "A (Late: Agreement, Bias, Repeatability)" in format_summary(trends)


@pytest.mark.parametrize("is_proportion", [True, False])
def test_steady_experts_rarely_pass_a_limit(is_proportion):
    rng = np.random.default_rng(0)
    samples, experts, periods = np.indices((6, 2000, 4)).reshape(3, -1)
    votes = TrialVotes.from_arrays(samples, experts, periods, np.zeros_like(samples), 2000, 1)
    values = (rng.random(len(samples)) < 0.9).astype(float) if is_proportion else rng.normal(size=len(samples))
    rate = compute_control_chart(votes, periods, 4, values, is_proportion).is_out_of_control.mean()
    assert (0 if is_proportion else 0.001) <= rate < 0.005
