"""The report part with a run's spectral diagnostics, as in the Diagnostics view."""

from functools import partial

import numpy as np

from gradestudio.core import numerals
from gradestudio.core.arrays import Floats
from gradestudio.core.errors import DataError
from gradestudio.core.grade_colours import NO_GRADE_COLOUR, list_grade_colours
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.spectra.steps import describe_steps
from gradestudio.project import Attribute
from gradestudio.services.blocks import format_block_title
from gradestudio.services.diagnostics.samples import SampleDiagnostics, SpectralStatistics, diagnose_samples
from gradestudio.services.diagnostics.spectrum import (
    PlsDiagnostics,
    RunSpectrum,
    diagnose_pls,
    load_model_weights,
    load_run_spectrum,
)
from gradestudio.services.formatting import TableField
from gradestudio.services.reports.model import (
    ChartTrace,
    HeadingBlock,
    KeyValueBlock,
    LineChart,
    ReportBlock,
    ReportSection,
    TextBlock,
    build_note_blocks,
    build_table_blocks,
)
from gradestudio.services.reports.run_source import RunSource

_MAX_LISTED_SAMPLES = 10
_format_value = partial(numerals.format_measurement, digits=4)


def build_spectra_section(source: RunSource, context: TaskContext) -> ReportSection:
    provenance, reported_run = source.provenance, source.load_run(context.create_subtask(0, 0.5))
    snapshot, run = provenance.snapshot, reported_run.run
    model_weights = load_model_weights(snapshot, run, context.create_subtask(0.5, 0.7))
    context.report_progress(0.7, tr("Diagnostics"))
    spectrum = load_run_spectrum(snapshot, run.config, model_weights)
    if spectrum is None:
        raise DataError(tr("“{model}” did not learn from a spectrum.", model=reported_run.title))
    samples = diagnose_samples(snapshot, run.config, reported_run.evaluation, spectrum, context)
    pls = diagnose_pls(spectrum, context.create_subtask(0.8, 1))
    assert samples.spectral, "diagnose_samples returned no statistics for a spectrum"
    blocks = [
        *_build_preprocessing_blocks(spectrum),
        *(_build_prediction_blocks(samples) if samples.metrics else []),
        *_build_pls_blocks(spectrum, pls),
        *_build_outlier_blocks(samples, samples.spectral),
        *provenance.build_reproduction_blocks(reported_run.list_facts(), "--section", "spectra", *reported_run.options),
    ]
    fit_text = samples.describe_fit() if samples.metrics else pls.describe_components()
    conclusion = f"{fit_text} {samples.describe_outliers()}"
    stamps = reported_run.list_stamps(provenance)
    return ReportSection(tr("Spectral diagnostics"), source.attribute.name, conclusion, blocks, stamps=stamps)


def _get_grade_colours(attribute: Attribute) -> dict[str, str]:
    return dict(zip(attribute.grade_names, list_grade_colours(len(attribute.grades), attribute.ordered), strict=True))


def _build_point_traces(samples: SampleDiagnostics, x: Floats, y: Floats) -> list[ChartTrace]:
    """Return one trace of points per grade, and one of the excluded samples."""
    attribute, is_included = samples.attribute, ~samples.is_excluded
    groups = [
        (name, is_included & (samples.grades == grade), colour)
        for grade, (name, colour) in enumerate(_get_grade_colours(attribute).items())
    ]
    groups.append((tr("No grade"), is_included & (samples.grades < 0), NO_GRADE_COLOUR))
    traces = [ChartTrace(name, x[mask], y[mask], "dots", colour=colour) for name, mask, colour in groups]
    traces.append(ChartTrace(tr("Excluded"), x[samples.is_excluded], y[samples.is_excluded], "rings"))
    return [trace for trace in traces if np.isfinite(trace.x + trace.y).any()]


def _build_level_trace(x: Floats, level: float) -> ChartTrace:
    return ChartTrace("", np.array([np.nanmin(x), np.nanmax(x)]), np.full(2, level), "dashed")


def _build_preprocessing_blocks(spectrum: RunSpectrum) -> list[ReportBlock]:
    data, steps, raw_positions = spectrum.problem.data, spectrum.pipeline.steps, spectrum.data.blocks[0].positions
    facts = [
        (tr("Spectrum"), format_block_title(spectrum.description, raw_positions)),
        (tr("Preprocessing"), describe_steps(steps)),
    ]
    curves = [(tr("Mean raw spectrum of each grade"), raw_positions, data.x)]
    if steps:
        curves.append(
            (tr("Mean preprocessed spectrum of each grade"), spectrum.pipeline.output_positions, spectrum.columns)
        )
    blocks: list[ReportBlock] = [HeadingBlock(tr("Preprocessing")), KeyValueBlock(facts)]
    for title, positions, x in curves:
        traces = [
            ChartTrace(
                name, positions, np.ma.masked_invalid(x[data.y == grade]).mean(0).filled(np.nan), "line", colour=colour
            )
            for grade, (name, colour) in enumerate(_get_grade_colours(spectrum.training.attribute).items())
            if (data.y == grade).any()
        ]
        blocks.append(LineChart(title, spectrum.axis_title, "", traces))
    return blocks


