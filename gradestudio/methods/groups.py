"""Groups of dependent samples, and their effect on the sample size."""

from collections.abc import Sequence

import numpy as np

from gradestudio.core.arrays import Floats, Ints, find_unique_values


def merge_groupings(groupings: Sequence[Floats]) -> Ints:
    """Return a group number per sample: its connected component under shared values of `groupings`.

    A sample that is NaN in every grouping gets -1.
    """
    codes = [np.unique(values, return_inverse=True)[1] for values in groupings]
    has_value = [~np.isnan(values) for values in groupings]
    if len(groupings) == 1:
        return np.where(has_value[0], codes[0], -1)
    n_samples = len(codes[0])
    samples = np.concatenate([np.flatnonzero(mask) for mask in has_value])
    values = np.concatenate([codes[i][has_value[i]] + n_samples * (i + 1) for i in range(len(codes))])
    components = label_components(samples, values, n_samples * (len(codes) + 1))[:n_samples]
    return np.where(np.any(has_value, axis=0), components, -1)


def label_components(sources: Ints, targets: Ints, node_count: int) -> Ints:
    """Return the connected component of each node in the undirected graph with edges `sources` to `targets`."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    links = coo_array((np.ones(len(sources)), (sources, targets)), shape=(node_count, node_count))
    return np.asarray(connected_components(links, directed=False)[1], dtype=np.int64)


def compute_effective_sample_size(correct: Floats, units: Ints) -> float:
    """Return the number of independent samples that would estimate the accuracy equally precisely.

    `correct` is each sample's fraction of correct predictions. Errors are correlated within a unit, so the result lies
    between the number of `units` and the number of samples.
    """
    n_samples, n_units = len(correct), len(find_unique_values(units))
    accuracy = correct.mean()
    if n_units in (1, n_samples) or accuracy in (0, 1):
        return n_units
    deviations = np.bincount(units, correct - accuracy)
    variance = (deviations**2).sum() / n_samples**2 * n_units / (n_units - 1)
    binomial_variance = accuracy * (1 - accuracy)
    return n_samples if variance * n_samples <= binomial_variance else max(float(binomial_variance / variance), n_units)
