"""Tests of sequential search, the fast scorers and the nested cross-validation of a search."""

from dataclasses import fields, replace

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_array_equal, assert_equal
from sklearn.utils.estimator_checks import parametrize_with_checks

from gradestudio import methods
from gradestudio.core.errors import DataError
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods import cross_validate, make_folds
from gradestudio.methods.classifiers.registry import RegistryLearner
from gradestudio.methods.selection import curve, subset_search
from gradestudio.methods.selection.curve import compute_selection_curve
from gradestudio.methods.selection.cv_scorer import make_scorer
from gradestudio.methods.selection.scorer import SubsetScorer
from gradestudio.methods.selection.sequential import search_sequentially
from gradestudio.methods.selection.spec import SEARCH_METHODS, SearchSpec
from gradestudio.methods.selection.subset_search import SelectingLearner, select_subset
from tests.methods.training_sets import build_training_set

NEIGHBOURS = RegistryLearner("gravity-knn")
ONE_CORE = TaskContext(max_threads=1)


def compute_curve(data, context=ONE_CORE, **options):
    return compute_selection_curve(data, SearchSpec(**options), make_folds(data), context)


def assert_curves_equal(first, second):
    for field in fields(first):
        assert_equal(getattr(first, field.name), getattr(second, field.name), field.name)


@pytest.mark.parametrize(
    "learner",
    [
        RegistryLearner("nearest-spread"),
        RegistryLearner("nearest-spread", {"rule": "centroid"}),
        RegistryLearner("nearest-spread", {"rule": "rms", "scaling": "none"}),
        NEIGHBOURS,
        RegistryLearner("gravity-knn", {"k": 2, "scaling": "none"}, weighted=False),
        RegistryLearner("lda"),
        RegistryLearner("lda", {"shrinkage": 0.5}, weighted=False),
    ],
)
def test_fast_scorers_match_refitting(learner, make_messy_data):
    data = make_messy_data(0, 300)
    rng = np.random.default_rng(1)
    for test_mask in (np.arange(300) % 4 == 0, np.arange(300) % 4 == 1):
        split = data, ~test_mask, test_mask, learner, DEFAULT_CONTEXT
        fast_scorer, reference_scorer = make_scorer(*split), SubsetScorer(*split)
        assert type(fast_scorer) is not SubsetScorer
        subsets = np.vstack([np.zeros(7), np.eye(7), rng.random((6, 7)) < 0.6]).astype(bool)
        assert_array_equal(fast_scorer.compute_correct_masks(subsets), reference_scorer.compute_correct_masks(subsets))
        for subset in subsets[[1, -2, -1]]:
            for toggled in map(np.flatnonzero, (subset, ~subset)):
                assert_array_equal(
                    *(scorer.count_correct_if_toggled(subset, toggled) for scorer in (fast_scorer, reference_scorer))
                )


def test_centroid_scorer_matches_refitting_as_wide_subsets_grow_and_shrink():
    rng = np.random.default_rng(0)
    y, test_mask = np.arange(90) % 2, np.arange(90) >= 45
    x = rng.normal(size=(90, 60)) + 0.2 * y[:, None]
    x[test_mask, 15] = 1e60  # Subtracting this column from a cached sum would cancel all others.
    split = build_training_set(x, y), ~test_mask, test_mask, RegistryLearner("nearest-spread"), DEFAULT_CONTEXT
    fast_scorer, reference_scorer = make_scorer(*split), SubsetScorer(*split)
    for size, omitted_feature in (10, 59), (25, 59), (40, 15), (42, 15), (60, 15), (30, 15), (12, 0):
        subsets = np.arange(60) < np.array([[size - 1], [size]])
        subsets[:, omitted_feature] = False
        fast_masks = fast_scorer.compute_correct_masks(subsets)
        assert_array_equal(fast_masks, reference_scorer.compute_correct_masks(subsets))


def test_discriminant_scorer_handles_more_features_than_samples():
    rng = np.random.default_rng(0)
    y = np.arange(60) % 3
    data = build_training_set(rng.normal(size=(60, 40)).cumsum(axis=1) + y[:, None], y)
    train_mask = np.arange(60) < 20
    split = data, train_mask, ~train_mask, RegistryLearner("lda"), DEFAULT_CONTEXT
    fast_scorer, reference_scorer = make_scorer(*split), SubsetScorer(*split)
    subset = np.arange(40) % 4 > 0
    assert_array_equal(
        fast_scorer.compute_correct_masks(subset[None]), reference_scorer.compute_correct_masks(subset[None])
    )
    for toggled in (np.array([1, 22, 39]), np.array([0, 20, 36])):
        assert_array_equal(
            *(scorer.count_correct_if_toggled(subset, toggled) for scorer in (fast_scorer, reference_scorer))
        )


class LookupScorer:
    """A fake `CrossValidationScorer` that looks up accuracy by subset, with features a to e."""

    def __init__(self, accuracies):
        self.accuracies = accuracies

    def compute_accuracy(self, subset):
        return self.accuracies.get("".join(np.array(list("abcde"))[subset]), 0.1)

    def compute_toggled_accuracies(self, subset, features):
        return np.array([self.compute_accuracy(subset ^ (np.arange(5) == feature)) for feature in features])