def _build_prediction_blocks(samples: SampleDiagnostics) -> list[ReportBlock]:
    reference, residuals = samples.reference, samples.predicted - samples.reference
    if np.isnan(residuals).all():
        return []
    ends = np.array([np.nanmin(reference), np.nanmax(reference)])
    traces = [ChartTrace("1:1", ends, ends, "dashed"), *_build_point_traces(samples, reference, samples.predicted)]
    residual_traces = [_build_level_trace(reference, 0), *_build_point_traces(samples, reference, residuals)]
    rows = np.argsort(-np.abs(residuals), kind="stable")[: min(_MAX_LISTED_SAMPLES, int(np.isfinite(residuals).sum()))]
    columns = {tr("Reference"): reference, tr("Predicted"): samples.predicted, tr("Residual"): residuals}
    fields = [TableField(title, values[rows], _format_value) for title, values in columns.items()]
    return [
        HeadingBlock(tr("Predicted against reference")),
        LineChart(tr("Cross-validated predictions"), tr("Reference"), tr("Predicted"), traces),
        *build_note_blocks(*samples.notes),
        LineChart(tr("Residuals: predicted minus reference"), tr("Reference"), tr("Residual"), residual_traces),
        HeadingBlock(tr("Largest residuals")),
        *build_table_blocks([TableField(tr("Sample"), samples.ids.take(rows).to_pylist()), *fields]),
    ]


def _build_pls_blocks(spectrum: RunSpectrum, pls: PlsDiagnostics) -> list[ReportBlock]:
    counts, best_row = np.arange(1.0, pls.fit.n_components + 1), [pls.best_component_count - 1]
    error_traces = [
        ChartTrace(tr("Calibration (RMSEC)"), counts, pls.calibration_errors, "dashed"),
        ChartTrace(tr("Cross-validation (RMSECV)"), counts, pls.validation_errors, "line"),
        ChartTrace(tr("Lowest RMSECV"), counts[best_row], pls.validation_errors[best_row], "rings"),
    ]
    positions, vip, *coefficients = pls.build_channel_columns(pls.best_component_count).values()
    colours = _get_grade_colours(spectrum.training.attribute)
    coefficient_traces = [ChartTrace("", positions, coefficients[0], "line")]
    if len(coefficients) > 1:
        coefficient_traces = [
            ChartTrace(name, positions, values, "line", colour=colours[name])
            for name, values in zip(pls.target_names, coefficients, strict=True)
        ]
    vip_traces = [_build_level_trace(positions, 1), ChartTrace("", positions, vip, "line")]
    return [
        HeadingBlock(tr("PLS components")),
        TextBlock(pls.describe_components()),
        LineChart(tr("Error against components"), tr("PLS components"), tr("RMSE"), error_traces, min_x_step=1),
        *build_note_blocks(spectrum.describe_pls()),
        HeadingBlock(tr("Coefficients and VIP")),
        TextBlock(spectrum.describe_peak_channel(positions, vip)),
        LineChart(
            tr("Regression coefficients"),
            spectrum.axis_title,
            tr("Coefficient"),
            [_build_level_trace(positions, 0), *coefficient_traces],
        ),
        LineChart(tr("Variable importance in projection"), spectrum.axis_title, tr("VIP"), vip_traces, is_small=True),
    ]


def _build_outlier_blocks(samples: SampleDiagnostics, spectral: SpectralStatistics) -> list[ReportBlock]:
    blocks: list[ReportBlock] = [HeadingBlock(tr("PCA and outliers")), TextBlock(samples.describe_outliers())]
    if spectral.scores.shape[1] > 1:
        fractions = spectral.pca.variances[:2] / spectral.pca.total_variance
        x_title, y_title = (
            tr("PC {number} ({share})", number=number, share=numerals.format_proportion(fraction))
            for number, fraction in enumerate(fractions, 1)
        )
        traces = _build_point_traces(samples, spectral.scores[:, 0], spectral.scores[:, 1])
        blocks.append(LineChart(tr("PCA scores"), x_title, y_title, traces))
    if not (bound := spectral.bound):
        return blocks
    statistics = np.where(spectral.statistics > 0, spectral.statistics, np.nan)
    traces, lows = _build_point_traces(samples, statistics[:, 0], statistics[:, 1]), np.fmin.reduce(statistics)
    for name, limits, is_warning in (
        (tr("99% limits"), bound.warning_limits, True),
        (tr("Applicability domain"), bound.limits, False),
    ):
        x, y = np.array([lows[0], limits[0], limits[0]]), np.array([limits[1], limits[1], lows[1]])
        traces.append(ChartTrace(name, x, y, "dashed" if is_warning else "limit"))
    title = tr("Hotelling's T² against Q residuals")
    blocks.append(LineChart(title, tr("Hotelling's T²"), tr("Q residual"), traces, is_logarithmic=True))
    blocks += build_note_blocks(tr("From a PCA of the raw spectra. Both axes are logarithmic."))
    statuses = samples.list_statuses()
    if rows := [row for row in samples.rank_outliers(by_error=False).tolist() if statuses[row]]:
        fields = [
            TableField(tr("Sample"), samples.ids.take(rows).to_pylist()),
            TableField(tr("T²"), spectral.statistics[rows, 0], _format_value),
            TableField(tr("Q"), spectral.statistics[rows, 1], _format_value),
            TableField(tr("Status"), [statuses[row] for row in rows]),
        ]
        blocks += build_table_blocks(fields, max_rows=_MAX_LISTED_SAMPLES + int(samples.is_excluded.sum()))
    return blocks
