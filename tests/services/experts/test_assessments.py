"""The attribute agreement study, checked against JASP's and Minitab's published output."""

import numpy as np
import pytest
from scipy import stats

from gradestudio.cli.main import run_command
from gradestudio.methods.agreement import significance
from gradestudio.methods.agreement.trials import TrialVotes
from gradestudio.methods.agreement.verdicts import AcceptanceVerdict, estimate_match_share
from gradestudio.project import Project
from gradestudio.services.experts import agreement_text, appraisal_text, assessments
from gradestudio.services.experts.agreement import compute_pair_agreement, compute_panel_agreement
from gradestudio.services.experts.appraisal import compute_appraisal
from gradestudio.services.experts.ratings import compute_panel_ratings
from gradestudio.services.experts.ratings_text import build_expert_fields
from tests.projects import build_project
from tests.trials import add_round, build_flawless_study


def import_study(table, path, *options):
    assert run_command(["import", str(table), str(path), "--expert", "Operator", *options]) == 0
    with Project.open_file(path) as project:
        return project.snapshot, project.snapshot.attributes[0]


def build_trial_votes(grades, grade_count):
    """Return the votes of `grades`, an array of shape (samples, experts, trials)."""
    samples, experts, trials = np.indices(grades.shape).reshape(3, -1)
    return TrialVotes.from_arrays(samples, experts, trials, grades.ravel(), grades.shape[1], grade_count)


def test_binary_study_counts_all_trials(data_directory, tmp_path):
    options = "--id", "Part", "--grade", "Results", "--reference", "Reference", "--order", "Yes,No"
    study = import_study(data_directory / "panels/attribute_agreement_binary.csv", tmp_path / "p.gstudio", *options)
    appraisal, agreement = compute_appraisal(*study), compute_panel_agreement(*study)
    kappas = [
        {row.name: row.kappas.kappa[-1] for row in assessment.rows}
        for assessment in assessments.compute_assessments(appraisal)
    ]
    assert kappas == [
        pytest.approx({"A": 0.91, "B": 0.905462184873949, "C": 0.543918918918919}),
        pytest.approx({"A": 0.48608895977317, "B": 0.612918660287081, "C": 0.220151828847481}),
        pytest.approx({"All": 0.641666666666666}),
        pytest.approx({"All": 0.439719816302578}),
    ]
    assert agreement.statistics[0].result.value == appraisal.between.kappa.value == pytest.approx(0.6416667)
    a, b, c = map(appraisal.names.index, "ABC")
    assert agreement.pairs.kappa[[a, b], c].round(2).tolist() == [0.43, 0.53]
    pair = compute_pair_agreement(agreement.replicates, a, c)
    assert pair.kappa.value == pytest.approx(agreement.pairs.kappa[a, c])
    assert (
        {statistic.result.n for statistic in agreement.statistics}
        == {pair.kappa.n, agreement.pairs.shared_counts[a, c]}
        == {15}
    )
    assert assessments.find_misjudged_parts(appraisal).total_count == 15 - 7


def test_ordinal_study_has_published_kendall_taus(data_directory, tmp_path):
    options = "--id", "Sample", "--grade", "Rating", "--reference", "Agreed", "--order", "6,5,4,3,2,1,0"
    study = import_study(data_directory / "panels/attribute_agreement_ordinal.csv", tmp_path / "p.gstudio", *options)
    each, _, overall = assessments.compute_assessments(compute_appraisal(*study))
    expected = [0.790897539450037, 0.818329173912156, 0.573358877643966, 0.763623484279901]
    assert [row.kendall.coefficient for row in each.rows] == pytest.approx(expected)
    assert overall.rows[0].kendall.coefficient == pytest.approx(np.mean(expected))


def test_standard_errors_and_intervals_match_minitab_essay_example():
    reference = np.arange(15) % 5
    grades = reference.copy()
    grades[[0, 1]] = 1, 2  # the lowest grade is given twice, and is the reference three times
    grades[6] = 0
    tests = significance.compute_reference_kappa_tests(build_trial_votes(grades[:, None, None], 5), reference)
    assert [tests.kappa[0], tests.standard_error[0], tests.z[0]] == pytest.approx(
        [0.58333, 0.258199, 2.25924], abs=1e-5
    )
    assert tests.p[0] == pytest.approx(0.0119, abs=5e-5)
    assert estimate_match_share(15, 15, "")[1:3] == pytest.approx((0.8190, 1), abs=5e-5)
    assert estimate_match_share(8, 15, "")[1:3] == pytest.approx((0.2659, 0.7873), abs=5e-5)


