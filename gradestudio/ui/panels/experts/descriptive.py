"""The Descriptive view: assessor performance and sample differences over all score attributes."""

from typing import NamedTuple

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyleOptionViewItem

from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.sensory.analysis import ProfileAnalysis
from gradestudio.project import Snapshot
from gradestudio.project.scope import FULL_SCOPE
from gradestudio.services.sensory.analysis import get_profile_analysis, list_analysed_panels
from gradestudio.services.sensory.pages import (
    PageContent,
    PageName,
    build_expert_diagram,
    build_page_content,
    get_page_titles,
)
from gradestudio.services.sensory.tables import get_statistic_texts
from gradestudio.services.sensory.text import list_design_notes
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.panels.experts.diagram_widget import DiagramWidget
from gradestudio.ui.panels.experts.empty_state import show_import_prompt
from gradestudio.ui.panels.experts.scoped_view import ScopedView
from gradestudio.ui.widgets.assessor_map import build_assessor_grid
from gradestudio.ui.widgets.basics import (
    SegmentedControl,
    create_card,
    create_column,
    create_combo_box,
    create_label,
    create_row,
    set_combo_options,
)
from gradestudio.ui.widgets.eliding import ElidingDelegate
from gradestudio.ui.widgets.heatmap import HeatMapWidget
from gradestudio.ui.widgets.table import ALIGN_LEFT, ALIGN_RIGHT, FieldTable, ModelIndex

_MAX_MEASURED_ROWS = 100
_CELL_PADDING = 20
_TEXT_MARGIN = 3
_LEFT_TEXT_FLAGS, _RIGHT_TEXT_FLAGS = int(ALIGN_LEFT), int(ALIGN_RIGHT)


class _PageResult(NamedTuple):
    analysis: ProfileAnalysis
    page: PageName
    attribute_name: str
    content: PageContent
    panel_names: list[str]
    design_notes: list[str]


class _PlainTextDelegate(ElidingDelegate):
    """Paints an unselected cell directly. The default delegate makes a Python call for each of seven roles."""

    def __init__(self, table: FieldTable) -> None:
        super().__init__(table)
        self._model = table.field_model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        if option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_HasFocus):
            super().paint(painter, option, index)
            return
        field = self._model.fields[index.column()]
        value = field.values[index.row()]
        painter.setPen(option.palette.text().color())
        painter.drawText(
            option.rect.adjusted(_TEXT_MARGIN, 0, -_TEXT_MARGIN, 0),
            _RIGHT_TEXT_FLAGS if field.formatter else _LEFT_TEXT_FLAGS,
            "" if value is None else (field.formatter or str)(value),
        )


class _PlainTextTable(FieldTable):
    def __init__(self, accessible_name: str) -> None:
        super().__init__(accessible_name)
        self.setItemDelegate(_PlainTextDelegate(self))

    def sizeHintForColumn(self, column: int) -> int:
        """Measure only the longest text. The default asks the model for every role of every cell."""
        field = self.field_model.fields[column]
        texts = map(field.formatter or str, field.values[:_MAX_MEASURED_ROWS])
        return self.fontMetrics().horizontalAdvance(max(texts, key=len, default="")) + _CELL_PADDING


