"""Fleiss's kappa and Kendall's coefficients with their tests against chance, by Minitab's formulas."""

import math
from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.methods.agreement.alpha import kendall_w
from gradestudio.methods.agreement.coefficients import compute_null_errors, fleiss_kappa, fleiss_kappa_by_grade
from gradestudio.methods.agreement.trials import TrialVotes
from gradestudio.methods.agreement.votes import VoteTable, compress_indices
from gradestudio.methods.intervals import compute_ratio

MIN_KENDALL_GRADES = 3


class KappaTests(NamedTuple):
    """Kappa and its standard error under the null hypothesis, for each grade and, last, overall. NaN if undefined."""

    kappa: Floats
    standard_error: Floats

    @property
    def z(self) -> Floats:
        return compute_ratio(self.kappa, self.standard_error)

    @property
    def p(self) -> Floats:
        return _compute_upper_tail(self.z)


class ConcordanceTest(NamedTuple):
    """Kendall's coefficient of concordance W with its chi-square test."""

    coefficient: float
    chi_square: float
    df: int
    p: float


class CorrelationTest(NamedTuple):
    """Kendall's tau-b against the reference with its one-sided z test."""

    coefficient: float
    standard_error: float
    z: float
    p: float


def compute_kappa_tests(samples: Ints, grades: Ints, grade_count: int) -> KappaTests:
    """Return Fleiss's kappas of the ratings `grades`, of which every sample must have two or more."""
    table = VoteTable(compress_indices(samples), None, grades, np.arange(float(grade_count)), False, range(grade_count))
    kappas = np.array([kappa.value for kappa in (*fleiss_kappa_by_grade(table).values(), fleiss_kappa(table))])
    if math.isnan(kappas[-1]):
        return KappaTests(kappas, kappas)
    grade_error, overall_error = compute_null_errors(table)
    return KappaTests(kappas, np.where(np.isnan(kappas), np.nan, [*[grade_error] * grade_count, overall_error]))


def compute_reference_kappa_tests(votes: TrialVotes, reference: Ints) -> KappaTests:
    """Return the mean, over trials, of Fleiss's kappas between a trial and `reference`."""
    tests = [
        compute_kappa_tests(np.tile(np.arange(len(grades)), 2), np.append(grades, true_grades), votes.n_grades)
        for grades, true_grades in _split_trials(votes, reference)
    ]
    kappas, errors = np.array(tests).transpose(1, 0, 2)
    defined_counts = np.count_nonzero(~np.isnan(kappas), axis=0)
    # In an incomplete study, all votes form one "trial", whose independent units are the slots.
    design_effect = 1 if votes.is_complete else len(votes.samples) / len(votes.slot_starts)
    return KappaTests(
        compute_ratio(np.nansum(kappas, axis=0), defined_counts),
        compute_ratio(np.sqrt(design_effect * np.nansum(errors**2, axis=0)), defined_counts),
    )


def compute_concordance_test(votes: TrialVotes) -> ConcordanceTest:
    """Return Kendall's W of `votes`, with each trial as a ranking. Every sample must have two or more votes."""
    from scipy.special import chdtrc

    raters = votes.raters if votes.is_complete else votes.experts
    result = kendall_w(VoteTable(votes.samples, raters, votes.grades, np.arange(float(votes.n_grades)), True))
    df = max(result.n - 1, 0)
    chi_square = len(votes.samples) / max(result.n, 1) * df * result.value
    return ConcordanceTest(result.value, chi_square, df, float(chdtrc(df, chi_square)))


def compute_correlation_test(votes: TrialVotes, reference: Ints) -> CorrelationTest:
    """Return the mean, over trials, of Kendall's tau-b between a trial and `reference`."""
    from scipy.stats import kendalltau

    taus = [
        kendalltau(grades, true_grades).statistic
        for grades, true_grades in _split_trials(votes, reference)
        if np.ptp(grades) and np.ptp(true_grades)
    ]
    n = len(np.unique(votes.samples))
    if not taus or n < 2:
        return CorrelationTest(*[math.nan] * 4)
    trial_count = len(taus) if votes.is_complete else len(votes.slot_starts) / n
    tau, pair_count = float(np.mean(taus)), trial_count * n * (n - 1)
    error = math.sqrt(2 * (2 * n + 5) / (9 * pair_count))
    z = (tau - 2 * float(np.sign(round(tau, 12))) / pair_count) / error  # with a continuity correction
    return CorrelationTest(tau, error, z, float(_compute_upper_tail(np.array(z))))


def _split_trials(votes: TrialVotes, reference: Ints) -> list[tuple[Ints, Ints]]:
    """Return the grades and references of each expert's each trial, or of all votes if the trials have gaps."""
    true_grades = reference[votes.samples]
    if not votes.is_complete:
        return [(votes.grades, true_grades)]
    rater_count = int(votes.raters.max()) + 1
    return [(votes.grades[rater::rater_count], true_grades[rater::rater_count]) for rater in range(rater_count)]


def _compute_upper_tail(z: Floats) -> Floats:
    from scipy.special import ndtr

    p: Floats = ndtr(-z)
    return p