@pytest.mark.parametrize("seed", range(3))
def test_kappa_and_concordance_tests_match_textbook_formulas(seed):
    rng = np.random.default_rng(seed)
    grades = (rng.integers(4, size=(20, 1, 1)) + rng.integers(-1, 2, (20, 3, 2))).clip(0, 3)
    votes, ratings = build_trial_votes(grades, 4), grades.reshape(20, 6)
    counts = (ratings[:, :, None] == np.arange(4)).sum(axis=1)
    p, pair_count = counts.sum(axis=0) / 120, 20 * 6 * 5
    pq = p * (1 - p)
    by_grade = 1 - (counts * (6 - counts)).sum(axis=0) / (pair_count * pq)
    overall_error = np.sqrt(2 / pair_count * (pq.sum() ** 2 - pq @ (1 - 2 * p))) / pq.sum()
    tests = significance.compute_kappa_tests(votes.samples, votes.grades, 4)
    assert tests.kappa == pytest.approx([*by_grade, pq @ by_grade / pq.sum()])
    assert tests.standard_error == pytest.approx([*[np.sqrt(2 / pair_count)] * 4, overall_error])
    concordance, friedman = significance.compute_concordance_test(votes), stats.friedmanchisquare(*ratings)
    assert (concordance.chi_square, concordance.p) == pytest.approx((friedman.statistic, friedman.pvalue))


def test_flawless_study_passes_until_a_later_round_accepts_every_bad_part(tmp_path):
    with build_flawless_study(tmp_path / "p.gstudio") as project:
        attribute = project.snapshot.attributes[0]
        appraisal = compute_appraisal(project.snapshot, attribute)
        assert appraisal.by_appraiser.verdicts.tolist() == [AcceptanceVerdict.PASS] * 3
        assert "Pass" in (summary := appraisal_text.format_summary(appraisal)) and "at most 11.3%" in summary
        add_round(project, "Round 4", {"A": ["good"] * 50}, trial=4)
        appraisal = compute_appraisal(project.snapshot, attribute)
        statistics = compute_panel_agreement(project.snapshot, attribute).statistics
    assert appraisal.between.matched_count == 25 and appraisal.between.kappa.value == pytest.approx(0.798, abs=1e-3)
    assert appraisal.by_appraiser.verdicts[0] == AcceptanceVerdict.FAIL
    assert all(statistic.result.low <= statistic.result.value < 0.99 for statistic in statistics)


def test_dominant_grade_is_named_and_gwet_leads(tmp_path):
    votes = {"A": ["I"] * 10, "B": ["I"] * 10, "C": ["I"] * 9 + ["II"]}
    with build_project(tmp_path / "p.gstudio", {}, votes, grades=("I", "II"), ordered=False) as project:
        agreement = compute_panel_agreement(project.snapshot, project.snapshot.attributes[0])
    summary = agreement_text.format_summary(agreement)
    assert summary.startswith("One grade dominates: “I”") and "Gwet's AC1: 0.93" in summary
    assert agreement_text.build_statistic_fields(agreement)[-1].values == ["Good", "", ""]


def test_four_of_four_repeats_have_one_interval(tmp_path):
    grades = ["I", "II", "III", "I"]
    with build_project(tmp_path / "p.gstudio", {}, {"A": grades}) as project:
        add_round(project, "Again", {"A": grades}, trial=2)
        study = project.snapshot, project.snapshot.attributes[0]
    panel_ratings = compute_panel_ratings(*study)
    assert panel_ratings.estimates[0].repeatability == compute_appraisal(*study).within[0].share
    assert "Repeats" in [field.title for field in build_expert_fields(panel_ratings, [0])]


@pytest.mark.parametrize("seed", range(3))
def test_kendall_z_is_scipys_with_a_continuity_correction(seed):
    reference, grades = np.arange(15), np.random.default_rng(seed).permutation(15)
    result = significance.compute_correlation_test(build_trial_votes(grades[:, None, None], 15), reference)
    expected = stats.kendalltau(grades, reference, method="asymptotic", alternative="greater")
    score = expected.statistic * 15 * 14 / 2  # concordant minus discordant pairs
    assert result.coefficient / result.standard_error == pytest.approx(stats.norm.isf(expected.pvalue))
    assert result.z == pytest.approx(stats.norm.isf(expected.pvalue) * (1 - 1 / abs(score)))
    assert result.p == pytest.approx(stats.norm.sf(result.z))


def test_kendall_z_is_standard_normal_under_chance():
    rng, reference = np.random.default_rng(0), np.arange(12)
    trials = np.tile(reference[:, None, None], (1, 2, 2))
    z_values = [
        significance.compute_correlation_test(build_trial_votes(rng.permuted(trials, axis=0), 12), reference).z
        for _ in range(200)
    ]
    assert (np.mean(z_values), np.std(z_values)) == pytest.approx((0, 1), abs=0.15)


def test_zero_kendall_tau_has_zero_z():
    result = significance.compute_correlation_test(
        build_trial_votes(np.array([0, 1, 1, 0])[:, None, None], 4), np.arange(4)
    )
    assert (result.coefficient, result.z, result.p) == (0, 0, 0.5)


def test_kappa_tables_list_every_appraiser_and_name_the_kappa(tmp_path):
    votes = {f"A{index}": ["I", "II"] for index in range(35)}
    with build_project(tmp_path / "p.gstudio", {}, votes, reference=["I", "II"]) as project:
        appraisal = compute_appraisal(project.snapshot, project.snapshot.attributes[0])
    assert [row.name for row in assessments.compute_assessments(appraisal)[0].rows] == list(votes)
    assert appraisal_text.build_match_fields(appraisal)[-1].values[:2] == ["Fleiss's", "Cohen's"]
