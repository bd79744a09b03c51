import numpy as np
from scipy.special import expit

from gradestudio.methods.limits.bins import BinRule
from gradestudio.methods.limits.transfer import tighten_bin_rules


def test_cutoff_is_tightened_only_for_a_final_model_that_admits_more_harm():
    rng = np.random.default_rng(0)
    logits = rng.normal(-3, 2, 20_000)
    actual, predicted = (rng.random(len(logits)) < expit(logits)).astype(int), (logits > 0).astype(int)
    rule = BinRule(grade=0, harm=(0.0, 1.0), cut=0.05, claims=(True, False), fallback=1)
    proven_grades = rule.assign_grades(expit(np.c_[-logits, logits]), predicted)
    for inverse_temperature in 0.7, 1, 1.5:
        probabilities = expit(inverse_temperature * np.c_[-logits, logits])
        (final_rule,) = tighten_bin_rules([rule], {0}, probabilities, predicted, actual, proven_grades)
        assert (final_rule == rule) == (inverse_temperature <= 1)
    assert (final_rule.assign_grades(probabilities, predicted) == proven_grades).mean() > 0.98
