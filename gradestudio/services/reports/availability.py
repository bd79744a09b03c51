"""Which sections a project can supply, and why not the others. This only looks records up."""

from collections.abc import Callable, Sequence

import numpy as np

from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.project import Attribute, Snapshot
from gradestudio.project.vote_history import get_blind_votes
from gradestudio.services.blocks import list_spectra
from gradestudio.services.limits.requirements import get_requirements
from gradestudio.services.reports.comparison_source import list_saved_comparison_runs
from gradestudio.services.reports.request import ReportRequest, SectionName, SectionStatus
from gradestudio.services.reports.run_source import list_reportable_runs
from gradestudio.services.reports.subjects import describe_missing_data
from gradestudio.services.reports.thresholds import find_current_epsilon_run
from gradestudio.services.rig.calibration_records import DeviceCalibration
from gradestudio.services.rig.sorting.lots import list_lots
from gradestudio.services.selection.storage import list_selection_runs
from gradestudio.services.sensory.analysis import has_sensory_profile, list_descriptors
from gradestudio.services.thresholds.edits import get_tuning
from gradestudio.services.thresholds.results import find_threshold_run
from gradestudio.services.training.runs import get_run


def find_requested_attributes(snapshot: Snapshot, request: ReportRequest) -> Sequence[Attribute]:
    """Return the attribute of the requested run, or the named attribute, or else all."""
    attributes = (
        snapshot.attributes if request.attribute is None else [snapshot.get_attribute_by_name(request.attribute)]
    )
    if request.run_key is None:
        return attributes
    run = get_run(snapshot, request.run_key)
    if not (attributes := [attribute for attribute in attributes if attribute.key == run.config.attribute]):
        raise DataError(tr("Run {id} predicts another attribute.", id=run.key))
    return attributes


def get_section_statuses(snapshot: Snapshot, request: ReportRequest) -> dict[SectionName, SectionStatus]:
    """Return the status of each section in `SECTION_NAMES`, for the attributes of `request`."""
    attributes = find_requested_attributes(snapshot, request)
    descriptors = list_descriptors(snapshot, attributes)
    statuses = _get_panel_statuses(snapshot, request, attributes, descriptors)
    learning_statuses = _get_learning_statuses(snapshot, request, attributes, descriptors)
    if not (attributes and snapshot.features):
        reason = tr("This needs samples with measurements and grades.")
        learning_statuses = dict.fromkeys(learning_statuses, SectionStatus("unavailable", reason))
    statuses |= learning_statuses
    # Every attribute would repeat the same pictures, so by default only the trained ones, or the first, get them.
    graded_attributes = [attribute for attribute in attributes if not attribute.is_intensity]
    trained_attributes = [item for item in graded_attributes if item in statuses["matrix"].attributes]
    statuses["pictures"] = _choose_status(
        trained_attributes or graded_attributes[:1], describe_missing_data("pictures")
    )
    if not snapshot.list_columns("picture"):
        statuses["pictures"] = SectionStatus("unavailable", tr("The project has no pictures."))
    records: dict[SectionName, Sequence[object]] = {
        "calibration": snapshot.list_records(DeviceCalibration),
        "lot": list_lots(snapshot),
    }
    for name, items in records.items():
        statuses[name] = SectionStatus("ready") if items else SectionStatus("unavailable", describe_missing_data(name))
    return statuses


def _choose_status(ready: Sequence[Attribute], note: str, on_request: Sequence[Attribute] = ()) -> SectionStatus:
    """Return the status of a section that is stored for the attributes `ready`, and computable for `on_request`."""
    if ready:
        return SectionStatus("ready", "", ready)
    return SectionStatus("on_request" if on_request else "unavailable", note, on_request)


def _get_panel_statuses(
    snapshot: Snapshot, request: ReportRequest, attributes: Sequence[Attribute], descriptors: Sequence[Attribute]
) -> dict[SectionName, SectionStatus]:
    scored = [attribute for attribute in attributes if attribute.scores and len(snapshot.experts) > 1]
    note = tr("By default, the panel agreement covers this score.") if scored else describe_missing_data("descriptive")
    descriptive = _choose_status(attributes if has_sensory_profile(snapshot, attributes) else (), note, scored)
    voted = [item for item in attributes if not item.is_intensity and _has_comparable_votes(snapshot, item)]
    studied = voted if "agreement" in request.kinds else [item for item in voted if item not in descriptors]
    note = tr("This needs votes of two experts, or repeated votes, or votes and a reference.")
    if descriptors:
        note = tr("The descriptive analysis covers the panel's scores.")
    return {"descriptive": descriptive, "agreement": _choose_status(studied, note, voted)}


def _has_comparable_votes(snapshot: Snapshot, attribute: Attribute) -> bool:
    """Return whether `attribute` has blind votes, and a second expert, a second trial or a reference."""
    if not len(votes := get_blind_votes(snapshot, attribute)):
        return False
    return bool(np.ptp(votes.experts) or np.ptp(votes.trials) or (snapshot.get_reference_grades(attribute) >= 0).any())


def _get_learning_statuses(
    snapshot: Snapshot, request: ReportRequest, attributes: Sequence[Attribute], descriptors: Sequence[Attribute]
) -> dict[SectionName, SectionStatus]:
    targets = [attribute for attribute in attributes if attribute not in descriptors] or attributes

    def select_attributes(predicate: Callable[[Attribute], object]) -> list[Attribute]:
        return list(filter(predicate, attributes))

    def has_epsilon(attribute: Attribute) -> bool:
        tuning = get_tuning(snapshot, attribute)  # Without `tune`, the values follow from it without a search.
        return bool(find_current_epsilon_run(snapshot, attribute) or (tuning.key and not tuning.tune))

    compared = targets if request.models else select_attributes(lambda item: list_saved_comparison_runs(snapshot, item))
    comparison = _choose_status(
        compared, tr("Not run in Compare. Selecting it cross-validates a few fast classifiers."), targets
    )
    requested_targets = comparison.attributes if request.models or "comparison" in request.named_sections else ()
    trained = select_attributes(
        lambda item: item in requested_targets or request.run_key is not None or list_reportable_runs(snapshot, item)
    )
    validation = _choose_status(trained, tr("No classifier has been trained or compared."))
    limited = [attribute for attribute in trained if get_requirements(snapshot, attribute).affects_predictions]
    return {
        "thresholds": _choose_status(
            select_attributes(has_epsilon), tr("Nothing is stored from Thresholds. Selecting it computes ε."), targets
        ),
        "stages": _choose_status(
            select_attributes(lambda item: find_threshold_run(snapshot, item, is_stages=True)),
            tr("Not run in Thresholds. Selecting it runs both stages."),
            targets,
        ),
        "features": _choose_status(
            select_attributes(lambda item: list_selection_runs(snapshot, item)),
            tr("No search has been run in Features."),
        ),
        "comparison": comparison,
        "matrix": validation,
        "pairwise": validation,
        "limits": _choose_status(limited, validation.note or tr("No limit has been set in Matrix.")),
        "spectra": validation if list_spectra(snapshot) else _choose_status((), tr("The project has no spectra.")),
    }
