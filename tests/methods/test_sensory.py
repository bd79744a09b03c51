import warnings
from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from gradestudio.core.errors import DataError
from gradestudio.methods import analyze_sensory_profile
from gradestudio.methods.sensory.assessors import AssessorStatus
from gradestudio.methods.sensory.panels import compare_panel_cells, compute_rv_coefficient
from gradestudio.methods.sensory.tukey import compute_critical_range, find_homogeneous_groups
from tests.sensory import load_public_panel, remove_scores, simulate_profile

formula_api = pytest.importorskip("statsmodels.formula.api")
anova_lm = pytest.importorskip("statsmodels.stats.anova").anova_lm

DESCRIPTORS = ["d0", "d1", "d2", "d3"]
ADDITIVE, FULL = "C(sample) + C(expert)", "C(sample) * C(expert)"


def analyze_frame(frame, attributes=DESCRIPTORS):
    return analyze_sensory_profile(frame, "sample", "expert", attributes)


def fit_model(rows, terms):
    with warnings.catch_warnings(action="ignore"):  # empty cells make the design rank-deficient
        return formula_api.ols(f"y ~ {terms}", rows).fit()


def compute_residual(rows, terms):
    """Return `(df, sum of squares)` by SVD with a rank tolerance, which statsmodels' pseudo-inverse lacks."""
    design = formula_api.ols(f"y ~ {terms}", rows).exog
    coefficients, _, rank, _ = np.linalg.lstsq(design, rows.y, rcond=1e-9)
    return np.array([len(rows) - rank, ((rows.y - design @ coefficients) ** 2).sum()])


def assert_matches_peers(frame, analysis, index):
    item = analysis.attributes[index]
    rows = frame.assign(y=frame[item.name]).dropna(subset="y")
    by_expert, by_sample, additive, full = (
        compute_residual(rows, terms) for terms in ("C(expert)", "C(sample)", ADDITIVE, FULL)
    )
    expected = np.array([by_expert - additive, by_sample - additive, additive - full, full])
    effects = item.anova.sample, item.anova.expert, item.anova.interaction, item.anova.error
    assert np.array([effect[:2] for effect in effects]) == pytest.approx(expected, abs=1e-8)
    df, mean_square = expected[2, 0], expected[2, 1] / expected[2, 0]
    f = expected[0, 1] / expected[0, 0] / mean_square
    assert item.anova.sample[2:] == pytest.approx((f, stats.f.sf(f, expected[0, 0], df)))

    model = fit_model(rows, "0 + " + ADDITIVE)
    names = sorted(set(rows["sample"]))
    contrasts = np.hstack(
        [np.eye(len(names)), np.full((len(names), len(model.params) - len(names)), 1 / rows.expert.nunique())]
    )
    means, covariance = (
        contrasts @ model.params,
        mean_square * contrasts @ np.asarray(model.normalized_cov_params) @ contrasts.T,
    )
    order = [analysis.sample_names.index(name) for name in names]
    assert item.anova.means[order] == pytest.approx(means)
    assert item.margins[order] == pytest.approx(stats.t.ppf(0.975, df) * np.sqrt(covariance.diagonal()))
    critical_range = stats.studentized_range.ppf(0.95, len(names), df)
    for first, second in combinations(range(len(names)), 2):
        variance = covariance[first, first] + covariance[second, second] - 2 * covariance[first, second]
        is_different = abs(means[first] - means[second]) > critical_range * np.sqrt(variance / 2)
        assert set(item.letters[order[first]]).isdisjoint(item.letters[order[second]]) == is_different

    for expert, expert_rows in rows.groupby("expert"):
        column, groups = (
            analysis.expert_names.index(expert),
            [group.y.to_numpy() for _, group in expert_rows.groupby("sample")],
        )
        if error_df := len(expert_rows) - len(groups):
            with warnings.catch_warnings(action="ignore"):
                result = stats.f_oneway(*groups)
            mse = sum(group.var() * len(group) for group in groups) / error_df
            actual = item.performance.f[column], item.performance.p[column], item.performance.mse[column]
            assert actual == pytest.approx((result.statistic, result.pvalue, mse), nan_ok=True, abs=1e-9)


