"""The Dawid-Skene consensus, with a prior from the votes on samples with similar features."""

import numpy as np
from numpy.typing import ArrayLike

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.classifiers.core.blas import single_threaded_blas
from gradestudio.methods.classifiers.core.preprocessing import Preprocessor
from gradestudio.methods.consensus import Consensus, majority_consensus
from gradestudio.methods.dataset import TrainingSet, check_finite_features
from gradestudio.methods.learned import DawidSkeneFit, apply_softmax, fit_dawid_skene
from gradestudio.methods.sorted_votes import count_experts, sort_votes

# The number of landmarks is chosen so that the kernel matrix has about `_KERNEL_CELLS` entries.
_MIN_LANDMARKS, _MAX_LANDMARKS, _KERNEL_CELLS = 32, 1000, 2 * 10**7
_MAX_Z_SCORE = 5.0  # standard deviations
# Experts' errors are correlated on ambiguous samples, so the model overstates the votes' evidence.
_VOTES_WEIGHT = 0.6
_PENALTIES = 2.0 ** np.arange(-6, 7)
_FEATURE_WEIGHTS = (0, 0.5, 1, 1.5, 2, 3, 4, 5, 6, 8, 10, 12, 16)


@single_threaded_blas
def learned_consensus_with_features(
    samples: ArrayLike,
    experts: ArrayLike,
    grades: ArrayLike,
    features: ArrayLike,
    n_grades: int,
    ordered: bool = False,
    levels: tuple[int, ...] | None = None,
    work: TaskContext = DEFAULT_CONTEXT,
) -> Consensus:
    """Give each sample its most probable grade, using its features as well as its votes.

    Never train or score a classifier on the result: the labels depend on the features,
    which is target leakage.

    Parameters
    ----------
    samples, experts, grades : array-like of int, shape (n_votes,)
        Indices of each vote. Grade 0 is the best; -1 ("cannot judge") is ignored.
    features : array-like of shape (n_samples, n_features)
        Feature values; NaN is missing.
    n_grades : int
        Number of grades.
    ordered : bool, default=False
        Whether errors to nearby grades are modelled as likelier than to distant ones.
    levels : tuple of int, optional
        Number of categories of each feature, or 0 if it is numeric, as in `TrainingSet`.
    work : TaskContext, optional
        Receives progress and can cancel the computation.

    Returns
    -------
    Consensus
        The confidence is the posterior probability of the grade.
    """
    x = np.asarray(features, dtype=np.float64)
    check_finite_features(x)
    sorted_votes = sort_votes(samples, experts, grades, len(x), count_experts(experts), n_grades)
    if n_grades < 2 or not len(sorted_votes.samples):
        return majority_consensus(samples, experts, grades, len(x), n_grades)
    fit = fit_dawid_skene(sorted_votes, ordered, context=work.create_subtask(0, 0.3))
    rows = fit.layout.rows
    vote_scores = fit.log_likelihood + fit.log_prior
    data = TrainingSet(x[rows], np.zeros_like(rows), np.ones(len(rows)), n_grades, levels or (0,) * x.shape[1])
    if not data.varies.any():
        raise DataError(tr("No feature can be used: each is empty or the same in all samples."))
    basis = _compute_kernel_basis(data, work.create_subtask(0.3, 0.7))
    work.report_progress(0.7)
    feature_scores = _compute_leave_one_out_scores(basis, fit.layout.slots, apply_softmax(vote_scores.copy()), n_grades)
    feature_weight = max(_FEATURE_WEIGHTS, key=lambda w: _compute_log_likelihood(fit, w * feature_scores, work))
    return fit.build_consensus(apply_softmax(_VOTES_WEIGHT * vote_scores + feature_weight * feature_scores))


def _compute_kernel_basis(data: TrainingSet, context: TaskContext) -> Floats:
    """Return centred Nyström features, whose inner products approximate a Gaussian kernel."""
    z = Preprocessor.fit(data, lambda values: (values.mean(), values.std()), context).transform(data.x)
    np.clip(z, -_MAX_Z_SCORE, _MAX_Z_SCORE, out=z)
    unique_rows = np.unique(data.feature_ranks, return_index=True)[1]
    landmark_count = min(len(unique_rows), int(np.clip(_KERNEL_CELLS // len(z), _MIN_LANDMARKS, _MAX_LANDMARKS)))
    landmarks = unique_rows[np.linspace(0, len(unique_rows) - 1, landmark_count).round().astype(int)]
    context.report_progress(0.3)
    kernel = z @ (-2 * z[landmarks].T)
    squared_norms = np.einsum("sf,sf->s", z, z)
    kernel += squared_norms[:, None]
    kernel += squared_norms[landmarks]
    squared_distances = kernel[landmarks][np.triu_indices(landmark_count, 1)]
    kernel /= -max(np.median(squared_distances), 1e-9)
    np.exp(kernel, out=kernel)
    context.report_progress(0.6)
    values, vectors = np.linalg.eigh(kernel[landmarks])
    is_retained = values > 1e-8 * values.max()
    basis: Floats = kernel @ (vectors[:, is_retained] / np.sqrt(values[is_retained]))
    basis -= basis.mean(axis=0)
    return basis


def _compute_leave_one_out_scores(basis: Floats, slots: Ints, shares: Floats, n_grades: int) -> Floats:
    """Return each slot's probability above its grade's mean, by leave-one-out ridge regression.

    Leave-one-out has a closed form, so it needs no folds and no seed.
    """
    from scipy.sparse import coo_matrix

    size = len(basis)
    values, vectors = np.linalg.eigh(basis.T @ basis)
    values = np.maximum(values, 1e-12)
    basis = basis @ vectors
    slots = np.broadcast_to(slots, shares.shape)
    is_grade = (slots >= 0) & (slots < n_grades)
    targets = coo_matrix((shares[is_grade], (slots[is_grade], np.nonzero(is_grade)[1])), (n_grades, size))
    means = np.asarray(targets.sum(axis=1)).ravel() / size
    products = targets @ basis
    total = (shares[is_grade] ** 2).sum() - size * means @ means
    explained = (products**2).sum(axis=0) / values

    def compute_gcv_error(penalty: float) -> float:
        """Return the generalized cross-validation error at `penalty`."""
        shrinkage = values / (values + penalty)
        return float((total - explained @ (shrinkage * (2 - shrinkage))) / (size - 1 - shrinkage.sum()) ** 2)

    inverse = 1 / (values + min(_PENALTIES * values.sum() / size, key=compute_gcv_error))
    leverage = np.einsum("sm,m,sm->s", basis, inverse, basis) + 1 / size
    grades, slopes = np.where(is_grade, slots, 0), products * inverse
    fitted = np.array([np.einsum("sm,sm->s", basis, slopes[slot_grades]) for slot_grades in grades])
    feature_scores: Floats = is_grade * (fitted - leverage * (shares - means[grades])) / (1 - leverage)
    return feature_scores


def _compute_log_likelihood(fit: DawidSkeneFit, feature_scores: Floats, context: TaskContext) -> float:
    """Return the log-likelihood of the votes when `feature_scores` is added to the log prior."""
    context.raise_if_cancelled()
    prior = fit.log_prior + feature_scores
    return float((np.logaddexp.reduce(prior + fit.log_likelihood) - np.logaddexp.reduce(prior)).sum())