class DescriptiveView(ScopedView):
    manual_page = "descriptive"

    def __init__(self, session: ProjectSession) -> None:
        super().__init__(session)
        self._result: _PageResult | None = None
        self._requested_expert: int | None = None
        self._pages = list(get_page_titles())
        self.page_selector = SegmentedControl(tr("Analysis"), list(get_page_titles().values()))
        statistics = [(title, name) for name, (title, _) in get_statistic_texts().items()]
        self.statistic_combo = create_combo_box(tr("Shown in the heat map"), statistics)
        self.panel_combos = create_combo_box(tr("First panel")), create_combo_box(tr("Second panel"))
        self.summary_label = create_label(variant="lead", word_wrap=True)
        self.note_label = create_label(variant="muted", word_wrap=True)
        self.heatmap = HeatMapWidget(tr("Assessor performance"), tr("Show this expert's profile"))
        self.diagram_widget = DiagramWidget()
        self.table = _PlainTextTable(tr("Descriptive analysis"))
        self.table.setSelectionBehavior(FieldTable.SelectionBehavior.SelectRows)
        self._map_card, self._table_card = create_card(self.heatmap), create_card(self.table)
        self._diagram_card = create_card(self.diagram_widget)
        create_column(
            create_row(self.page_selector, None, self.statistic_combo, *self.panel_combos),
            self.summary_label,
            (create_row((self._map_card, 1), (self._diagram_card, 4), (self._table_card, 5), spacing=10), 1),
            self.note_label,
            parent=self.body,
        )
        for widget in (*self.panel_combos, self._diagram_card, self._table_card, self.page_selector.buttons[-1]):
            widget.hide()
        self.page_selector.index_changed.connect(self.refresh_view)
        for combo_box in (self.statistic_combo, *self.panel_combos):
            combo_box.activated.connect(self.refresh_view)
        self.heatmap.cell_activated.connect(self._open_cell)
        self.table.selectionModel().selectionChanged.connect(self._highlight_selected_experts)

    def show_page(self, page: PageName) -> None:
        self.page_selector.buttons[self._pages.index(page)].setChecked(True)

    def refresh_view(self) -> None:
        if self.session.attribute is None:
            return
        requested_page, attribute_name = self._pages[self.page_selector.current_index], self.session.attribute.name
        selected_panels = [combo_box.currentData() for combo_box in self.panel_combos]

        def build_result(snapshot: Snapshot, context: TaskContext) -> _PageResult | str:
            try:
                analysis = get_profile_analysis(snapshot, None, context)
            except DataError as error:
                return str(error)
            panel_names = list_analysed_panels(snapshot, analysis)
            page = "map" if requested_page == "panels" and len(panel_names) < 2 else requested_page
            pair = selected_panels if set(selected_panels) <= set(panel_names) else panel_names[:2]
            try:
                content = build_page_content(snapshot, analysis, page, attribute_name, pair)
            except DataError as error:
                content = PageContent(str(error))
            return _PageResult(analysis, page, attribute_name, content, panel_names, list_design_notes(analysis))

        self.start_scoped_job("descriptive", build_result, self._show_result, tr("Analysing the scores"))

    def _show_result(self, result: _PageResult | str) -> None:
        self._result = None
        if isinstance(result, str):
            if self.session.scope.is_unrestricted:
                show_import_prompt(self, tr("No descriptive analysis yet"), result)
            else:
                self.show_empty_state(
                    tr("Nothing in this scope"), result, tr("Use all votes"), lambda: self.session.set_scope(FULL_SCOPE)
                )
            return
        content, is_map = result.content, result.page == "map"
        self.show_page(result.page)
        self._show_panel_options(result)
        self.summary_label.setText(content.summary)
        notes = [content.diagram.note if content.diagram else "", content.note, *result.design_notes]
        if is_map:
            statistic = self.statistic_combo.currentData()
            self.heatmap.show_grid(
                build_assessor_grid(result.analysis, statistic, _has_experts_in_rows(result.analysis))
            )
            notes = [f"{content.note}.", get_statistic_texts()[statistic][1], *result.design_notes]
        self.note_label.setText(" ".join(filter(None, notes)))
        self.statistic_combo.setVisible(is_map)
        self._map_card.setVisible(is_map)
        self._diagram_card.setVisible(content.diagram is not None)
        self._table_card.setVisible(bool(content.fields))
        if content.diagram:
            self.diagram_widget.show_diagram(content.diagram)
        self.table.clearSelection()
        self.table.set_fields(content.fields)
        self._result = result
        if self._requested_expert is not None and result.page == "experts":
            self.table.selectRow(self._requested_expert)
            self.table.setFocus()
        self._requested_expert = None

    def _show_panel_options(self, result: _PageResult) -> None:
        self.page_selector.buttons[-1].setVisible(len(result.panel_names) > 1)
        is_selection_valid = all(combo_box.currentData() in result.panel_names for combo_box in self.panel_combos)
        for index, combo_box in enumerate(self.panel_combos):
            set_combo_options(combo_box, [(name, name) for name in result.panel_names])
            if not is_selection_valid:
                combo_box.setCurrentIndex(index)
            combo_box.setVisible(result.page == "panels" and len(result.panel_names) > 2)

    def _open_cell(self, row: int, column: int) -> None:
        if result := self._result:
            expert, attribute_index = (row, column) if _has_experts_in_rows(result.analysis) else (column, row)
            name = result.analysis.attributes[attribute_index].name
            self._requested_expert = expert
            self.show_page("experts")
            for attribute in self.session.snapshot.attributes:
                if attribute.name == name:
                    self.session.select_attribute(attribute.key)

    def _highlight_selected_experts(self) -> None:
        if (result := self._result) and result.page in ("experts", "tucker") and result.content.diagram:
            experts = sorted(index.row() for index in self.table.selectionModel().selectedRows())
            attribute_index = result.analysis.attribute_names.index(result.attribute_name)
            if diagram := build_expert_diagram(result.analysis, result.page, attribute_index, experts):
                self.diagram_widget.show_diagram(diagram)


def _has_experts_in_rows(analysis: ProfileAnalysis) -> bool:
    """Return whether the experts are the shorter side of the map, which must be its rows in a wide window."""
    return len(analysis.expert_names) <= len(analysis.attributes)
