"""Planning of the experts, attributes, votes and references that an import writes."""

from copy import replace
from dataclasses import dataclass

import numpy as np

from gradestudio.core.arrays import Floats
from gradestudio.core.errors import TableError
from gradestudio.core.i18n import tr
from gradestudio.project import Attribute, Expert, Snapshot
from gradestudio.project.operations.experts import validate_rating
from gradestudio.services.importing.answer_encoding import AnswerEncoding
from gradestudio.services.importing.answer_labels import read_answer_labels
from gradestudio.services.importing.findings import ImportFindings, ValueDifference
from gradestudio.services.importing.grade_scales import (
    NEW_KEY,
    exclude_cannot_judge,
    plan_scale,
    resolve_attribute,
    resolve_attribute_name,
)
from gradestudio.services.importing.laboratory import (
    are_laboratory_values,
    confirm_plausible_values,
    convert_to_sample_labels,
)
from gradestudio.services.importing.leakage import LeakageTarget
from gradestudio.services.importing.roles import ColumnRole, ImportSettings
from gradestudio.services.importing.samples import InconsistentSampleError, TableSamples
from gradestudio.services.importing.score_scales import (
    apply_import_edges,
    compute_sample_totals,
    confirm_typical_intensities,
    find_total_column,
    get_explicit_range,
    is_score_attribute,
    parse_reference_scores,
    plan_score_scale,
    resolve_intensity_option,
    select_cut_attribute,
)
from gradestudio.services.importing.typos import UnresolvedTyposError, filter_outlier_grades, find_typos, parse_scores
from gradestudio.services.importing.vote_details import VoteDetails, read_panel_members, read_vote_details
from gradestudio.services.importing.vote_reader import (
    TableVotes,
    list_used_names,
    read_table_votes,
    reduce_labels_to_samples,
)
from gradestudio.services.importing.votes import (
    PlannedReference,
    PlannedVotes,
    index_experts_by_name,
    plan_reference,
    plan_votes,
)
from gradestudio.tables import Labels, TableColumn, normalize_label
from gradestudio.tables.text import format_name_list, quote_text


@dataclass(frozen=True, eq=False)
class PlannedAttribute:
    encoding: AnswerEncoding
    votes: PlannedVotes | None
    reference: PlannedReference | None

    @property
    def attribute(self) -> Attribute:
        return self.encoding.attribute


@dataclass(frozen=True, eq=False)
class PlannedTotal:
    """A new derived attribute that is the sum of the table's other score columns."""

    name: str
    summand_names: list[str]
    sample_totals: Floats
    """The mean total of each sample, from which the grade edges are derived."""
    edges: tuple[float, ...] = ()
    """If not empty, these replace the derived edges."""


@dataclass(frozen=True, eq=False)
class PlannedGrading:
    experts: list[Expert]
    """The project's experts in their stored order, followed by the new ones."""
    attributes: list[PlannedAttribute]
    leakage_targets: list[LeakageTarget]
    """All grades in the table, including those that are already stored."""
    total: PlannedTotal | None
    details: VoteDetails


