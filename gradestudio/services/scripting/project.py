"""The project object of the Python API."""

import logging
import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, fields
from datetime import date
from pathlib import Path
from typing import Any, Self, cast, get_args

import pandas as pd
import pyarrow as pa

from gradestudio.core.errors import DataError, ProjectError, UserError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT
from gradestudio.project import Project
from gradestudio.project.operations.consensus import format_feature_leakage_warning
from gradestudio.project.records.consensus import ConsensusMethod, ConsensusRule
from gradestudio.project.records.training import DEFAULT_SEED, LabelSource
from gradestudio.project.scope import Scope
from gradestudio.services import importing
from gradestudio.services.comparison.batch import run_batch
from gradestudio.services.consensus.rules import get_adopted_rule
from gradestudio.services.limits.deployment import load_deployable_model
from gradestudio.services.models.model import Model
from gradestudio.services.models.validation_text import list_model_warnings
from gradestudio.services.rig.sorting.deployable import add_sorter_setups
from gradestudio.services.samples.export import build_consensus_columns
from gradestudio.services.scales.intensities import prepare_training_snapshot
from gradestudio.services.scripting import tables
from gradestudio.services.scripting.comparison import prepare_comparison
from gradestudio.services.scripting.configs import ConfigRequest
from gradestudio.services.scripting.imports import (
    ImportRequest,
    build_import_settings,
    describe_import,
    format_keyword_argument,
    suggest_import_options,
)
from gradestudio.services.scripting.training import TrainingRequest, train_requested_model
from gradestudio.services.training.runs import get_run, is_stale
from gradestudio.tables import ReadOptions, read_table
from gradestudio.tables.frames import read_frame
from gradestudio.tables.questions import AmbiguousTableError

type Names = str | Sequence[str]
"""One name, or several."""

_logger = logging.getLogger("gradestudio")