@pytest.mark.parametrize("share", [0, 0.1])
@pytest.mark.parametrize("name", ["chocolates", "bread"])
@pytest.mark.parametrize("attribute_slice", [slice(1), pytest.param(slice(1, None), marks=pytest.mark.exhaustive)])
def test_public_panels_match_peers(data_directory, name, share, attribute_slice):
    frame, attributes = load_public_panel(data_directory, name)
    frame = remove_scores(frame, attributes, share)
    analysis = analyze_frame(frame, attributes)
    for index in range(len(attributes))[attribute_slice]:
        assert_matches_peers(frame, analysis, index)


@pytest.mark.parametrize(("replicate_count", "share"), [(1, 0), (1, 0.2), (2, 0.35)])
def test_single_replicates_and_empty_cells_match_peers(replicate_count, share):
    frame = remove_scores(simulate_profile(replicate_count=replicate_count), DESCRIPTORS, share)
    analysis = analyze_frame(frame)
    assert_matches_peers(frame, analysis, 0)
    assert np.isnan(analysis.attributes[0].performance.mse).all() == (replicate_count == 1)


def test_unbalanced_design_has_type_two_sums_of_squares():
    frame = simulate_profile(replicate_count=3).iloc[lambda rows: np.arange(len(rows)) % 7 > 0]
    expected = anova_lm(fit_model(frame.assign(y=frame.d0), FULL), typ=2)
    table = pd.DataFrame(analyze_frame(frame, ["d0"]).build_anova_table())
    assert table[["sum_of_squares", "df"]].to_numpy() == pytest.approx(expected[["sum_sq", "df"]].to_numpy())
    assert table.p[2] == pytest.approx(expected["PR(>F)"].iloc[2])


def test_mixed_assessor_model_matches_least_squares():
    frame = remove_scores(simulate_profile(), DESCRIPTORS, 0.3)
    analysis = analyze_frame(frame)
    item = analysis.attributes[0]
    means = dict(zip(analysis.sample_names, item.anova.means, strict=True))
    rows = frame.assign(y=frame.d0, x=frame["sample"].map(means)).dropna(subset="y")
    additive, scaled, full = (compute_residual(rows, terms) for terms in (ADDITIVE, ADDITIVE + " + C(expert):x", FULL))
    assert item.assessor_model.scaling[:2] == pytest.approx(additive - scaled)
    assert item.assessor_model.disagreement[:2] == pytest.approx(scaled - full)
    expert_rows = rows[rows.expert == "E1"]
    assert item.performance.scaling[0] == pytest.approx(stats.linregress(expert_rows.x, expert_rows.y).slope)


def test_correlation_excludes_the_experts_own_scores():
    frame = simulate_profile()
    means = frame.pivot_table("d0", "sample", "expert")
    expected = means.E1.corr(means.drop(columns="E1").mean(axis=1))
    assert analyze_frame(frame).attributes[0].performance.correlation[0] == pytest.approx(expected)


@pytest.mark.parametrize(("mean_count", "df"), [(2, 1), (3, 2), (30, 841), (200, 5), (200, 5000)])
def test_critical_range_matches_scipy(mean_count, df):
    assert stats.studentized_range.cdf(compute_critical_range(mean_count, df), mean_count, df) == pytest.approx(0.95)


def test_groups_represent_any_pattern_of_differences():
    for values in np.random.default_rng(0).random((30, 9, 9)):
        is_different = np.triu(values > 0.6, 1) | np.triu(values > 0.6, 1).T
        membership = np.array([np.isin(range(9), group) for group in find_homogeneous_groups(is_different)])
        assert ((membership.T @ membership) == ~is_different).all()


def test_planted_faults_are_classified():
    frame, rng = simulate_profile(8, 10, replicate_count=3), np.random.default_rng(1)
    frame.loc[frame.expert == "E1", "d0"] = 20 - frame.d0
    frame.loc[frame.expert == "E2", "d1"] += rng.normal(0, 3, 24)
    frame.loc[frame.expert == "E3", "d2"] = 10
    frame.loc[frame.expert == "E4", "d3"] = frame.d3 / 2 + 3  # only a different use of the scale
    statuses = analyze_frame(frame).statuses
    assert {tuple(cell): statuses[*cell] for cell in np.argwhere(statuses > AssessorStatus.DISCRIMINATES)} == {
        (0, 0): AssessorStatus.POOR_AGREEMENT,
        (1, 1): AssessorStatus.POOR_REPEATABILITY,
        (2, 2): AssessorStatus.POOR_DISCRIMINATION,
    }