def plan_grading(
    samples: TableSamples, settings: ImportSettings, snapshot: Snapshot, findings: ImportFindings
) -> PlannedGrading:
    """Return the experts and attributes to write, and record conflicts and typos in `findings`."""
    table = samples.table
    default_name = resolve_attribute_name(table, settings, snapshot)
    answers = read_answer_labels(table, settings, snapshot, findings.notices)
    details = read_vote_details(table, settings)
    expert_labels, panels_by_expert = read_panel_members(table, settings, snapshot)
    votes_by_attribute = read_table_votes(samples, settings, default_name, {**answers, **expert_labels})
    total_name = find_total_column(table, settings, snapshot, answers)
    votes_by_attribute.pop(total_name or "", None)
    settings = resolve_intensity_option(table, settings, snapshot, len(votes_by_attribute), total_name is not None)
    if settings.scoring.is_intensity:
        votes_by_attribute = confirm_typical_intensities(votes_by_attribute)
    reference_column = settings.find_column(table, ColumnRole.REFERENCE)
    if votes_by_attribute and not settings.attribute:
        if reference_column and len(votes_by_attribute) > 1:
            names = format_name_list(list(votes_by_attribute))
            raise TableError(tr("Say which attribute the reference is for: {names}.", names=names))
        default_name = next(iter(votes_by_attribute))
    attribute_names = {normalize_label(name): name for name in votes_by_attribute}
    if reference_column or settings.order:
        attribute_names.setdefault(normalize_label(default_name), default_name)
    for name in settings.scoring.range_specs:
        if name and name != total_name and normalize_label(name) not in attribute_names:
            raise TableError(tr("The table holds no grade for {attribute}.", attribute=quote_text(name)))

    cut_name = select_cut_attribute(list(attribute_names.values()), total_name, settings)
    pending_attributes, laboratory_names = [], set()
    for key, name in attribute_names.items():
        is_default = key == normalize_label(default_name)
        column = reference_column if is_default else None
        reference_labels = _read_reference_labels(samples, column, answers[column.name]) if column else None
        scale_settings = settings if is_default or not settings.attribute else replace(settings, order=None)
        old_attribute = resolve_attribute(snapshot, name)
        table_votes, header = votes_by_attribute.get(name), column.name if column else ""
        if table_votes and are_laboratory_values(old_attribute, table, settings, snapshot):
            laboratory_names.add(name)
            table_votes = confirm_plausible_values(old_attribute, table_votes)
        encoding, table_votes = _plan_answer_encoding(
            old_attribute, samples, table_votes, reference_labels, scale_settings, snapshot, findings
        )
        if name == cut_name:
            encoding = replace(encoding, attribute=apply_import_edges(encoding.attribute, settings, snapshot, findings))
        if table_votes:
            votes_by_attribute[name] = table_votes
        if table_votes and name in laboratory_names:
            reference_labels = convert_to_sample_labels(table_votes, len(samples))
            header, table_votes = table_votes.columns.names[0], None
        pending_attributes.append((encoding, table_votes, reference_labels, header))
    if findings.typos and not settings.scoring.skip_typos:
        raise UnresolvedTyposError(findings.typos)

    vote_sets = [votes for name, votes in votes_by_attribute.items() if name not in laboratory_names]
    experts = _plan_experts(vote_sets, settings, snapshot, findings)
    panels_by_key = {normalize_label(name): panel for name, panel in panels_by_expert.items() if panel}
    experts = [
        replace(expert, panel=panels_by_key.get(normalize_label(expert.name), expert.panel)) for expert in experts
    ]
    trial_rounds = None if settings.find_column(table, ColumnRole.TRIAL) else details.rounds
    planned_attributes, leakage_targets = [], []
    for encoding, table_votes, reference_labels, header in pending_attributes:
        votes = reference = None
        if table_votes:
            codes = encoding.encode_names(table_votes.grades.names)[table_votes.grades.codes]
            leakage_targets += encoding.build_leakage_targets(table_votes.sample_indices, codes)
            votes = plan_votes(samples, table_votes, codes, encoding, experts, snapshot, findings, trial_rounds)
        if reference_labels:
            codes = encoding.encode_names(reference_labels.names)[reference_labels.codes]
            leakage_targets += encoding.build_leakage_targets(np.arange(len(samples)), codes)
            reference = plan_reference(header, samples, codes, encoding, snapshot, findings)
        planned_attributes.append(PlannedAttribute(encoding, votes, reference))
    total = _plan_total(total_name, samples, votes_by_attribute, settings, snapshot, findings)
    if cut_name is not None and cut_name == total_name:
        if total is None:
            raise TableError(tr("Move the edges of the total {name} under Scale.", name=quote_text(cut_name)))
        total = replace(total, edges=settings.scoring.edges)
    return PlannedGrading(experts, planned_attributes, leakage_targets, total, details)


