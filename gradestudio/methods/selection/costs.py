"""Measurement cost of feature subsets, and the Pareto front of cost and accuracy."""

import numpy as np

from gradestudio.core.arrays import Bools, Floats, Ints


def compute_subset_costs(subsets: Bools, costs: Floats) -> Floats:
    """Return the total cost of each subset; NaN if any of its features has a NaN cost."""
    is_unknown = np.isnan(costs)
    totals = np.einsum("sf,f->s", subsets, np.where(is_unknown, 0, costs))
    return np.where(subsets[:, is_unknown].any(axis=1), np.nan, totals)


def find_pareto_front(costs: Floats, accuracy: Floats) -> Ints:
    """Return the indices that are more accurate than every cheaper one, cheapest first."""
    priced_indices = np.flatnonzero(~np.isnan(costs))
    order = priced_indices[np.lexsort((-accuracy[priced_indices], costs[priced_indices]))]
    best_cheaper_accuracy = np.maximum.accumulate(np.append(-1, accuracy[order]))[:-1]
    return np.asarray(order[accuracy[order] > best_cheaper_accuracy])
