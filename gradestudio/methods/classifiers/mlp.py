"""A multilayer perceptron with one logistic hidden layer, trained by resilient backpropagation."""

from functools import partial

import numpy as np

from gradestudio.core.arrays import Array, Floats
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.classifiers.core.calibration import fit_calibrated
from gradestudio.methods.classifiers.core.jit import approximate_negative_exp, compile_kernel
from gradestudio.methods.classifiers.core.preprocessing import fit_standard_scaling
from gradestudio.methods.classifiers.core.scorer import PreprocessedData, SoftmaxPredictor, normalize_weights
from gradestudio.methods.classifiers.linear.layers import DenseLayers
from gradestudio.methods.dataset import TrainingSet

_TILE_SIZE = 128
_INITIAL_STEP, _MIN_STEP, _MAX_STEP, _STEP_GROWTH, _STEP_DECAY = 0.07, 1e-6, 5.0, 1.2, 0.5
_MAX_BATCH_PRODUCTS = 2**27  # Cancellation is checked between batches of epochs.


def fit_scorer(
    data: TrainingSet, context: TaskContext, seed: int, units: int, epochs: int, penalty: float
) -> DenseLayers:
    """Minimize the weighted log loss plus `penalty` / 2 times the sum of squared weights."""
    n_samples, n_features, n_grades = len(data), data.n_features, data.n_grades
    centre, scale = data.x.mean(axis=0), data.x.std(axis=0)
    scale = np.where(np.ptp(data.x, axis=0) > 0, np.maximum(scale, 1e-30), np.inf)
    inputs = _split_into_tiles(np.vstack([((data.x - centre) / scale).T, np.ones(n_samples)]))
    targets = _split_into_tiles((np.arange(n_grades)[:, None] == data.y) * normalize_weights(data))

    # Each layer has one row per output, whose last entry is the bias.
    output_offset = units * (n_features + 1)
    weights = np.random.default_rng(seed).uniform(-1, 1, output_offset + n_grades * (units + 1))
    hidden, output = weights[:output_offset].reshape(units, -1), weights[output_offset:].reshape(n_grades, -1)
    hidden *= 2 / np.sqrt(n_features)
    output /= np.sqrt(units)
    ridge = np.full(len(weights), penalty)
    ridge[n_features : output_offset : n_features + 1] = ridge[output_offset + units :: units + 1] = 0
    steps, previous_gradient = np.full(len(weights), _INITIAL_STEP), np.zeros(len(weights))
    epochs_per_batch = max(1, _MAX_BATCH_PRODUCTS // (n_samples * len(weights)))
    for epoch in range(0, epochs, epochs_per_batch):
        context.report_progress(epoch / epochs)
        epoch_count = min(epochs_per_batch, epochs - epoch)
        _train_epochs(inputs, targets, units, weights, ridge, steps, previous_gradient, epoch_count)

    input_weights = (hidden[:, :-1] / scale).T.copy()
    return DenseLayers(
        (input_weights, output[:, :-1].T.copy()), (hidden[:, -1] - centre @ input_weights, output[:, -1].copy())
    )


def fit_predictor(
    data: TrainingSet, seed: int, context: TaskContext, units: int, epochs: int, penalty: float
) -> SoftmaxPredictor:
    learner = partial(fit_scorer, seed=seed, units=units, epochs=epochs, penalty=penalty)
    return fit_calibrated(PreprocessedData.from_data(data, fit_standard_scaling, context), learner, seed, context)


def _split_into_tiles(rows: Floats) -> Floats:
    """Reshape `rows` to (tiles, rows, samples), padded with zero-weight samples."""
    padded = np.pad(rows, ((0, 0), (0, -rows.shape[1] % _TILE_SIZE)))
    return np.ascontiguousarray(padded.reshape(len(rows), -1, _TILE_SIZE).transpose(1, 0, 2))


@compile_kernel
def _train_epochs(
    inputs: Array,
    targets: Array,
    units: int,
    weights: Floats,
    ridge: Floats,
    steps: Floats,
    previous_gradient: Floats,
    epochs: int,
) -> None:
    """Run iRprop⁻: a weight's step grows while its gradient keeps its sign, and otherwise shrinks."""
    gradient = np.empty(len(weights))
    for _ in range(epochs):
        for i in range(len(weights)):
            gradient[i] = ridge[i] * weights[i]
        _add_gradient(inputs, targets, units, weights, gradient)
        for i in range(len(weights)):
            if gradient[i] * previous_gradient[i] > 0:
                steps[i] = min(steps[i] * _STEP_GROWTH, _MAX_STEP)
            elif gradient[i] * previous_gradient[i] < 0:
                steps[i], gradient[i] = max(steps[i] * _STEP_DECAY, _MIN_STEP), 0
            weights[i] -= np.sign(gradient[i]) * steps[i]
            previous_gradient[i] = gradient[i]


@compile_kernel
def _add_gradient(inputs: Array, targets: Array, units: int, weights: Floats, gradient: Floats) -> None:
    n_grades, output_offset = targets.shape[1], units * inputs.shape[1]
    hidden, hidden_errors = np.ones((units + 1, _TILE_SIZE)), np.empty((units, _TILE_SIZE))
    errors = np.empty((n_grades, _TILE_SIZE))
    max_scores, total, sample_weights = np.empty(_TILE_SIZE), np.empty(_TILE_SIZE), np.empty(_TILE_SIZE)
    for tile in range(len(inputs)):
        _compute_layer_outputs(weights[:output_offset], inputs[tile], hidden[:units])
        for unit in range(units):
            for i in range(_TILE_SIZE):
                exponential = approximate_negative_exp(abs(hidden[unit, i]))
                hidden[unit, i] = (1.0 if hidden[unit, i] > 0 else exponential) / (1 + exponential)
        _compute_layer_outputs(weights[output_offset:], hidden, errors)

        max_scores[:], total[:], sample_weights[:], hidden_errors[:] = -np.inf, 0, 0, 0
        for grade in range(n_grades):
            for i in range(_TILE_SIZE):
                max_scores[i] = max(max_scores[i], errors[grade, i])
                sample_weights[i] += targets[tile, grade, i]
        for grade in range(n_grades):
            for i in range(_TILE_SIZE):
                errors[grade, i] = approximate_negative_exp(max_scores[i] - errors[grade, i])
                total[i] += errors[grade, i]
        for grade in range(n_grades):
            for i in range(_TILE_SIZE):
                errors[grade, i] = errors[grade, i] * sample_weights[i] / total[i] - targets[tile, grade, i]
            for unit in range(units):
                weight = weights[output_offset + grade * (units + 1) + unit]
                for i in range(_TILE_SIZE):
                    slope = hidden[unit, i] * (1 - hidden[unit, i])
                    hidden_errors[unit, i] += weight * slope * errors[grade, i]
        _accumulate_layer_gradient(errors, hidden, gradient[output_offset:])
        _accumulate_layer_gradient(hidden_errors, inputs[tile], gradient[:output_offset])


@compile_kernel
def _compute_layer_outputs(weights: Floats, inputs: Floats, sums: Floats) -> None:
    for output in range(len(sums)):
        for i in range(_TILE_SIZE):
            sums[output, i] = 0
        for source in range(len(inputs)):
            weight = weights[output * len(inputs) + source]
            for i in range(_TILE_SIZE):
                sums[output, i] += weight * inputs[source, i]


@compile_kernel
def _accumulate_layer_gradient(errors: Floats, inputs: Floats, gradient: Floats) -> None:
    for output in range(len(errors)):
        for source in range(len(inputs)):
            total = 0.0
            for i in range(_TILE_SIZE):
                total += errors[output, i] * inputs[source, i]
            gradient[output * len(inputs) + source] += total
