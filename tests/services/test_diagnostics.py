import numpy as np
import pandas as pd
import pytest
from msgspec.structs import replace
from scipy import stats
from sklearn.cross_decomposition import PLSRegression
from sklearn.metrics import r2_score, root_mean_squared_error
from sklearn.model_selection import PredefinedSplit, cross_val_predict

import gradestudio
from gradestudio.core.errors import DataError, TableError
from gradestudio.core.tasks import DEFAULT_CONTEXT
from gradestudio.methods import KernelRidgeRegressor
from gradestudio.methods.limits.limit import BinLimit
from gradestudio.methods.regression_metrics import compute_regression_metrics
from gradestudio.methods.score_scale import ValuePrediction
from gradestudio.methods.slope_bias import SlopeBiasLine
from gradestudio.project.records.training import TrainingRun
from gradestudio.services.diagnostics.samples import diagnose_samples
from gradestudio.services.diagnostics.spectrum import diagnose_pls, load_model_weights, load_run_spectrum
from gradestudio.services.limits.deployment import load_deployable_model
from gradestudio.services.limits.requirements import edit_requirements
from gradestudio.services.models.model import deserialize_model
from gradestudio.services.scales.edges import edit_score_scale
from gradestudio.services.training import runs
from gradestudio.services.training.exclusions import set_excluded
from tests.score_projects import (
    create_score_project,
    measure_on_second_instrument,
    simulate_spectra,
    simulate_table,
    train_run,
)


@pytest.fixture
def project_and_run(tmp_path):
    project, run = create_score_project(tmp_path / "p.gstudio", simulate_table(120))
    with project:
        yield project, run


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    project, run = create_score_project(tmp_path_factory.mktemp("model") / "p.gstudio", simulate_table(120))
    with project:
        return load_deployable_model(project, project.snapshot, run)


def test_metrics_equal_their_formulas():
    rng = np.random.default_rng(0)
    reference = rng.normal(size=30)
    values = reference + rng.normal(0.2, 0.5, 30)
    metrics = compute_regression_metrics(reference, np.column_stack([values, values - 1, values + 1])[None])
    sep = np.std(values - reference, ddof=1)
    expected = (root_mean_squared_error(reference, values), np.mean(values - reference), sep)
    expected += (r2_score(reference, values), reference.std(ddof=1) / sep, np.mean(abs(values - reference) <= 1))
    assert metrics == pytest.approx((30, *expected))
    assert np.isnan(compute_regression_metrics(reference, np.full((1, 30, 3), np.nan)).rmse)


def test_pls_diagnostics_equal_scikit_learn(project_and_run):
    project, run = project_and_run
    spectrum = load_run_spectrum(project.snapshot, run.config, {"pls snv": 0.7, "pls": 0.3})
    assert spectrum.pipeline.steps == ("snv",)
    pls, x, y = diagnose_pls(spectrum), spectrum.columns, spectrum.problem.targets[:, 0]
    peer = PLSRegression(4, scale=False).fit(x, y)
    held_out = cross_val_predict(peer, x, y, cv=PredefinedSplit(spectrum.problem.folds))
    assert pls.validation_errors[3] == pytest.approx(root_mean_squared_error(y, held_out))
    assert pls.calibration_errors[3] == pytest.approx(root_mean_squared_error(y, peer.predict(x)))
    explained = (peer.x_scores_**2).sum(axis=0) * peer.y_loadings_[0] ** 2
    columns = pls.build_channel_columns(4)
    assert np.allclose(columns["coefficient"], peer.coef_[0])
    assert np.allclose(columns["vip"] ** 2, 40 * peer.x_weights_**2 @ explained / explained.sum())


def test_run_without_a_model_is_diagnosed_with_the_preprocessing_that_it_selects(tmp_path):
    frame = simulate_table(60)
    channels = [name for name in frame if name.endswith(" nm")]
    frame[channels] *= np.random.default_rng(0).uniform(0.5, 2, (60, 1))  # multiplicative scatter
    project, run = create_score_project(tmp_path / "p.gstudio", frame)
    with project:
        model_weights = load_model_weights(project.snapshot, replace(run, model="", auto_weights={}), DEFAULT_CONTEXT)
        assert model_weights == run.auto_weights
        assert load_run_spectrum(project.snapshot, run.config, model_weights).pipeline.steps