class ProjectHandle:
    """An open project, as returned by `gradestudio.open_project`.

    Each call reads the file's current state, and no lock is held between calls. In all methods, `attribute` is the name
    of an attribute, and is needed only if the project has several. Bad input raises a subclass of `UserError`.
    """

    def __init__(self, path: str | os.PathLike[str], *, create: bool = False) -> None:
        self.path = Path(path).absolute()
        if create and not self.path.exists():
            with Project.create_new(self.path):
                pass
        self._project: Project | None = Project.open_file(self.path)
        self._file_status = self.path.stat()

    def __repr__(self) -> str:
        return f"<{'open' if self._project else 'closed'} GradeStudio project {str(self.path)!r}>"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the file. Frames and models that were returned stay valid."""
        if self._project:
            self._project.close()
        self._project = None

    def list_attributes(self) -> list[str]:
        """Return the names of the attributes."""
        return [attribute.name for attribute in self._refresh_project().snapshot.attributes]

    def get_samples(self, attribute: str | None = None) -> pd.DataFrame:
        """Return one row per sample, as `export` writes it: ``id``, the features, ``grade``, groups and notes."""
        return _build_frame(tables.export_samples(self._refresh_project().snapshot, attribute))

    def get_votes(self, attribute: str | None = None) -> pd.DataFrame:
        """Return one row per vote, as `export --votes` writes it; by default for all attributes.

        ``grade`` is text. If an attribute has scores, ``score`` has them as numbers.
        """
        project = self._refresh_project()
        snapshot = project.snapshot
        frame = _build_frame(tables.export_votes(project, snapshot, attribute))
        frame["time"] = pd.to_datetime(frame["time"], format="ISO8601", utc=True)
        if (is_score := frame["attribute"].isin([item.name for item in snapshot.attributes if item.scores])).any():
            frame["score"] = pd.to_numeric(frame["grade"].where(is_score), errors="coerce").astype(float)
        return frame

    def get_consensus(
        self,
        attribute: str | None = None,
        *,
        method: ConsensusMethod | None = None,
        whole_panel: bool = False,
        use_features: bool = False,
    ) -> pd.DataFrame:
        """Return one row per sample: ``id``, ``grade``, ``confidence``, ``votes``, ``disputed`` and ``ruled``.

        By default this is the consensus that the project has adopted, from which models learn. `method`, `whole_panel`
        and `use_features` select another, like the options of the `consensus` command.
        """
        snapshot = self._refresh_project().snapshot
        record = snapshot.get_attribute_by_name(attribute)
        if method not in (None, *get_args(ConsensusMethod)):
            choices = ", ".join(get_args(ConsensusMethod))
            raise DataError(tr("The setting {name} must be one of: {choices}.", name="method", choices=choices))
        rule = get_adopted_rule(snapshot, record)
        if method or whole_panel or use_features:
            rule = ConsensusRule(method or rule.method, whole_panel, use_features)
        frame = _build_frame(build_consensus_columns(snapshot, record, rule))
        _report_messages([], [format_feature_leakage_warning()] if rule.use_features else [])
        return frame

    def get_runs(self) -> pd.DataFrame:
        """Return one row per run that the window has stored, with its ``id`` and its validation figures."""
        project = self._refresh_project()
        return _build_frame(tables.export_runs(project, project.snapshot))

    def import_table(self, source: pd.DataFrame | str | os.PathLike[str], **options: Any) -> dict[str, int]:
        """Import a DataFrame, a table file or a directory of spectra, as one step that the window can undo.

        Parameters
        ----------
        source : DataFrame or path-like
            A named index is imported as a column; an unnamed index of texts holds the ids.
        **options
            The options of the `import` command, with underscores for hyphens: ``grade="quality"``,
            ``votes=["Ann", "Bo"]``, ``order=["A", "B"]``, ``ratings={"Ann": 2}``, ``replace=True``.

        Returns
        -------
        dict
            The counts that the command prints.

        Warns
        -----
        UserWarning
            For each column or cell that is left out, and each feature that may give the grade away.
        """
        self._refresh_project()
        read_names = options.keys() & {item.name for item in fields(ReadOptions)}
        read_options = ReadOptions(**{name: options.pop(name) for name in read_names})
        request = ImportRequest.from_keywords(**options)
        is_frame = isinstance(source, pd.DataFrame)
        try:
            table = read_frame(source, read_options) if is_frame else read_table(Path(source), read_options)  # type: ignore[arg-type]
            settings = build_import_settings(table, request, self._refresh_project().snapshot)
            plan = importing.import_table(self.path, table, settings)
        except AmbiguousTableError as error:
            answers = (format_keyword_argument(error.question.option, value) for _, value in error.question.choices)
            error.add_note(tr("Add {options}.", options=tr(" or ").join(answers)))
            raise
        except UserError as error:
            if suggestion := suggest_import_options(error, format_keyword_argument):
                error.add_note(suggestion)
            raise
        findings = plan.findings
        caveats = [tr("Left out: {cell}", cell=typo) for typo in findings.typos]
        caveats += [*(column.reason for column in findings.excluded_columns), *findings.suspected_features.values()]
        caveats += filter(None, [findings.missing_code_notice])
        _report_messages(describe_import(plan, request, format_keyword_argument), caveats)
        return asdict(plan.summary)

    def train_model(
        self,
        model: str | None = None,
        *,
        attribute: str | None = None,
        run: int | None = None,
        features: Names | None = None,
        settings: Mapping[str, object] | None = None,
        preprocess: Names | None = None,
        limits: Mapping[str, float | str] | None = None,
        mix: Mapping[str, float | str] | None = None,
        truth: LabelSource | None = None,
        seed: int | None = None,
        domain_check: bool = True,
    ) -> Model:
        """Validate and train a model, as the `train` command does. The project is not modified.

        Parameters
        ----------
        model : str, optional
            The classifier's name; by default ``auto``, or that of `run`.
        run : int, optional
            The ``id`` of a run to repeat. The other arguments override its values.
        features : str or list of str, optional
            The features to learn from. The name of a spectrum or embedding stands for all its columns.
        settings : dict, optional
            The classifier's settings, such as ``{"trees": 300}`` or ``{"epsilon:mass": 4.5}``.
        preprocess : str or list of str, optional
            The preprocessing steps of spectra; by default the project's.
        limits, mix : dict, optional
            Shares such as ``0.1`` or ``"10%"``, by grade or by ``"GRADE:WORSE"``; by default the project's.
        truth : {"consensus", "reference"}, optional
        seed : int, optional
        domain_check : bool
            False makes a model that grades even implausible samples.

        Returns
        -------
        Model
            ``card.validation`` has its figures, and ``save(path)`` writes its file.

        Warns
        -----
        UserWarning
            If the model could not be validated, is no better than the baseline or misses a grade.
        """
        request = TrainingRequest(
            attribute=attribute,
            model=model,
            truth=truth,
            seed=seed,
            preprocessing=_list_names(preprocess),
            features=_list_names(features),
            settings=settings or {},
            run_id=run,
            limits=[f"{grade}={share}" for grade, share in (limits or {}).items()],
            mix=[f"{grade}={share}" for grade, share in (mix or {}).items()],
            checks_domain=domain_check,
        )
        trained_model, messages = train_requested_model(self._refresh_project().snapshot, request)
        card = trained_model.card
        _report_messages(messages, list_model_warnings(card) if card.validation else messages)
        return trained_model

    def load_model(self, run: int) -> Model:
        """Return the stored model of the run with the id `run`, with the project's limits, as the window saves it."""
        project = self._refresh_project()
        snapshot = project.snapshot
        if not (record := get_run(snapshot, run)).model:
            raise DataError(tr("This run was only tested, so it has no model."))
        model = add_sorter_setups(load_deployable_model(project, snapshot, record), snapshot)
        if is_stale(snapshot, record):
            _report_messages([], [tr("The data have changed since this run was trained.")])
        return model

    def compare_models(
        self,
        models: Names | None = None,
        *,
        attribute: str | None = None,
        features: Names | None = None,
        preprocess: Names | None = None,
        folds: int = 5,
        repeats: int = 1,
        lots: str | None = None,
        truth: LabelSource | None = None,
        seed: int = DEFAULT_SEED,
    ) -> pd.DataFrame:
        """Cross-validate the classifiers `models` on the same folds, and return the table of the `compare` command.

        `lots` names a column whose equal values share a fold; the other arguments are those of `train_model`. A
        classifier that fails has a warning instead of a row. The project is not modified.
        """
        snapshot, messages = prepare_training_snapshot(self._refresh_project().snapshot, attribute)
        request = ConfigRequest(
            attribute=attribute,
            truth=truth,
            seed=seed,
            preprocessing=_list_names(preprocess),
            features=_list_names(features),
        )
        runner, configs = prepare_comparison(snapshot, request, _list_names(models), folds, repeats, lots)
        result = run_batch(runner, configs, DEFAULT_CONTEXT)
        if not result.columns:
            raise DataError(" ".join(result.failures))
        _report_messages([*messages, *result.notes, result.headline], result.failures)
        return pd.DataFrame(result.columns)

    def write_report(
        self,
        path: str | os.PathLike[str],
        sections: Names | None = None,
        *,
        attribute: str | None = None,
        run: int | None = None,
        models: Names | None = None,
        seed: int = DEFAULT_SEED,
        rounds: Names | None = None,
        since: date | None = None,
        until: date | None = None,
        replace: bool = False,
    ) -> Path:
        """Write a .pdf or .html report, as the `report` command does, and return its path.

        Parameters
        ----------
        sections : str or list of str, optional
            The names that ``--section`` takes; by default, the work that the project has stored.
        run : int, optional
            The ``id`` of the run whose matrix, limits and diagnostics are reported.
        models : str or list of str, optional
            Classifiers to cross-validate for the report with `seed`, instead of using stored runs.
        rounds, since, until : optional
            The votes that the sections on the panel use.
        replace : bool
            Whether to replace an existing file.
        """
        from gradestudio.services.reports.request import ReportRequest, SectionName
        from gradestudio.services.reports.writer import write_report
        from gradestudio.services.scripting.reports import render_in_subprocess

        if (section_names := _list_names(sections)) == []:
            raise DataError(tr("Select at least one section."))
        request = ReportRequest(
            attribute=attribute,
            seed=seed,
            scope=Scope(rounds=tuple(_list_names(rounds) or ()), since=since, until=until),
            sections=cast(tuple[SectionName, ...], tuple(section_names or ())),
            run_key=run,
            models=tuple(_list_names(models) or ()),
        )
        project, output_path = self._refresh_project(), Path(path).absolute()
        report = write_report(project, project.snapshot, request, output_path, render_in_subprocess, replace=replace)
        _report_messages(report.list_conclusions(), [])
        return output_path

    def _refresh_project(self) -> Project:
        """Return the project with other processes' changes, reopened if its file was replaced, as by a restore."""
        if self._project is None:
            raise ProjectError(tr("{file} is closed.", file=self.path.name))
        if not (self.path.exists() and os.path.samestat(self._file_status, self.path.stat())):
            self.close()
            self._project, self._file_status = Project.open_file(self.path), self.path.stat()
        self._project.reload_if_modified()
        return self._project


def _list_names(names: Names | None) -> list[str] | None:
    if names is None:
        return None
    return [names] if isinstance(names, str) else list(map(str, names))


def _build_frame(columns: Mapping[str, Any] | pa.Table) -> pd.DataFrame:
    """Return a writable frame that shares no memory with the snapshot."""
    frame: pd.DataFrame = pa.table(columns).to_pandas()
    return frame.copy()


def _report_messages(messages: Iterable[str], caveats: Sequence[str]) -> None:
    """Log `messages`, and issue a warning for each of `caveats` at the line that called the public method."""
    for message in messages:
        _logger.info("%s", message)
    for caveat in caveats:
        warnings.warn(caveat, stacklevel=3)
