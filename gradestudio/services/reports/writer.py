"""Assembly of a report's sections, and output to a file."""

import dataclasses
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from gradestudio.core.errors import DataError, UserError
from gradestudio.core.files import write_atomically
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.project import Attribute, Project, Snapshot
from gradestudio.project.scope import apply_scope
from gradestudio.rig.errors import RigError
from gradestudio.services.reports.agreement import build_agreement_section
from gradestudio.services.reports.availability import find_requested_attributes, get_section_statuses
from gradestudio.services.reports.calibration import build_calibration_section
from gradestudio.services.reports.comparison import build_comparison_section
from gradestudio.services.reports.descriptive import build_descriptive_section
from gradestudio.services.reports.lot import build_lot_section
from gradestudio.services.reports.model import Report, ReportSection
from gradestudio.services.reports.overview import build_overview_section
from gradestudio.services.reports.pictures import build_pictures_section
from gradestudio.services.reports.provenance import ReportProvenance, format_timestamp
from gradestudio.services.reports.qualification import build_qualification_sections
from gradestudio.services.reports.request import (
    VALIDATION_SECTIONS,
    ReportRequest,
    SectionName,
    SectionStatus,
    get_section_titles,
)
from gradestudio.services.reports.run_source import RunSource
from gradestudio.services.reports.selection import build_selection_section
from gradestudio.services.reports.spectra import build_spectra_section
from gradestudio.services.reports.subjects import find_requested_calibrations, find_requested_lots
from gradestudio.services.reports.thresholds import build_epsilon_section, build_stages_section
from gradestudio.services.reports.validation import build_validation_section

SUFFIXES = (".pdf", ".html")

type Renderer = Callable[[Report, str, TaskContext], bytes]
"""Returns the file content for a report and a suffix. It needs Qt, so the caller injects it."""
type _SectionTask = tuple[Sequence[SectionName], Callable[[TaskContext], ReportSection]]
"""The names of the sections that one part of a report holds, and the function that builds the part."""


def write_report(
    project: Project,
    snapshot: Snapshot,
    request: ReportRequest,
    path: Path,
    render: Renderer,
    context: TaskContext = DEFAULT_CONTEXT,
    *,
    replace: bool = True,
) -> Report:
    """Build the report, write it atomically to `path` and return it. `project` is not modified."""
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        raise UserError(tr("A report's name must end in .pdf or .html, not {file}.", file=path.name))
    with write_atomically(path, replace=replace) as temporary_path:  # first, to fail fast on a bad path
        report = build_report(project, snapshot, request, context.create_subtask(0, 0.8))
        context.report_progress(0.8, tr("Writing {file}", file=path.name))
        temporary_path.write_bytes(context.create_subtask(0.8, 1).run_task(partial(render, report, suffix)))
        context.raise_if_cancelled()
    return report


