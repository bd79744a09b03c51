"""Tests of the runtime limit and of the expected-duration message."""

from dataclasses import replace

import numpy as np
import pytest

from gradestudio.core.errors import DataError
from gradestudio.core.tasks import TaskCancelledError, TaskContext
from gradestudio.methods.classifiers import registry
from gradestudio.project.records.training import TrainingConfig, ValidationConfig
from gradestudio.services.training import duration, runs
from gradestudio.services.training.fitting import build_training_data, check_runtime_limit


def build_config(project, model):
    return TrainingConfig(attribute=project.snapshot.attributes[0].key, model=model)


def test_only_superlinear_classifiers_are_rejected_on_a_million_samples(project):
    training = build_training_data(project.snapshot, build_config(project, "auto"))
    large_training = replace(training, data=training.data.take(np.arange(10**6) % len(training.data)))
    for model in "auto", "boosting", "forest", "lda":
        check_runtime_limit(large_training, build_config(project, model))
    for model in "svm", "ovo-wv-svm":
        with pytest.raises(DataError, match="too slow for 1,000,000 samples"):
            check_runtime_limit(large_training, build_config(project, model))


def test_long_duration_is_reported_before_training(project, monkeypatch):
    monkeypatch.setitem(registry.CLASSIFIERS, "svm", replace(registry.CLASSIFIERS["svm"], runtime_model=lambda *_: 120))
    messages = []

    def fit_classifier(*arguments):
        assert "It will take about 6 minutes." in messages
        raise TaskCancelledError

    monkeypatch.setattr(registry, "fit_classifier", fit_classifier)
    context = TaskContext(lambda fraction, text: messages.append(text), max_threads=2)
    with pytest.raises(TaskCancelledError):
        runs.evaluate_and_train(project.snapshot, build_config(project, "svm"), ValidationConfig(), context)


def test_preloading_completes_a_fit():
    fractions = []
    duration.preload_classifiers(TaskContext(lambda fraction, text: fractions.append(fraction)))
    assert max(fractions) == pytest.approx(1)
