"""The plots of the Diagnostics view. Each `show_diagnostics` draws its plots and returns a headline and a caption."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QSpinBox, QWidget

from gradestudio.core.arrays import Floats
from gradestudio.core.i18n import tr
from gradestudio.services.diagnostics.samples import SampleDiagnostics
from gradestudio.services.diagnostics.spectrum import PlsDiagnostics, RunSpectrum
from gradestudio.ui.core import formats
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.core.theme import compute_grade_colours, get_colours
from gradestudio.ui.panels.matrix.point_plot import SamplePointPlot
from gradestudio.ui.widgets.basics import create_column, create_combo_box, create_label, create_row, set_combo_options
from gradestudio.ui.widgets.plot import ThemedPlot

_DASHED, _DOTTED = Qt.PenStyle.DashLine, Qt.PenStyle.DotLine
_LOG_AXIS_POWERS = range(-30, 31)


class RunDiagnostics(NamedTuple):
    samples: SampleDiagnostics
    spectrum: RunSpectrum | None
    pls: PlsDiagnostics | None


class DiagnosticPlots(QWidget):
    options_changed = Signal()
    has_samples = True
    """Whether the plots show samples, as opposed to curves."""

    @abstractmethod
    def show_diagnostics(self, diagnostics: RunDiagnostics) -> tuple[str, str]: ...

    def build_curve_columns(self, pls: PlsDiagnostics) -> list[tuple[str, Floats]]:
        """Return the titles and values of the plotted curves, unless `has_samples`."""
        return []


class PredictedPlots(DiagnosticPlots):
    def __init__(self, session: ProjectSession) -> None:
        super().__init__()
        self.plot = SamplePointPlot(tr("Predicted against reference"), session)
        self.plot.set_axis_titles(tr("Reference"), tr("Predicted"))
        create_column(self.plot, parent=self)

    def show_diagnostics(self, diagnostics: RunDiagnostics) -> tuple[str, str]:
        samples = diagnostics.samples
        self.plot.show_points(samples, samples.reference, samples.predicted)
        self.plot.addItem(pg.InfiniteLine((0, 0), 45, pg.mkPen(get_colours().muted, style=_DASHED)), ignoreBounds=True)
        return samples.describe_fit(), " ".join(samples.notes)


class ComponentPlots(DiagnosticPlots):
    has_samples = False

    def __init__(self, session: ProjectSession) -> None:
        super().__init__()
        self.plot = ThemedPlot(tr("Error against components"))
        self.plot.set_axis_titles(tr("PLS components"), tr("RMSE"))
        self.plot.add_legend(2)
        create_column(self.plot, parent=self)

    def show_diagnostics(self, diagnostics: RunDiagnostics) -> tuple[str, str]:
        _, spectrum, pls = diagnostics
        assert spectrum and pls
        colours, counts = get_colours(), np.arange(1, pls.fit.n_components + 1)
        self.plot.clear()
        self.plot.plot(
            counts, pls.calibration_errors, pen=pg.mkPen(colours.muted, style=_DASHED), name=tr("Calibration (RMSEC)")
        )
        style = {"symbol": "o", "symbolSize": 6, "symbolBrush": colours.accent, "symbolPen": None, "antialias": True}
        self.plot.plot(
            counts,
            pls.validation_errors,
            pen=pg.mkPen(colours.accent, width=2),
            name=tr("Cross-validation (RMSECV)"),
            **style,
        )
        self.plot.addItem(pg.InfiniteLine(pls.best_component_count, pen=pg.mkPen(colours.muted, style=_DOTTED)))
        self.plot.getAxis("bottom").setTicks([[(count, str(count)) for count in counts.tolist()]])
        self.plot.setYRange(0, pls.validation_errors.max())
        return pls.describe_components(), spectrum.describe_pls()

    def build_curve_columns(self, pls: PlsDiagnostics) -> list[tuple[str, Floats]]:
        titles = tr("Components"), tr("RMSEC"), tr("RMSECV")
        return list(zip(titles, pls.build_component_columns().values(), strict=True))


class CoefficientPlots(DiagnosticPlots):
    has_samples = False

    def __init__(self, session: ProjectSession) -> None:
        super().__init__()
        self._pls: PlsDiagnostics | None = None
        self.count_box = QSpinBox(minimum=1)
        self.count_box.setAccessibleName(tr("PLS components"))
        self.coefficient_plot, self.vip_plot = ThemedPlot(tr("Regression coefficients")), ThemedPlot(tr("VIP"))
        self._legend = self.coefficient_plot.add_legend(6)
        for plot in self.coefficient_plot, self.vip_plot:
            plot.getAxis("left").setWidth(70)
            plot.plotItem.setContentsMargins(0, 8, 0, 0)
        options = create_row(create_label(self.count_box.accessibleName(), "muted"), self.count_box, None)
        create_column(options, self.coefficient_plot, self.vip_plot, parent=self)
        self.count_box.valueChanged.connect(lambda: self.options_changed.emit())

    def show_diagnostics(self, diagnostics: RunDiagnostics) -> tuple[str, str]:
        _, spectrum, pls = diagnostics
        assert spectrum and pls
        if pls is not self._pls:
            self._pls = pls
            self.count_box.blockSignals(True)
            self.count_box.setMaximum(pls.fit.n_components)
            self.count_box.setValue(pls.best_component_count)
            self.count_box.blockSignals(False)
        positions, vip, *coefficients = pls.build_channel_columns(self.count_box.value()).values()
        colours = [QColor(get_colours().accent)]
        if len(coefficients) > 1:
            attribute = spectrum.training.attribute
            grade_colours = compute_grade_colours(len(attribute.grades), attribute.ordered)
            colours = [grade_colours[attribute.grade_names.index(name)] for name in pls.target_names]
        _draw_curves(self.coefficient_plot, positions, coefficients, colours, pls.target_names, 0)
        _draw_curves(self.vip_plot, positions, [vip], [QColor(get_colours().accent)], [""], 1)
        self._legend.setVisible(len(coefficients) > 1)
        self.coefficient_plot.set_axis_titles("", tr("Coefficient"))
        self.vip_plot.set_axis_titles(spectrum.axis_title, tr("VIP"))
        return spectrum.describe_peak_channel(positions, vip), spectrum.describe_pls()

    def build_curve_columns(self, pls: PlsDiagnostics) -> list[tuple[str, Floats]]:
        titles = [tr("Position"), tr("VIP"), *(pls.target_names if len(pls.target_names) > 1 else [tr("Coefficient")])]
        return list(zip(titles, pls.build_channel_columns(self.count_box.value()).values(), strict=True))


class PcaPlots(DiagnosticPlots):
    def __init__(self, session: ProjectSession) -> None:
        super().__init__()
        self.component_boxes = create_combo_box(tr("Horizontal axis")), create_combo_box(tr("Vertical axis"))
        self.plot, self.loadings_plot = SamplePointPlot(tr("PCA scores"), session), ThemedPlot(tr("PCA loadings"))
        self.loadings_plot.add_legend(2)
        widgets = []
        for box in self.component_boxes:
            widgets += [create_label(box.accessibleName(), "muted"), box]
            box.activated.connect(lambda: self.options_changed.emit())
        create_column(create_row(*widgets, None), create_row(self.plot, self.loadings_plot), parent=self)

    def show_diagnostics(self, diagnostics: RunDiagnostics) -> tuple[str, str]:
        samples, spectrum, _ = diagnostics
        assert spectrum and samples.spectral
        pca, scores = samples.spectral.pca, samples.spectral.scores
        fractions = pca.variances / pca.total_variance
        titles = [
            tr("PC {number} ({share})", number=number, share=formats.format_proportion(fraction))
            for number, fraction in enumerate(fractions, 1)
        ]
        for default_index, box in enumerate(self.component_boxes):
            is_new = box.count() == 0
            set_combo_options(box, [(title, index) for index, title in enumerate(titles)])
            if is_new:
                box.setCurrentIndex(min(default_index, len(titles) - 1))
        indices = [box.currentIndex() for box in self.component_boxes]
        names = [titles[index] for index in indices]
        self.plot.show_points(samples, *scores.T[indices])
        self.plot.set_axis_titles(*names)
        colours = [QColor(get_colours().accent), QColor(get_colours().caution)]
        _draw_curves(
            self.loadings_plot, spectrum.pipeline.output_positions, list(pca.loadings[indices]), colours, names, 0
        )
        self.loadings_plot.set_axis_titles(spectrum.axis_title, tr("Loading"))
        share = formats.format_proportion(fractions[list(set(indices))].sum())
        headline = tr("These components hold {share} of the spectra's variance.", share=share)
        return headline, spectrum.describe_preprocessing()


class OutlierPlots(DiagnosticPlots):
    def __init__(self, session: ProjectSession) -> None:
        super().__init__()
        self.plot = SamplePointPlot(tr("Hotelling's T² against Q residuals"), session)
        self.plot.set_axis_titles(tr("Hotelling's T²"), tr("Q residual"))
        for side, factors in ("bottom", (1, 2, 5)), ("left", (1,)):  # The coordinates are logarithms.
            values = [factor * 10.0**power for power in _LOG_AXIS_POWERS for factor in factors]
            self.plot.getAxis(side).setTicks(
                [[(np.log10(value), formats.format_measurement(value, 6)) for value in values]]
            )
        create_column(self.plot, parent=self)

    def show_diagnostics(self, diagnostics: RunDiagnostics) -> tuple[str, str]:
        samples = diagnostics.samples
        assert samples.spectral
        self.plot.show_points(samples, *np.log10(np.maximum(samples.spectral.statistics, 1e-30)).T)
        if bound := samples.spectral.bound:
            pens = pg.mkPen(get_colours().muted, style=_DASHED), pg.mkPen(get_colours().danger)
            for limits, pen in zip((bound.warning_limits, bound.limits), pens, strict=True):
                for limit, angle in zip(np.log10(limits), (90, 0), strict=True):
                    self.plot.addItem(pg.InfiniteLine(limit, angle, pen))
        caption = tr("From a PCA of the raw spectra. Dashed: the 99% limits. Solid: beyond these, the model withholds.")
        return samples.describe_outliers(), caption


def _draw_curves(
    plot: ThemedPlot, x: Floats, curves: Sequence[Floats], colours: Sequence[QColor], names: Sequence[str], level: float
) -> None:
    """Replace the contents of `plot` by `curves` and a horizontal line at `level`."""
    plot.clear()
    plot.addItem(pg.InfiniteLine(level, 0, pg.mkPen(get_colours().muted, style=_DOTTED)))
    for curve, colour, name in zip(curves, colours, names, strict=True):
        plot.plot(x, curve, pen=pg.mkPen(colour, width=1.5), name=formats.escape_html(name), antialias=True)
