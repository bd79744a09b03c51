"""The report blocks that list the regrades and rulings, which the blind statistics exclude."""

from collections.abc import Sequence
from datetime import datetime

from gradestudio.core.i18n import tr
from gradestudio.project import Attribute, Snapshot
from gradestudio.services.consensus.labels import find_active_rulings
from gradestudio.services.consensus.revisions import format_logged_vote, list_revisions
from gradestudio.services.formatting import TableField
from gradestudio.services.reports.model import HeadingBlock, ReportBlock, TextBlock, build_table_blocks


def build_revision_blocks(snapshot: Snapshot, attributes: Sequence[Attribute]) -> list[ReportBlock]:
    """Return a table of the revised votes and one of the rulings on samples, or [] if there are none."""
    sources = [source for attribute in attributes for source in _list_base_attributes(snapshot, attribute)]
    experts = snapshot.experts
    vote_rows = [
        (
            attribute.name,
            snapshot.ids[revision.sample_row].as_py(),
            experts[revision.expert_index].name,
            str(revision.trial),
            format_logged_vote(snapshot, attribute, revision.blind_row),
            format_logged_vote(snapshot, attribute, revision.log_row),
            revision.description,
            _format_day(snapshot.vote_log["time"][revision.log_row]),
        )
        for attribute in dict.fromkeys(sources)
        for revision in list_revisions(snapshot, attribute)
    ]
    sample_rows = [
        (attribute.name, snapshot.ids[row].as_py(), attribute.grade_names[grade], r.who, r.why, _format_day(r.time))
        for attribute in attributes
        for r, row, grade in zip(*find_active_rulings(snapshot, attribute), strict=True)
    ]
    if not (vote_rows or sample_rows):
        return []
    blocks: list[ReportBlock] = [
        HeadingBlock(tr("Regrades and rulings")),
        TextBlock(tr("These count for the consensus. The figures on the experts rest on the blind votes alone.")),
    ]
    vote_titles = [tr("Expert"), tr("Trial"), tr("Blind vote"), tr("Now"), tr("Origin")]
    for titles, rows in (vote_titles, vote_rows), ([tr("Ruling"), tr("Who"), tr("Why")], sample_rows):
        if rows:
            columns = zip([tr("Attribute"), tr("Sample"), *titles, tr("Date")], zip(*rows, strict=True), strict=True)
            fields = [TableField(title, values) for title, values in columns]
            blocks += build_table_blocks(fields if len(sources) > 1 else fields[1:])
    return blocks


def _list_base_attributes(snapshot: Snapshot, attribute: Attribute) -> list[Attribute]:
    sources = snapshot.get_source_attributes(attribute)
    return [base for source in sources for base in _list_base_attributes(snapshot, source)] or [attribute]


def _format_day(seconds: float) -> str:
    return datetime.fromtimestamp(seconds).date().isoformat()
