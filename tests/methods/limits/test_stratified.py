import numpy as np
import pytest
from scipy.stats import beta

from gradestudio.methods.agreement.verdicts import AcceptanceVerdict
from gradestudio.methods.limits.limit import BinLimit
from gradestudio.methods.limits.stratified import check_limit_at_mix

LIMIT, MIX = BinLimit(grade=0, share=0.1), np.array([0.4, 0.4, 0.2])


def check_bin(bin_counts, fed_counts, mix=MIX):
    return check_limit_at_mix(LIMIT, np.array(bin_counts), np.array(fed_counts), mix, True)


@pytest.mark.parametrize("mix", [MIX, None])
def test_lot_of_one_grade_neither_passes_nor_fails(mix):
    good_only, bad_only = check_bin([62, 0, 0], [62, 0, 0], mix), check_bin([0, 1, 0], [0, 50, 50], mix)
    assert (good_only.verdict, good_only.missing_grades) == (AcceptanceVerdict.TOO_FEW, (1, 2))
    assert (bad_only.verdict, bad_only.missing_grades) == (AcceptanceVerdict.TOO_FEW, (0,))


def test_token_bad_pieces_prove_nothing_and_strays_are_weighted_to_the_mix():
    assert check_bin([500, 0, 0], [500, 1, 1]).verdict == AcceptanceVerdict.TOO_FEW
    check = check_bin([500, 4, 0], [500, 20, 20])
    assert check.verdict == AcceptanceVerdict.FAIL and check.share == pytest.approx(0.08 / 0.48)


def test_bound_equals_clopper_pearson_when_the_mix_was_fed():
    check = check_bin([190, 9, 1], [200, 200, 100])
    assert check.verdict == AcceptanceVerdict.PASS and check.upper_bound == pytest.approx(beta.ppf(0.95, 11, 190))


def test_additional_count_suffices_at_the_same_share():
    check = check_bin([40, 2, 0], [40, 40, 20])
    factor = -(-(100 + check.additional_count) // 100)
    assert (
        check_bin([40 * factor, 2 * factor, 0], [40 * factor, 40 * factor, 20 * factor]).verdict
        == AcceptanceVerdict.PASS
    )


def test_bin_at_its_limit_passes_at_most_5_percent_of_lots():
    rng, fed_counts = np.random.default_rng(0), [400, 150, 60]
    rates = [0.9, 0.08, 0.04]  # 0.04 / (0.36 + 0.04) is exactly the limit
    verdicts = [check_bin(rng.binomial(fed_counts, rates), fed_counts).verdict for _ in range(400)]
    assert verdicts.count(AcceptanceVerdict.PASS) <= 20
