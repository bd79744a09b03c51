"""Messages about the expected training time, and a warm-up that shortens the first training."""

import numpy as np

from gradestudio.core.i18n import tr, trn
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.classifiers.registry import fit_classifier
from gradestudio.methods.dataset import TrainingSet

LONG_TRAINING_SECONDS = 60


def describe_duration(seconds: float) -> str:
    if seconds < 10:
        return tr("It will take a few seconds.")
    if seconds < LONG_TRAINING_SECONDS:
        return tr("It will take under a minute.")
    if seconds < 2 * 3600:
        minutes = round(seconds / 60)
        return trn("It will take about {n} minute.", "It will take about {n} minutes.", minutes)
    hours = round(seconds / 3600)
    return trn("It will take about {n} hour.", "It will take about {n} hours.", hours)


def report_long_duration(seconds: float, context: TaskContext) -> None:
    """Report `seconds` as the progress message if it exceeds `LONG_TRAINING_SECONDS`."""
    if seconds > LONG_TRAINING_SECONDS:
        context.report_progress(0, describe_duration(seconds))


def preload_classifiers(context: TaskContext) -> None:
    """Fit a tiny `auto` model to import its modules and, on the first start, compile its kernels."""
    x, y = np.arange(40.0).reshape(20, 2), np.arange(20) % 2
    fit_classifier("auto", TrainingSet(x, y, np.ones(20), 2, (0, 0)), context=context).predict(x)