def run_sequential_search(accuracies, **options):
    step_batches = search_sequentially(
        LookupScorer(accuracies), SearchSpec(**options), np.ones(5, bool), np.zeros(5, bool)
    )
    subsets = {step.size: step.subset for steps in step_batches for step in steps}
    return ["".join(np.array(list("abcde"))[subsets[size]]) for size in range(1, 6)]


def test_floating_search_reverts_suboptimal_step():
    accuracies = {"a": 0.6, "ab": 0.65, "abc": 0.8, "bc": 0.85, "bcd": 0.9}
    assert run_sequential_search(accuracies, method="forward", floating=False)[:3] == ["a", "ab", "abc"]
    assert run_sequential_search(accuracies, method="forward")[:3] == ["a", "bc", "bcd"]
    accuracies = {"bcde": 0.9, "cde": 0.8, "de": 0.7, "ade": 0.95}
    assert run_sequential_search(accuracies, method="backward", floating=False)[1:4] == ["de", "cde", "bcde"]
    assert run_sequential_search(accuracies, method="backward")[1:4] == ["de", "ade", "bcde"]


def test_cost_search_adds_best_gain_per_cost_first():
    accuracies = {"": 0.5, "a": 0.9, "b": 0.7, "ab": 0.92}
    assert run_sequential_search(accuracies, method="forward", costs=dict(enumerate([100, 1, 7, 0, 3]))) == [
        *("b", "ab", "abd", "abde", "abcde")
    ]


@pytest.mark.parametrize(
    "options",
    [{"method": method} for method in SEARCH_METHODS]
    + [
        {"method": "forward", "learner": NEIGHBOURS, "forced": (2,), "banned": (0,)},
        {"method": "forward", "learner": RegistryLearner("lda")},
        {"method": "ranking", "learner": RegistryLearner("epsilon-paper"), "max_size": 2},
    ],
    ids=str,
)
def test_curve_matches_nested_cross_validation_for_any_row_order(options, make_messy_data):
    data, search = make_messy_data(2), SearchSpec(**options)
    result = compute_curve(data, **options)
    assert_curves_equal(
        result, compute_curve(data.take(np.random.default_rng(0).permutation(90)), DEFAULT_CONTEXT, **options)
    )
    assert not result.subsets[:, [4, 5, *search.banned]].any()
    assert result.subsets[:, list(search.forced)].all()
    reported_values = [result.get_reported_accuracy(size).value for size in result.sizes]
    assert result.reported_accuracy[:, 0].tolist() == reported_values
    assert_array_equal(result.subsets.sum(axis=1), result.sizes)
    for size, estimate in [(None, result.recommended_accuracy), (2, result.get_accuracy(2))]:
        validation = cross_validate(data, SelectingLearner(search, size), make_folds(data), ONE_CORE)
        assert estimate.value == np.mean(validation.predicted == data.y)
        expected_subset = result.subsets[result.get_size_index(size or result.recommended_size)]
        assert_array_equal(select_subset(data, search, size).subset, expected_subset)


@pytest.mark.parametrize(("method", "limit"), [("forward", "max_size"), ("backward", "min_size")])
def test_partial_curve_equals_shorter_search(method, limit, make_messy_data, monkeypatch):
    monkeypatch.setattr(curve, "_TARGET_BATCH_SECONDS", 0)
    partial_curves = []
    compute_curve(make_messy_data(0), TaskContext(on_partial_result=partial_curves.append), method=method)
    assert [len(partial_curve.sizes) for partial_curve in partial_curves] == [1, 2, 3, 4]
    assert_curves_equal(partial_curves[2], compute_curve(make_messy_data(0), method=method, **{limit: 3}))


@pytest.mark.parametrize("method", ["exact", "ranking", "forward"])
def test_noise_scores_at_chance_level(method):
    data = build_training_set(np.random.default_rng(0).normal(size=(60, 500)), np.arange(60) % 2)
    result = compute_curve(data, method=method, max_size=8)
    assert 0.35 < result.recommended_accuracy.value < 0.65
    assert 0.35 < result.accuracy[:, 0].mean() < 0.65
    assert not result.is_better_than_majority
    assert result.reliability.max() >= 0.75  # Training accuracy is optimistic.


