"""Display text and table columns for the experts' ratings."""

from collections.abc import Sequence
from itertools import compress

from gradestudio.core import numerals
from gradestudio.core.i18n import tr
from gradestudio.services.experts.ratings import PanelRatings
from gradestudio.services.formatting import (
    TableField,
    build_interval_field,
    build_sample_size_field,
    build_value_field,
    format_estimate,
    format_integer_percent,
    format_two_decimals,
)


def format_summary(panel_ratings: PanelRatings) -> str:
    experts, estimates = panel_ratings.snapshot.experts, panel_ratings.estimates
    if not any(panel_ratings.vote_counts):
        return tr("No votes yet. Add the experts below, or import their votes.")
    if not any(estimate.rating.defined for estimate in estimates):
        return next(compress(estimates, panel_ratings.vote_counts)).rating.reason
    if panel_ratings.outlier is None:
        return tr("No expert clearly stands out from the panel.")
    index, is_better = panel_ratings.outlier
    name, rating = experts[index].name, format_estimate(estimates[index].rating, format_two_decimals)
    if is_better:
        return tr("{name} stands above the panel; the suggested rating is {rating}.", name=name, rating=rating)
    return tr("{name} falls below the panel; the suggested rating is {rating}.", name=name, rating=rating)


def build_expert_fields(panel_ratings: PanelRatings, order: Sequence[int]) -> list[TableField]:
    """Return table columns with one row for each expert index in `order`."""
    experts = [panel_ratings.snapshot.experts[index] for index in order]
    estimates = [panel_ratings.estimates[index] for index in order]
    ratings = [estimate.rating for estimate in estimates]
    fields = [
        TableField(tr("Expert"), [expert.name for expert in experts]),
        TableField(tr("Votes"), [panel_ratings.vote_counts[index] for index in order], numerals.format_count),
        TableField(
            tr("Rating"),
            [expert.rating for expert in experts],
            numerals.format_measurement,
            help_text=tr("The weight of this expert's vote in the consensus."),
        ),
        build_value_field(
            tr("Suggested"),
            ratings,
            format_two_decimals,
            tr("The log odds of being right, less those of chance. The panel's mean is 1."),
        ),
        build_interval_field(ratings, format_two_decimals),
        build_sample_size_field(ratings),
        build_value_field(
            tr("Confirmed"),
            [estimate.accuracy for estimate in estimates],
            format_integer_percent,
            tr("Votes that meet the reference, or else the verdict of the other experts."),
        ),
        build_value_field(
            tr("Repeats"),
            [estimate.repeatability for estimate in estimates],
            format_integer_percent,
            tr("How often two trials of one sample get the same grade."),
        ),
    ]
    if (deviations := panel_ratings.replicate_deviations) is not None:
        help_text = tr("The standard deviation of an expert's scores for one sample, in points.")
        fields[-1] = TableField(tr("Replicate SD"), deviations[list(order)], format_two_decimals, help_text)
    if panel_ratings.strictness is not None:
        strictness = [panel_ratings.strictness[index] for index in order]
        help_text = tr("How much worse than the reference, or else the others' mean, they grade.")
        fields.append(build_value_field(tr("Strictness"), strictness, format_two_decimals, help_text))
    return fields
