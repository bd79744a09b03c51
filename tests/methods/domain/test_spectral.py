from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from sklearn.decomposition import PCA

from gradestudio.methods.classifiers.core.serialization import serialize_component
from gradestudio.methods.classifiers.deserialization import deserialize_component
from gradestudio.methods.domain.fitting import fit_domain
from gradestudio.methods.domain.violations import WithholdingCause as Cause
from gradestudio.methods.spectra.pca import PrincipalComponents
from tests.score_projects import build_spectral_training_set, create_faults, simulate_spectra


@pytest.mark.parametrize("shape", [(60, 40), (300, 200)])
def test_pca_and_its_statistics_equal_scikit_learn(shape):
    x = simulate_spectra(*shape)[0]
    pca, peer = PrincipalComponents.fit(x, 3), PCA(3, svd_solver="full").fit(x)
    scores = peer.transform(x)
    assert np.allclose(np.abs(pca.compute_scores(x)), np.abs(scores), atol=1e-7)
    assert np.allclose(pca.variances / pca.total_variance, peer.explained_variance_ratio_)
    t_squared, q_residuals = pca.compute_statistics(x).T
    assert np.allclose(t_squared, (scores**2 / peer.explained_variance_).sum(axis=1))
    assert np.allclose(q_residuals, ((x - peer.inverse_transform(scores)) ** 2).sum(axis=1))


@pytest.mark.parametrize("has_faulty_training_spectra", [False, True])
def test_each_fault_is_withheld_with_its_cause(has_faulty_training_spectra):
    x = simulate_spectra(300, 80)[0]
    training_x, test_x = x[:200], x[200:]
    if has_faulty_training_spectra:
        training_x = np.vstack([training_x, *(faulty_x[:1] for faulty_x, _ in create_faults(training_x))])
    arrays = {}
    domain = deserialize_component(
        serialize_component(fit_domain(build_spectral_training_set(training_x)), "", arrays), arrays
    )
    assert not domain.find_violations(test_x).causes.any()
    for faulty_x, cause in create_faults(test_x):
        assert set(domain.find_violations(faulty_x).causes) == {cause}
    assert domain.find_violations(np.full((1, 80), 1e300)).causes.all()
    test_x[:, 7] = np.nan
    assert not domain.find_violations(test_x).causes.any()
    test_x[:, 30] += 0.2
    assert set(domain.find_violations(test_x).causes) == {Cause.SPECTRUM_Q}


def test_other_features_keep_their_checks():
    spectra, fat = simulate_spectra(150, 60)
    x = np.column_stack([spectra, 100 + fat, 200 + 2 * fat + np.sin(np.arange(150))])
    domain = fit_domain(build_spectral_training_set(x, 60))
    assert domain.novelty_bound.columns.tolist() == [60, 61]
    x[0, 60] = 1e5
    assert domain.find_violations(x[:2]).causes.tolist() == [Cause.OUT_OF_RANGE, Cause.NONE]


@pytest.mark.parametrize("row_count", [3, 9])
def test_tiny_or_constant_training_set_is_accepted_by_its_domain(row_count):
    data = build_spectral_training_set(simulate_spectra(row_count, 20)[0])
    for x in data.x, np.ones_like(data.x), np.tile(data.x[0], (row_count, 1)):
        assert not fit_domain(replace(data, x=x)).find_violations(x).causes.any()


@pytest.mark.parametrize(
    ("path", "columns", "training_count"),
    [
        ("grading/tecator_meat_nir.csv", slice(1, 101), 172),
        ("spectra/wheat_kernels_nit.csv", slice(2, None), 415),
        ("spectra/fruit_purees_mir.csv", slice(1, None), 700),
    ],
)
def test_real_test_spectra_are_graded_and_their_faults_withheld(data_directory, path, columns, training_count):
    x = pd.read_csv(data_directory / path).iloc[:, columns].to_numpy(float)
    domain = fit_domain(build_spectral_training_set(x[:training_count]))
    assert np.mean(domain.find_violations(x[training_count:]).causes > 0) <= 0.015
    for faulty_x, cause in create_faults(x[training_count:]):
        assert domain.find_violations(faulty_x).causes.all(), cause
