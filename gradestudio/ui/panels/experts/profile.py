"""One expert in detail: their confusion matrix, strictness, repeatability and drift."""

import numpy as np
from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QWidget

from gradestudio.core.i18n import tr, trn
from gradestudio.methods.agreement.bias import MIN_DRIFT_VOTES, ExpertDrift
from gradestudio.methods.intervals import Estimate
from gradestudio.services.experts.ratings import ExpertProfile, PanelRatings
from gradestudio.services.formatting import format_estimate, format_integer_percent, format_two_decimals
from gradestudio.ui.core.theme import get_colours
from gradestudio.ui.widgets.basics import create_column, create_label
from gradestudio.ui.widgets.confusion_matrix import ConfusionMatrixWidget
from gradestudio.ui.widgets.estimates import plot_proportions
from gradestudio.ui.widgets.plot import ThemedPlot

_SECONDS_PER_DAY = 86_400


class ExpertProfileWidget(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.name_label = create_label(variant="heading", word_wrap=True)
        self.bias_label = create_label(word_wrap=True)
        self.matrix = ConfusionMatrixWidget(tr("Confusion matrix"), tr("Show the samples"))
        self.trend_label = create_label(variant="muted", word_wrap=True)
        self.plot = ThemedPlot(tr("Drift"))
        self.plot.set_axis_titles(left=tr("Confirmed, %"))
        self.plot.setFixedHeight(120)
        self.plot.hide()
        create_column(
            self.name_label, self.bias_label, (self.matrix, 1), self.trend_label, self.plot, parent=self, spacing=6
        )

    def show_expert(self, panel_ratings: PanelRatings, index: int, profile: ExpertProfile) -> None:
        attribute, compared_count = panel_ratings.attribute, int(profile.confusion.sum())
        self.name_label.setText(panel_ratings.snapshot.experts[index].name)
        sentences = [_format_repeatability(panel_ratings.estimates[index].repeatability)]
        if (deviations := panel_ratings.replicate_deviations) is not None and not np.isnan(deviations[index]):
            sentences = [tr("Replicate SD: {size} points.", size=format_two_decimals(deviations[index]))]
        if panel_ratings.strictness:
            sentences.insert(0, _format_strictness(panel_ratings.strictness[index], bool(attribute.scores)))
        self.bias_label.setText(" ".join(sentences))
        if profile.reference_vote_count == 0:
            row_title = tr("The others' verdict")
        elif profile.reference_vote_count == compared_count:
            row_title = tr("Reference")
        else:
            row_title = tr("Reference, or else the others' verdict")
        self.matrix.show_matrix(
            profile.confusion,
            attribute.grade_names,
            attribute.ordered,
            row_title=row_title,
            column_title=tr("This expert's vote"),
            compact=True,
        )
        self.plot.setVisible(profile.drift is not None)
        if profile.drift:
            self._show_drift(profile.drift)
        elif compared_count and not profile.timed_vote_count:
            self.trend_label.setText(tr("Drift is unknown: imported votes do not tell when they were given."))
        else:
            self.trend_label.setText(
                tr(
                    "Drift shows from {count} votes given in the Grade tab on samples that others "
                    "graded too, or that have a reference.",
                    count=MIN_DRIFT_VOTES,
                )
            )

    def _show_drift(self, drift: ExpertDrift) -> None:
        sentences = {
            "steady": tr("No clear drift over time."),
            "better": tr("Later votes are confirmed more often."),
            "worse": tr("Later votes are confirmed less often."),
            "stricter": tr("Later votes are stricter."),
            "softer": tr("Later votes are more lenient."),
        }
        self.trend_label.setText(" ".join(sentences[trend] for trend in drift.trends))
        intervals, locale = drift.intervals, QLocale()
        starts = [QDateTime.fromSecsSinceEpoch(int(interval.start_time)) for interval in intervals]
        short_format = QLocale.FormatType.ShortFormat
        is_one_day = intervals[-1].start_time - intervals[0].start_time < _SECONDS_PER_DAY
        ticks = [
            locale.toString(start.time(), short_format) if is_one_day else locale.toString(start, "d MMM")
            for start in starts
        ]
        self.plot.clear()
        accuracies = [interval.accuracy for interval in intervals]
        plot_proportions(self.plot, np.arange(len(intervals)), accuracies, get_colours().accent)
        self.plot.getAxis("bottom").setTicks([list(enumerate(ticks))])
        self.plot.setXRange(-0.5, len(intervals) - 0.5, padding=0)


def _format_strictness(estimate: Estimate, is_score: bool) -> str:
    if not estimate.defined:
        return estimate.reason
    if not (estimate.low > 0 or estimate.high < 0):
        return tr("Neither clearly stricter nor more lenient.")
    low, high = sorted([abs(estimate.low), abs(estimate.high)])
    magnitude = format_estimate(Estimate(abs(estimate.value), low, high, estimate.n), format_two_decimals)
    if estimate.value > 0:
        if is_score:
            return tr("Stricter by {size} points.", size=magnitude)
        return tr("Stricter by {size} grades.", size=magnitude)
    if is_score:
        return tr("More lenient by {size} points.", size=magnitude)
    return tr("More lenient by {size} grades.", size=magnitude)


def _format_repeatability(estimate: Estimate) -> str:
    return estimate.reason or trn(
        "Repeats their own grade {share} of the time, on {n} sample.",
        "Repeats their own grade {share} of the time, on {n} samples.",
        estimate.n,
        share=format_estimate(estimate, format_integer_percent),
    )