def test_plotted_limits_are_the_models_own(project_and_run):
    project, run = project_and_run
    spectrum = load_run_spectrum(project.snapshot, run.config, run.auto_weights)
    samples = diagnose_samples(project.snapshot, run.config, runs.load_evaluation(project, run), spectrum)
    assert np.allclose(samples.spectral.bound.limits, runs.load_run_model(project, run).domain.block_bounds[0].limits)
    assert np.mean(samples.spectral.outlier_ratios > 1) < 0.03


def test_excluded_sample_leaves_training_and_is_stated(project_and_run):
    project, run = project_and_run
    keys = project.snapshot.keys[[3, 5]]
    set_excluded(project, keys, True)
    assert runs.is_stale(project.snapshot, run) and project.snapshot.sample_count == 120
    evaluation = runs.load_evaluation(project, train_run(project))
    assert len(evaluation.keys) == 118 and not np.isin(keys, evaluation.keys).any()
    assert "2 samples were excluded" in " ".join(evaluation.metadata.notes)
    set_excluded(project, project.snapshot.keys, True)
    with pytest.raises(DataError, match="Every graded sample is excluded"):
        train_run(project)


@pytest.mark.parametrize("edges", [(12, 22, 33), (25,)])
def test_moving_edges_regrades_score_runs_without_a_fit(project_and_run, monkeypatch, edges):
    project, run = project_and_run
    baseline_run, classifier_run = train_run(project, "majority"), train_run(project, "lda")
    frame = simulate_table(50, seed=1)
    old_values = runs.load_run_model(project, run).grade(frame).value
    monkeypatch.setattr("gradestudio.methods.classifiers.regression.search.fit_pls", None)
    edit_score_scale(project, run.config.attribute, edges=edges)
    snapshot = project.snapshot
    new_runs = [snapshot.get_record(TrainingRun, item.key) for item in (run, baseline_run, classifier_run)]
    assert [runs.is_stale(snapshot, item) for item in new_runs] == [False, False, True]
    attribute, evaluation = snapshot.attributes[0], runs.load_evaluation(project, new_runs[0])
    assert np.array_equal(evaluation.actual, snapshot.get_reference_grades(attribute))
    assert np.array_equal(evaluation.predicted[0], attribute.to_grade_indices(evaluation.values[0, :, 0]))
    graded = load_deployable_model(project, snapshot, new_runs[0]).grade(frame)
    assert graded.value.equals(old_values)
    assert graded.grade.tolist() == [attribute.grade_names[i] for i in attribute.to_grade_indices(graded.value.values)]
    project.undo_change()
    assert project.snapshot.get_record(TrainingRun, run.key) == run and not runs.is_stale(project.snapshot, run)
    project.redo_change()
    assert not runs.is_stale(project.snapshot, project.snapshot.get_record(TrainingRun, run.key))


def test_blend_becomes_its_score_model_when_the_edges_move(tmp_path):
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(rng.normal(size=(60, 2)).round(3), columns=["mass", "hue"]).assign(id=range(60))
    frame["fat"] = (20 + 6 * frame.mass + rng.normal(0, 4, 60)).round(1)
    project, run = create_score_project(tmp_path / "p.gstudio", frame, "auto")
    with project:
        edit_score_scale(project, run.config.attribute, edges=(15, 25))
        run = project.snapshot.get_record(TrainingRun, run.key)
        model = runs.load_run_model(project, run)
        assert run.config.model == model.card.model == "kernel-ridge" and not runs.is_stale(project.snapshot, run)
        assert not (run.auto_weights or model.card.model_weights)
        refitted = deserialize_model(runs.train_run_model(project.snapshot, run).model, "m")
        assert refitted.card.settings == model.card.settings
        assert np.allclose(refitted.grade(frame).confidence, model.grade(frame).confidence, atol=1e-3, equal_nan=True)


