"""Descriptions of stored files as JSON values, which do not depend on names in the code."""

import hashlib
import json
import pkgutil
from importlib import import_module

import msgspec
import numpy as np
import pandas as pd

import gradestudio.project
import gradestudio.services
from gradestudio import load_model
from gradestudio.methods import classifiers, domain
from gradestudio.methods.classifiers.core.serialization import Serializable
from gradestudio.project import Project, Record
from gradestudio.project.records.training import SelectionRun, TrainingRun
from gradestudio.services.rig.sorting.lots import list_lots, load_totals
from gradestudio.services.samples.export import build_sample_columns, build_vote_columns
from gradestudio.services.selection import storage
from gradestudio.services.training import runs


def list_record_types():
    for package in gradestudio.project, gradestudio.services:
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    return [record_type for record_type in Record.__subclasses__() if record_type.__module__.startswith("gradestudio")]


def list_component_kinds():
    for package in classifiers, domain:
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    classes = [Serializable]
    for component_class in classes:
        classes += component_class.__subclasses__()
    return [component_class.kind for component_class in classes if hasattr(component_class, "kind")]


def describe_project(path):
    with Project.open_file(path) as project:
        project.verify_integrity()
        snapshot = project.snapshot
        pictures = [
            hashlib.sha256(project.read_blob(digest)).hexdigest()[:8]
            for column in snapshot.list_columns("picture")
            for digest in snapshot.cells[column.key].drop_null().to_pylist()
        ]
        return _to_json_values(
            {
                "records": {
                    record_type.kind: snapshot.list_records(record_type) for record_type in list_record_types()
                },
                "samples": _to_column_lists(build_sample_columns(snapshot, snapshot.attributes[0])),
                "votes": _to_column_lists(build_vote_columns(snapshot, snapshot.base_attributes)),
                "pictures": pictures,
                "history": [step.description for step in project.read_history()],
                "steps": [snapshot.undo_text, snapshot.redo_text],
                "matrices": [
                    runs.load_evaluation(project, run).matrix.counts for run in snapshot.list_records(TrainingRun)
                ],
                "searches": [
                    storage.load_selection_result(project, record).get_feature_names(2)
                    for record in snapshot.list_records(SelectionRun)
                ],
                "lots": [load_totals(project, lot) for lot in list_lots(snapshot)],
            }
        )


def describe_models(directory):
    table = pd.read_csv(directory / "new.csv")
    predictions = {
        path.stem: load_model(path).grade(table).drop(columns="reason") for path in directory.glob("*.gmodel")
    }
    return _to_json_values({name: _to_column_lists(predictions[name]) for name in sorted(predictions)})


def _to_column_lists(columns):
    return {name: pd.Series(columns[name]).astype(object).tolist() for name in columns}


def _to_json_values(value):
    return json.loads(msgspec.json.encode(value, enc_hook=lambda item: np.asarray(item).tolist()))