def test_weakness_on_many_attributes_is_pooled():
    frame, names = simulate_profile(expert_count=12, attribute_count=14), [f"d{index}" for index in range(14)]
    frame.loc[frame.expert == "E1", names] += np.random.default_rng(1).normal(0, 0.8, (12, 14))
    finding_counts = (analyze_frame(frame, names).statuses == AssessorStatus.POOR_REPEATABILITY).sum(axis=1)
    assert finding_counts[0] >= 3 and not finding_counts[1:].any()


def test_uniform_panels_rarely_have_findings():
    statuses = [analyze_frame(simulate_profile(seed=seed)).statuses for seed in range(40)]
    assert sum(matrix.max() > AssessorStatus.DISCRIMINATES for matrix in statuses) <= 4


def test_constant_empty_and_disconnected_attributes_have_no_invented_results():
    frame = simulate_profile().assign(d0=0.1, d1=np.nan)
    frame.loc[(frame["sample"] < "S4") == (frame.expert < "E5"), "d2"] = np.nan
    constant, empty, disconnected, _ = analyze_frame(frame).attributes
    assert np.isnan([constant.anova.sample.f, *constant.performance.f, *constant.performance.correlation]).all()
    assert constant.letters == ["a"] * 6 and np.isnan(empty.anova.means).all()
    assert disconnected.letters == [""] * 6 and disconnected.anova.sample.df == 4
    assert disconnected.anova.means == pytest.approx(frame.groupby("sample").d2.mean().to_numpy())


def test_pca_and_tucker_model_match_svd():
    frame = simulate_profile()
    analysis, means = analyze_frame(frame), frame.groupby("sample")[DESCRIPTORS].mean()
    left, singular_values, _ = np.linalg.svd(means - means.mean(), full_matrices=False)
    assert np.abs(analysis.pca.scores) == pytest.approx(np.abs(left * singular_values)[:, :2])
    unfolded = frame.pivot_table(DESCRIPTORS, "sample", "expert")
    left = np.linalg.svd(unfolded - unfolded.mean())[0]
    expected = [abs(np.corrcoef(unfolded["d1", "E3"], left[:, index])[0, 1]) for index in range(2)]
    assert np.abs(analysis.tucker.correlation_loadings[2, 1]) == pytest.approx(expected)


def test_ellipses_cover_the_true_means():
    inside_count = 0
    for seed in range(40):
        frame = simulate_profile(seed=seed)
        frame[DESCRIPTORS] = np.random.default_rng(seed).normal(size=(len(frame), 4))
        frame["d0"] += 20 * (frame["sample"] == "S1")
        frame["d1"] += 9 * (frame["sample"] == "S2")
        pca, true_means = analyze_frame(frame).pca, np.eye(6, 4) * [20, 9, 0, 0]
        for point, outline in zip((true_means - true_means.mean(axis=0)) @ pca.loadings, pca.ellipses, strict=True):
            offsets = outline - point
            sides = offsets[:-1, 0] * offsets[1:, 1] - offsets[:-1, 1] * offsets[1:, 0]
            inside_count += abs(np.sign(sides).sum()) == len(sides)
    assert 0.92 < inside_count / 240 < 0.995


def test_panel_comparison_matches_nested_models():
    frame = remove_scores(simulate_profile(), DESCRIPTORS, 0.1).assign(panel=lambda rows: rows.expert < "E4")
    first, second = (analyze_frame(frame[frame.panel == value]).attributes[0] for value in (True, False))
    difference, rows = compare_panel_cells(first.cells, second.cells), frame.assign(y=frame.d0).dropna(subset="y")
    additive, crossed, full = (
        compute_residual(rows, terms) for terms in (ADDITIVE, ADDITIVE + " + C(sample):panel", FULL)
    )
    between, within = additive - crossed, crossed - full
    assert difference.interaction.f == pytest.approx(between[1] / between[0] / (within[1] / within[0]))
    levels = analyze_frame(frame).attributes[0].anova.expert_levels
    assert difference.panel.p == pytest.approx(stats.ttest_ind(levels[:3], levels[3:]).pvalue)
    assert compute_rv_coefficient([difference]) == pytest.approx(difference.correlation**2)


def test_invalid_frames_are_rejected():
    frame = simulate_profile()
    for invalid_frame, message in (
        (frame.drop(columns="d1"), "no column “d1”"),
        (frame.assign(d1="x"), "“d1” must be finite"),
        (frame.assign(expert="A"), "two experts"),
    ):
        with pytest.raises(DataError, match=message):
            analyze_frame(invalid_frame)
