"""Agreement of every pair of experts, on the samples that both graded."""

from dataclasses import dataclass

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.methods.intervals import compute_ratio


@dataclass(frozen=True, eq=False)
class PairwiseAgreement:
    """Matrices of shape (n_experts, n_experts). NaN on the diagonal and where undefined."""

    shared_counts: Ints
    agreement: Floats
    kappa: Floats


def compute_pairwise_agreement(
    samples: Ints, experts: Ints, codes: Ints, n_experts: int, points: Floats | None = None
) -> PairwiseAgreement:
    """Return raw agreement and Cohen's kappa; quadratically weighted if `points` is given."""
    from scipy.sparse import csr_array

    ones, grade_count = np.ones(len(samples)), int(codes.max(initial=0)) + 1

    def build_expert_matrix(values: Floats, rows: Ints = samples) -> csr_array:
        return csr_array((values, (rows, experts)), (int(rows.max(initial=0)) + 1, n_experts))

    incidence = build_expert_matrix(ones)
    cell_incidence = build_expert_matrix(ones, np.unique(samples * grade_count + codes, return_inverse=True)[1])
    shared_counts = (incidence.T @ incidence).toarray()
    np.fill_diagonal(shared_counts, 0)
    agreement = compute_ratio((cell_incidence.T @ cell_incidence).toarray(), shared_counts)
    if points is None:
        shape = n_experts * grade_count, incidence.shape[0]
        grade_incidence = csr_array((ones, (experts * grade_count + codes, samples)), shape)
        marginals = (grade_incidence @ incidence).toarray().reshape(n_experts, grade_count, n_experts)
        observed = 1 - agreement
        chance = 1 - compute_ratio(np.einsum("agb,bga->ab", marginals, marginals), shared_counts**2)
    else:
        point_matrix = build_expert_matrix(points[codes])
        means = compute_ratio((point_matrix.T @ incidence).toarray(), shared_counts)
        squares = compute_ratio((build_expert_matrix(points[codes] ** 2).T @ incidence).toarray(), shared_counts)
        observed = squares + squares.T - 2 * compute_ratio((point_matrix.T @ point_matrix).toarray(), shared_counts)
        chance = squares + squares.T - 2 * means * means.T
    kappa = 1 - compute_ratio(observed, np.where(chance > 1e-12, chance, 0))
    return PairwiseAgreement(shared_counts.astype(np.int64), agreement, kappa.round(10) + 0.0)