@pytest.mark.parametrize("method", ["ranking", "forward"])
def test_few_large_groups_do_not_shrink_recommended_size(method):
    y = np.arange(900) % 2
    x = np.random.default_rng(0).normal(size=(900, 3)) + 1.2 * y[:, None]
    result = compute_curve(replace(build_training_set(x, y), groups=np.arange(900) // 150), method=method)
    assert result.recommended_size == 3


def test_subsampled_search_recommends_informative_features(monkeypatch):
    monkeypatch.setattr(subset_search, "MAX_SEARCH_SAMPLES", 300)
    y = np.arange(600) % 4
    x = np.random.default_rng(0).normal(size=(600, 10))
    x[:, 3] += 5 * (y % 2)
    x[:, 7] += 5 * (y // 2)
    for method in ("ranking", "forward", "backward"):
        result = compute_curve(build_training_set(x, y), method=method)
        assert np.flatnonzero(result.subsets[result.get_size_index(result.recommended_size)]).tolist() == [3, 7]
        assert result.selection_counts[1, [3, 7]].tolist() == [5, 5]
        assert result.is_better_than_majority


@pytest.mark.parametrize("method", SEARCH_METHODS)
@pytest.mark.parametrize("model", ["nearest-spread", "gravity-knn", "lda"])
def test_search_handles_degenerate_folds(method, model):
    pair = build_training_set([[0, 1], [1, 3]], [0, 1])
    singleton_grade = build_training_set([[0, 5], [0, 6], [0, 7], [1, 8]], [0, 0, 0, 1])
    for data in (pair, singleton_grade, replace(singleton_grade, groups=np.array([0, 0, 1, 1]))):
        result = compute_curve(data, method=method, learner=RegistryLearner(model))
        assert result.sizes.tolist() == [1, 2]
        assert result.recommended_accuracy.value <= 0.75


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"method": "best"}, "one of: exact"),
        ({"banned": (0, 1, 2, 3, 6)}, "banned"),
        ({"forced": (0,), "banned": (0,)}, "both"),
        ({"forced": (7,)}, "not in the table"),
        ({"forced": (0, 1), "max_size": 1}, "2 features are forced"),
        ({"max_size": 0}, "at least one"),
        ({"method": "forward", "costs": {0: 1.0}}, "each feature a cost"),
    ],
)
def test_invalid_search_options_are_rejected(options, message, make_messy_data):
    with pytest.raises(DataError, match=message):
        select_subset(make_messy_data(0), SearchSpec(**options))


@pytest.mark.filterwarnings("ignore:The default load_merged_cells")  # pandas calls calamine without this argument
@pytest.mark.exhaustive
def test_dry_beans_need_at_most_8_features(data_directory):
    beans = pd.read_excel(data_directory / "grading/Dry_Bean_Dataset.xlsx", engine="calamine")
    grades = np.unique(beans.pop("Class"), return_inverse=True)[1]
    table = build_training_set(beans, grades)
    folds = make_folds(table)
    selecting_learner = SelectingLearner(SearchSpec(method="forward", learner=NEIGHBOURS, max_size=5), 5)
    test_mask = folds.assignment[0] < 2  # The benchmark runs the full nested search.
    subset_accuracy, full_accuracy = (
        np.mean(learner(table.take(~test_mask)).predict(table.x[test_mask]).grades == grades[test_mask])
        for learner in (selecting_learner, NEIGHBOURS)
    )
    assert subset_accuracy > full_accuracy - 0.01 > 0.9


@parametrize_with_checks(
    [
        methods.RankingSelector(2),
        methods.RandomSearchSelector(1),
        methods.ExactSelector(),
        methods.ForwardSelector(2),
        methods.BackwardSelector(3, floating=False),
    ],
    expected_failed_checks=lambda selector: {
        "check_sample_weight_equivalence_on_dense_data": "weights are confidences"
    },
)
def test_selectors_pass_scikit_learn_checks(estimator, check):
    check(estimator)


def test_selector_accepts_dataframe_and_preserves_categorical_column():
    noise = np.random.default_rng(0).normal(size=(3, 60))
    frame = pd.DataFrame(dict(zip("abc", noise, strict=True), colour=["r", "g", "b"] * 20))
    selector = methods.ForwardSelector(2, forced=["b"]).set_output(transform="pandas")
    transformed = selector.fit_transform(frame, ["I", "II", "III"] * 20)
    pd.testing.assert_frame_equal(transformed, frame[["b", "colour"]])


def test_forward_search_recommends_no_padding_on_coffee_spectra(data_directory):
    table = pd.read_csv(data_directory / "grading/coffee_nir_classification.csv")
    y = np.unique(table.pop("Coffee Type"), return_inverse=True)[1]
    search = SearchSpec(method="forward", learner=RegistryLearner("lda", {"shrinkage": 1e-4}), max_size=18)
    step = select_subset(build_training_set(table.to_numpy(float), y), search)
    assert 6 <= step.size <= 11 and not step.subset[1:5].any()


@pytest.mark.parametrize(
    ("accuracy", "expected_size"),
    [
        ([0.6, 0.99, 0.99, 1], 2),
        ([0.6, 0.96, 0.96, 0.96, 0.98, 1], 2),
        ([0.6, 0.6, 0.6, 0.6, 0.9], 5),
        ([0.6, 0.7, 0.7, 0.78], 4),
    ],
)
def test_only_a_clear_gain_counts_after_a_plateau(accuracy, expected_size):
    kept_accuracy = subset_search._discard_gains_after_plateau(np.array(accuracy), 100)
    sizes = np.arange(1, len(accuracy) + 1)
    assert subset_search.apply_one_standard_error_rule(sizes, kept_accuracy, 100) == expected_size
