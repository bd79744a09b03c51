"""Geometry of the misclassification diagram: a row of grade nodes joined by curved arrows."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath, QPainterPathStroker, QPolygonF

from gradestudio.services.metrics.summary import Misclassification

_MIN_THICKNESS, _MAX_THICKNESS = 1.3, 13.0
_MAX_NODE_WIDTH = 130
_MIN_NODE_PITCH = 66
_PORT_GAP = 6.0


class MisclassificationArc(NamedTuple):
    misclassification: Misclassification
    shape: QPainterPath
    hit_area: QPainterPath
    """Area used for mouse hit testing."""
    apex: QPointF


def compute_arc_layout(
    errors: Sequence[Misclassification], n_grades: int, bounds: QRectF, node_height: float
) -> tuple[dict[int, QRectF], list[MisclassificationArc]]:
    """Return the rectangle of each visible grade, and one arc per visible misclassification.

    Arcs to earlier grades run above the nodes and arcs to later grades below. `errors` must be sorted largest first; if
    not all grades fit in `bounds`, those of the largest are kept.
    """
    max_node_count = max(2, int(bounds.width() // _MIN_NODE_PITCH))
    grades = set(range(n_grades)) if n_grades <= max_node_count else set()
    visible_errors = []
    for error in errors:
        if len(grades | {error.actual, error.predicted}) > max_node_count:
            break
        grades |= {error.actual, error.predicted}
        visible_errors.append(error)
    if not visible_errors:
        return {}, []
    pitch = bounds.width() / len(grades)
    width = min(pitch - 10, _MAX_NODE_WIDTH)
    top = bounds.center().y() - node_height / 2
    nodes = {
        grade: QRectF(bounds.left() + (index + 0.5) * pitch - width / 2, top, width, node_height)
        for index, grade in enumerate(sorted(grades))
    }
    edges = _group_by_edge(visible_errors)
    # Use one thickness scale for all arcs, small enough that they fit on the fullest node edge.
    scale = min(
        _MAX_THICKNESS / visible_errors[0].sample_count,
        *(0.55 * width / sum(error.sample_count for error in edge) for edge in edges.values()),
    )
    thickness = {error: max(scale * error.sample_count, _MIN_THICKNESS) for error in visible_errors}
    ports: dict[tuple[int, Misclassification], float] = {}
    for (grade, _), edge in edges.items():
        total_thickness = sum(thickness[error] for error in edge)
        gap = min(_PORT_GAP + 0.05 * width, (width - 4 - total_thickness) / len(edge))
        x = nodes[grade].center().x() - (total_thickness + gap * (len(edge) - 1)) / 2
        for error in edge:
            ports[grade, error] = x + thickness[error] / 2
            x += thickness[error] + gap
    spans = {error: round(abs(nodes[error.actual].x() - nodes[error.predicted].x())) for error in visible_errors}
    levels = sorted(set(spans.values()))
    available_height = top - bounds.top()
    arcs = []
    for error in visible_errors:
        rise = available_height * ((levels.index(spans[error]) + 1.6) / (len(levels) + 0.9))
        y, rise = (top - 1, -rise) if _is_above(error) else (top + node_height + 1, rise)
        ends = ports[error.actual, error], ports[error.predicted, error]
        arcs.append(_build_arc(error, *ends, y, rise, thickness[error]))
    return nodes, arcs


def _is_above(error: Misclassification) -> bool:
    return error.predicted < error.actual


def _group_by_edge(errors: Sequence[Misclassification]) -> dict[tuple[int, bool], list[Misclassification]]:
    """Group `errors` by (grade, is upper edge), ordered left to right so that arcs nest."""
    ends = [(error.actual, error.predicted, error) for error in errors]
    ends += [(error.predicted, error.actual, error) for error in errors]
    edges: dict[tuple[int, bool], list[Misclassification]] = {}
    for grade, _, error in sorted(ends, key=lambda end: (end[1] > end[0], -end[1])):
        edges.setdefault((grade, _is_above(error)), []).append(error)
    return edges


def _build_arc(
    error: Misclassification, start: float, end: float, y: float, rise: float, thickness: float
) -> MisclassificationArc:
    arrow_base_y = y + (1 if rise > 0 else -1) * (6 + 0.45 * thickness)
    # A cubic Bezier curve peaks at 3/4 of the height of its control points.
    control_y = arrow_base_y + (y + rise - arrow_base_y) * 4 / 3
    line = QPainterPath(QPointF(start, y))
    line.lineTo(start, arrow_base_y)
    line.cubicTo(start, control_y, end, control_y, end, arrow_base_y)
    arrow_half_width = 0.7 * thickness + 3
    arrow_head = QPainterPath()
    left, right = QPointF(end - arrow_half_width, arrow_base_y), QPointF(end + arrow_half_width, arrow_base_y)
    arrow_head.addPolygon(QPolygonF([left, QPointF(end, y), right]))
    shape = _create_stroke(line, thickness)
    shape.addPath(arrow_head)
    return MisclassificationArc(error, shape, _create_stroke(line, thickness + 9), QPointF((start + end) / 2, y + rise))


def _create_stroke(line: QPainterPath, width: float) -> QPainterPath:
    stroker = QPainterPathStroker()
    stroker.setWidth(width)
    stroker.setCapStyle(Qt.PenCapStyle.FlatCap)
    stroker.setCurveThreshold(0.05)
    return stroker.createStroke(line)