def _plan_answer_encoding(
    old_attribute: Attribute,
    samples: TableSamples,
    table_votes: TableVotes | None,
    reference_labels: Labels | None,
    settings: ImportSettings,
    snapshot: Snapshot,
    findings: ImportFindings,
) -> tuple[AnswerEncoding, TableVotes | None]:
    """Return the attribute's answer encoding, and `table_votes` without the suspected typos."""
    if old_attribute.is_derived:
        raise TableError(tr("“{name}” follows from other attributes. Grade those.", name=old_attribute.name))
    if is_score_attribute(old_attribute, table_votes, samples.table, settings):
        if table_votes:
            explicit_range = get_explicit_range(old_attribute, settings)
            typo_result = find_typos(
                samples, table_votes, explicit_range or old_attribute.scores, is_range_strict=explicit_range is not None
            )
            findings.typos += typo_result.typos
            table_votes = table_votes.filter_votes(~typo_result.mask)
        references = parse_reference_scores(reference_labels) if reference_labels else np.empty(0)
        return plan_score_scale(old_attribute, table_votes, references, settings, snapshot), table_votes
    if table_votes and not np.isnan(parse_scores(exclude_cannot_judge(list_used_names(table_votes.grades)))).any():
        table_votes = filter_outlier_grades(samples, table_votes, old_attribute, settings.order, findings)
    label_sets = (table_votes and table_votes.grades, reference_labels)
    names = [name for labels in label_sets if labels for name in list_used_names(labels)]
    expert_count = len(list_used_names(table_votes.experts)) if table_votes else 0
    return AnswerEncoding(plan_scale(old_attribute, names, settings.order, expert_count, findings)), table_votes


def _plan_total(
    name: str | None,
    samples: TableSamples,
    votes_by_attribute: dict[str, TableVotes],
    settings: ImportSettings,
    snapshot: Snapshot,
    findings: ImportFindings,
) -> PlannedTotal | None:
    if name is None or resolve_attribute(snapshot, name).key != NEW_KEY:
        return None
    notice = tr("{column} is the sum of the other scores, and will follow them.", column=quote_text(name))
    findings.notices.append(notice)
    summands = [column.name for column in settings.list_columns(samples.table, ColumnRole.SCORE) if column.name != name]
    sample_totals = compute_sample_totals(samples, [votes_by_attribute[summand] for summand in summands])
    return PlannedTotal(name, summands, sample_totals)


def _plan_experts(
    vote_sets: list[TableVotes], settings: ImportSettings, snapshot: Snapshot, findings: ImportFindings
) -> list[Expert]:
    experts = list(snapshot.experts)
    index_by_key = index_experts_by_name(experts)
    for name in (name for votes in vote_sets for name in list_used_names(votes.experts)):
        if index_by_key.setdefault(normalize_label(name), len(experts)) == len(experts):
            experts.append(Expert(key=NEW_KEY, name=name))
    for name, rating in settings.ratings.items():
        if (expert_index := index_by_key.get(normalize_label(name))) is None:
            raise TableError(
                tr(
                    "There is no expert {expert} to rate. The experts are: {names}.",
                    expert=quote_text(name),
                    names=format_name_list([expert.name for expert in experts]) or tr("none"),
                )
            )
        old_expert = experts[expert_index]
        experts[expert_index] = replace(old_expert, rating=validate_rating(name, rating))
        if old_expert.key != NEW_KEY and old_expert.rating != rating:
            subject = tr("The rating of {expert}", expert=quote_text(old_expert.name))
            findings.add_difference(ValueDifference(subject, f"{old_expert.rating:.15g}", f"{rating:.15g}"))
    return experts


def _read_reference_labels(samples: TableSamples, column: TableColumn, labels: Labels) -> Labels:
    try:
        return reduce_labels_to_samples(samples, column, labels)
    except InconsistentSampleError as error:
        raise TableError(tr("{where} A sample has only one reference grade.", where=error.location)) from error
