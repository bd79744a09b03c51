"""Storage of feature search results in a project."""

import time

import msgspec

from gradestudio.core.i18n import tr
from gradestudio.methods.classifiers.registry import get_classifier_spec
from gradestudio.methods.classifiers.registry.settings import ChoiceSetting
from gradestudio.methods.selection.spec import METHOD_TITLES
from gradestudio.project import Attribute, Project, Snapshot
from gradestudio.project.records.training import SelectionConfig, SelectionRun, TrainingConfig
from gradestudio.project.storage.schema import make_corruption_error
from gradestudio.services.selection.search import SelectionResult

type SearchIdentity = tuple[object, ...]


def get_search_identity(config: TrainingConfig) -> SearchIdentity:
    """Return the identity of a search: its target, classifier, settings and method.

    A new search replaces the stored one with the same identity.
    """
    selection_config = config.selection_config or SelectionConfig()
    classifier_identity = config.model, config.weighted, msgspec.json.encode(config.settings, order="sorted")
    method_identity = selection_config.method, selection_config.costs is None
    return config.attribute, config.label_source, *classifier_identity, *method_identity


def format_search_title(config: TrainingConfig) -> str:
    selection_config = config.selection_config or SelectionConfig()
    method = METHOD_TITLES[selection_config.method]() if selection_config.costs is None else tr("Forward, by cost")
    parts = [method, get_classifier_spec(config.model).title()]
    for setting in get_classifier_spec(config.model).settings:
        if (value := config.settings.get(setting.name)) is not None:
            parts.append(
                setting.choices[value]() if isinstance(setting, ChoiceSetting) else f"{setting.label()}: {value}"
            )
    if not config.weighted:
        parts.append(tr("unweighted"))
    return " · ".join([*parts, tr("Reference")] if config.label_source == "reference" else parts)


def list_selection_runs(snapshot: Snapshot, attribute: Attribute) -> list[SelectionRun]:
    """Return the stored searches for `attribute`, in the order of their first creation."""
    runs = (run for run in snapshot.list_records(SelectionRun) if run.config.attribute == attribute.key)
    return sorted(runs, key=lambda run: run.key)


def save_selection_result(project: Project, result: SelectionResult) -> SelectionRun:
    """Store `result`, replacing any search with the same identity. It cannot be undone."""
    config, content = result.metadata.config, result.to_bytes()
    with project.begin_change(tr("Search for features"), undoable=False) as change:
        previous_runs = _find_runs(change.before, get_search_identity(config))
        run = SelectionRun(
            key=previous_runs[0].key if previous_runs else change.allocate_key(),
            config=config,
            time=time.time(),
            result_digest=change.add_blob(content),
        )
        for duplicate in previous_runs[1:]:
            change.remove_record(duplicate)
        change.put_record(run)
    return run


def delete_selection_runs(project: Project, identity: SearchIdentity) -> None:
    with project.begin_change(tr("Delete a search")) as change:
        for run in _find_runs(change.before, identity):
            change.remove_record(run)


def load_selection_result(project: Project, run: SelectionRun) -> SelectionResult:
    try:
        return SelectionResult.from_bytes(project.read_blob(run.result_digest))
    except (ValueError, TypeError, KeyError, msgspec.DecodeError) as error:
        raise make_corruption_error(project.path) from error


def _find_runs(snapshot: Snapshot, identity: SearchIdentity) -> list[SelectionRun]:
    return [run for run in snapshot.list_records(SelectionRun) if get_search_identity(run.config) == identity]