def build_report(
    project: Project, snapshot: Snapshot, request: ReportRequest, context: TaskContext = DEFAULT_CONTEXT
) -> Report:
    """Return the report for `request`.

    Raise `DataError` if one of `request.named_sections` has no data. Other omissions are listed in the overview.
    """
    provenance = ReportProvenance(project, snapshot, request.seed, request.scope)
    if "qualification" in request.named_sections:
        if len(request.named_sections) > 1 or request.attribute is not None:
            raise DataError(tr("A personal report covers all attributes, and cannot be combined with another kind."))
        personal_sections = [
            dataclasses.replace(section, is_standalone=True) for section in build_qualification_sections(provenance)
        ]
        return Report(project.path.stem, format_timestamp(time.time()), personal_sections)
    apply_scope(snapshot, request.scope)  # an invalid scope is an error, not an omitted section
    attributes = find_requested_attributes(snapshot, request)
    request = _add_descriptive_kind(request, attributes)
    all_statuses, titles = get_section_statuses(snapshot, request), get_section_titles()
    omissions: list[tuple[SectionName, str]] = []
    statuses = {}
    for name in request.selected_sections:
        status, is_named = all_statuses[name], name in request.named_sections
        if status.state == "ready" or (is_named and status.state == "on_request"):
            statuses[name] = status
        elif is_named or (name == "comparison" and request.models):
            raise DataError(f"{titles[name]}: {status.note}")
    tasks = list(_iter_section_tasks(provenance, request, statuses, all_statuses))
    if "lot" in statuses and (omitted_lots_note := find_requested_lots(snapshot, request)[1]):
        omissions.append(("lot", omitted_lots_note))
    sections, written_names = [], set[SectionName]()
    for index, (names, build_section) in enumerate(tasks):
        try:
            sections.append(build_section(context.create_subtask(index / len(tasks), (index + 1) / len(tasks))))
            written_names.update(names)
        except (DataError, RigError) as error:
            omissions += [(name, str(error)) for name in names]
    required_names = request.named_sections | ({"comparison"} if request.models else set())
    empty_names = (required_names & statuses.keys()) - written_names
    if empty_names and not (request.allows_omissions and sections):
        raise DataError(" ".join(dict.fromkeys(reason for name, reason in omissions if name in empty_names)))
    if len(sections) != 1 or omissions:
        reasons = [f"{titles[name]}: {reason}" for name, reason in dict.fromkeys(omissions)]
        sections.insert(0, build_overview_section(provenance, attributes, sections, reasons))
    return Report(project.path.stem, format_timestamp(time.time()), sections)


def _add_descriptive_kind(request: ReportRequest, attributes: Sequence[Attribute]) -> ReportRequest:
    """Return `request` with the descriptive analysis if it asks for the agreement on an intensity."""
    is_intensity = [attribute.is_intensity for attribute in attributes]
    if not ("agreement" in request.kinds and any(is_intensity)):
        return request
    kinds = (kind for kind in request.kinds if kind != "agreement" or not all(is_intensity))
    return dataclasses.replace(request, kinds=("descriptive", *kinds))


def _iter_section_tasks(
    provenance: ReportProvenance,
    request: ReportRequest,
    statuses: Mapping[SectionName, SectionStatus],
    all_statuses: Mapping[SectionName, SectionStatus],
) -> Iterator[_SectionTask]:
    """Yield the parts that hold the sections in `statuses`, in the report's order."""
    snapshot = provenance.snapshot
    calibrations, lots = find_requested_calibrations(snapshot, request), find_requested_lots(snapshot, request)[0]

    def list_names(attribute: Attribute, *names: SectionName) -> list[SectionName]:
        return [name for name in names if name in statuses and attribute in statuses[name].attributes]

    if "descriptive" in statuses:
        yield ["descriptive"], partial(build_descriptive_section, provenance, request.attribute)
    for attribute in snapshot.attributes:
        source = RunSource(provenance, request, attribute, attribute in all_statuses["comparison"].attributes)
        has_run, validation_names = (
            attribute in all_statuses["matrix"].attributes,
            list_names(attribute, *VALIDATION_SECTIONS),
        )
        tasks: list[_SectionTask] = [
            (["agreement"], partial(build_agreement_section, provenance, attribute)),
            (["thresholds"], partial(build_epsilon_section, provenance, attribute)),
            (["stages"], partial(build_stages_section, provenance, attribute)),
            (["features"], partial(build_selection_section, provenance, attribute)),
            (["comparison"], partial(build_comparison_section, source)),
            (validation_names, partial(build_validation_section, source, validation_names)),
            (["spectra"], partial(build_spectra_section, source)),
            (["pictures"], partial(build_pictures_section, source, has_run)),
        ]
        yield from (task for task in tasks if list_names(attribute, *task[0]))
    for calibration in calibrations if "calibration" in statuses else ():
        yield ["calibration"], partial(build_calibration_section, provenance, calibration)
    for lot in lots if "lot" in statuses else ():
        yield ["lot"], partial(build_lot_section, provenance, lot)