def test_intervals_of_twenty_noisy_spectra_cover_new_samples():
    x, fat = simulate_spectra(600, 40)
    x += np.random.default_rng(0).normal(0, 0.01, x.shape)
    coverages = []
    for rows in np.arange(160).reshape(8, 20):
        low, high = KernelRidgeRegressor(spectrum=True).fit(x[rows], fat[rows]).predict_interval(x[160:]).T
        coverages.append(np.mean((low <= fat[160:]) & (fat[160:] <= high)))
    assert np.mean(coverages) > 0.94


def test_limit_is_proved_again_after_the_edges_move(project_and_run):
    project, run = project_and_run
    attribute = project.snapshot.attributes[0]
    limits = (BinLimit(grade=attribute.grades[0].key, share=0.15),)
    edit_requirements(project, attribute, lambda requirements: replace(requirements, limits=limits))
    limited_model = load_deployable_model(project, project.snapshot, run)
    assert limited_model.card.limits
    assert not gradestudio.correct_model(limited_model, simulate_table(8, seed=1)).card.limits
    edit_score_scale(project, attribute.key, edges=(10, 20, 44))
    with pytest.raises(DataError):
        load_deployable_model(project, project.snapshot, project.snapshot.get_record(TrainingRun, run.key))


def test_correction_line_has_the_textbook_prediction_interval():
    x, y, new_x = np.array([1.0, 2, 4, 7, 9]), np.array([2.1, 4.4, 7.6, 14.5, 17.9]), np.array([3.0, 12])
    peer = stats.linregress(x, y)
    error = np.std(y - peer.slope * x, ddof=2)
    half_widths = stats.t.ppf(0.975, 3) * error * np.sqrt(1 + 1 / 5 + (new_x - x.mean()) ** 2 / (5 * x.var()))
    value, low, _ = SlopeBiasLine.fit(x, y).correct_values(ValuePrediction(new_x, new_x, new_x))
    assert np.allclose(value, peer.slope * new_x + peer.intercept) and np.allclose(value - low, half_widths)


def test_corrected_model_accepts_the_second_instrument_with_honest_intervals(model):
    frame = measure_on_second_instrument(simulate_table(400, seed=1))
    assert model.grade(frame).grade.isna().all()
    results = []
    for start in range(0, 120, 6):
        corrected_model = gradestudio.correct_model(model, frame[start : start + 6])
        results.append(corrected_model.grade(frame[120:]).assign(fat=frame.fat))
    graded = pd.concat(results)
    assert graded.grade.notna().mean() > 0.99 and graded.fat.between(graded.value_low, graded.value_high).mean() > 0.93
    assert np.sqrt(np.mean((graded.value - graded.fat) ** 2)) < 1
    loaded_model = deserialize_model(corrected_model.to_bytes(), "m")
    assert loaded_model.grade(frame).equals(corrected_model.grade(frame))
    assert gradestudio.correct_model(loaded_model, frame[114:120]).card.correction == loaded_model.card.correction
    frame.iloc[:, :40] = frame.iloc[:, 39::-1].to_numpy()
    assert loaded_model.grade(frame).grade.isna().all()


def test_unusable_standards_are_rejected(model):
    frame = measure_on_second_instrument(simulate_table(8, seed=1))
    flat_frame, spiked_frame = frame.copy(), frame.copy()
    flat_frame.iloc[2, :40] = 1.0
    spiked_frame.iloc[4, 20] += 0.5
    for standards, message in [
        (frame[:2], "at least 3"),
        (frame.assign(fat=5.0), "do not follow"),
        (frame.assign(fat=-frame.fat), "do not follow"),
        (flat_frame, "“2” cannot be used. The spectrum is flat"),
        (spiked_frame, "“4” cannot be used"),
    ]:
        with pytest.raises(DataError, match=message):
            gradestudio.correct_model(model, standards)
    with pytest.raises(TableError, match="one numeric column"):
        gradestudio.correct_model(model, frame, "id")
