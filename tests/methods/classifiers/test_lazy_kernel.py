import numpy as np
import pytest

from gradestudio.methods.classifiers.core.lazy_kernel import LazyKernel, interpret_small_kernels
from gradestudio.methods.classifiers.registry import fit_classifier
from gradestudio.methods.dataset import TrainingSet


@pytest.mark.parametrize("name", ["forest", "svm", "potentials", "gravity-knn", "lda"])
@pytest.mark.parametrize("row_count", [1, 3])
def test_interpreted_predictions_equal_compiled_ones(name, row_count, monkeypatch):
    rng = np.random.default_rng(0)
    y = np.arange(90) % 3
    x = rng.normal(y[:, None], size=(90, 5))
    predictor = fit_classifier(name, TrainingSet(x, y, np.ones(90), 3, (0,) * 5))
    queries = rng.normal(1, 2, (row_count, 5))
    queries[0, 2] = np.nan
    expected = predictor.predict(queries)
    monkeypatch.setattr(LazyKernel, "dispatcher", property(lambda kernel: pytest.fail("a kernel was compiled")))
    with interpret_small_kernels():
        grades, confidence = predictor.predict(queries)
    assert grades.tolist() == expected.grades.tolist()
    np.testing.assert_allclose(confidence, expected.confidence, rtol=1e-12)


def test_kernel_is_interpreted_only_on_request_and_within_the_limit():
    kernel = LazyKernel(lambda operation_count: "interpreted", lambda operation_count: operation_count, {})
    kernel.dispatcher = lambda operation_count: "compiled"
    with interpret_small_kernels(max_operations=10):
        assert [kernel(6), kernel(4), kernel(1), kernel(0)] == ["interpreted"] * 2 + ["compiled"] * 2
    assert kernel(1) == "compiled"
