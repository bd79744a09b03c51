"""A project's samples, votes and runs as columns, selected by attribute name."""

from typing import Any

import pyarrow as pa

from gradestudio.project import Project, Snapshot
from gradestudio.services.rounds.vote_export import build_vote_export
from gradestudio.services.samples.export import build_sample_columns

_RUN_SCHEMA = pa.schema(
    {
        "id": pa.int64(),
        "attribute": pa.string(),
        "model": pa.string(),
        "title": pa.string(),
        "validation": pa.string(),
        "time": pa.timestamp("s", "UTC"),
        **dict.fromkeys(("accuracy", "low", "high", "balanced_accuracy", "kappa", "rmse"), pa.float64()),
        "samples": pa.int64(),
        **dict.fromkeys(("stale", "tuned_by_hand", "has_model"), pa.bool_()),
    }
)


def export_samples(snapshot: Snapshot, attribute_name: str | None) -> dict[str, Any]:
    has_attribute = snapshot.attributes or attribute_name
    return build_sample_columns(snapshot, snapshot.get_attribute_by_name(attribute_name) if has_attribute else None)


def export_votes(project: Project, snapshot: Snapshot, attribute_name: str | None) -> dict[str, Any]:
    """Return the votes on the attribute `attribute_name`, or on all attributes if it is None."""
    is_all = snapshot.attributes and attribute_name is None
    attributes = snapshot.base_attributes if is_all else (snapshot.get_attribute_by_name(attribute_name),)
    return build_vote_export(project, snapshot, attributes)


def export_runs(project: Project, snapshot: Snapshot) -> pa.Table:
    """Return one row for each stored run, by attribute and newest first."""
    # Deferred, so that the `export` command does not import the classifiers.
    from gradestudio.services.comparison.metrics import compute_ranking_metrics
    from gradestudio.services.training import runs

    rows = []
    for attribute in snapshot.attributes:
        for run in runs.list_runs(snapshot, attribute):
            evaluation = runs.load_evaluation(project, run, probabilities=False)
            metrics = compute_ranking_metrics(evaluation)
            rows.append(
                {
                    "id": run.key,
                    "attribute": attribute.name,
                    "model": run.config.model,
                    "title": runs.format_config_title(run.config),
                    "validation": runs.format_validation_name(run.validation_config),
                    "time": int(run.time),
                    "accuracy": float(metrics["accuracy"].value),
                    "low": float(metrics["accuracy"].low),
                    "high": float(metrics["accuracy"].high),
                    "balanced_accuracy": float(metrics["balanced_accuracy"].value),
                    "kappa": float(evaluation.matrix.compute_metrics().kappa.value),
                    "rmse": evaluation.rmse,
                    "samples": len(evaluation.keys),
                    "stale": runs.is_stale(snapshot, run),
                    "tuned_by_hand": runs.is_manually_tuned(run.config),
                    "has_model": bool(run.model),
                }
            )
    return pa.Table.from_pylist(rows, _RUN_SCHEMA)
