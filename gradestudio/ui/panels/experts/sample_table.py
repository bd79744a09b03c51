"""A table of samples with their consensus."""

from collections.abc import Sequence

import numpy as np

from gradestudio.core.arrays import Ints
from gradestudio.core.i18n import tr
from gradestudio.project import Attribute
from gradestudio.project.storage.cells import decode_names
from gradestudio.services.experts.sample_list import SampleListing
from gradestudio.services.formatting import format_integer_percent
from gradestudio.ui.widgets.sample_table import SampleTable, build_grade_field
from gradestudio.ui.widgets.table import TableField


class ConsensusSampleTable(SampleTable):
    def show_listing(self, listing: SampleListing, description: str, fields: Sequence[TableField]) -> None:
        self.show_rows(listing.keys, listing.ids, description, fields)


def build_attribute_grade_field(title: str, grades: Ints, attribute: Attribute) -> TableField:
    return build_grade_field(title, grades, attribute.grade_names, attribute.ordered)


def build_evidence_fields(listing: SampleListing) -> list[TableField]:
    """Return the columns for votes, confidence and, if there are any, ties."""
    help_text = tr("How strongly the votes back the grade. It is the sample's weight in training.")
    fields = [
        TableField(tr("Votes"), listing.vote_summaries, get_tooltip=lambda row: listing.vote_summaries[row].as_py()),
        TableField(tr("Confidence"), listing.confidence, format_integer_percent, help_text),
    ]
    if listing.is_tied.any():
        tie_labels = decode_names(listing.is_tied.astype(np.intp), ("", tr("tie")))
        help_text = tr("The votes back several grades equally. The worst, or the last on the scale, is taken.")
        fields.append(TableField(tr("Tie"), tie_labels, str, help_text))
    return fields
