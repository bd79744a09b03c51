"""Traversal of every view of the main window, and detection of layout defects in the visible one."""

from itertools import combinations

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QAbstractSpinBox, QComboBox, QLabel, QLineEdit

from gradestudio.ui.shell.tabs import list_tabs
from gradestudio.ui.widgets.basics import CollapsibleSection, SegmentedControl

_CONTROL_TYPES = QAbstractButton, QComboBox, QAbstractSpinBox, QLineEdit
_TOLERANCE_PIXELS = 2


def iter_tab_views(window, wait_until_idle, tab_names=None):
    """Show each view of each tab, selected by every visible segmented control, and yield its name."""

    def iter_segments(prefix, visited):
        toggle_buttons = [section.toggle_button for section in list_visible_widgets(window, CollapsibleSection)]
        if collapsed_buttons := [button for button in toggle_buttons if not button.isChecked()]:
            for button in collapsed_buttons:
                button.click()
            wait_until_idle()
            yield f"{prefix}-expanded"
        controls = window.current_page.findChildren(SegmentedControl)
        controls = [control for control in controls if control.isVisible() and control not in visited]
        controls.sort(key=lambda control: get_window_rect(control).top())
        for control_index, control in enumerate(controls):
            initial_button = control.buttons[control.current_index]
            for index, button in enumerate(control.buttons):
                if button.isVisible() and button.isEnabled() and button is not initial_button:
                    button.click()
                    wait_until_idle()
                    yield (name := f"{prefix}-{control_index}.{index}")
                    yield from iter_segments(name, [*visited, *controls])
            initial_button.click()
            wait_until_idle()

    for tab_name in tab_names or [tab.name for tab in list_tabs()]:
        window.workspace.show_tab(tab_name)
        wait_until_idle()
        yield tab_name
        yield from iter_segments(tab_name, [])


def get_window_rect(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def list_visible_widgets(parent, *widget_types):
    return [widget for kind in widget_types for widget in parent.findChildren(kind) if widget.isVisible()]


def get_control_rects(parent):
    return {control: get_window_rect(control) for control in list_visible_widgets(parent, *_CONTROL_TYPES)}


def list_primary_texts(window):
    buttons = list_visible_widgets(window, QAbstractButton)
    return [button.text() for button in buttons if button.property("look") == "primary"]


def find_layout_defects(window):
    """Return a description of each oversized page, clipped or overlapping widget, and extra primary button."""
    defects, viewport = [], window.centralWidget()
    if viewport.widget().size() != viewport.maximumViewportSize():
        defects.append(f"page size {viewport.widget().size().toTuple()} exceeds the viewport")
    if len(primary_texts := list_primary_texts(window)) > 1:
        defects.append(f"several primary buttons: {primary_texts}")
    widgets = [widget for widget in list_visible_widgets(window, QAbstractButton, QLabel) if widget.text()]
    defects += [f"clipped: {widget.text()!r}" for widget in widgets if _is_clipped(widget)]
    for first, second in combinations(widgets, 2):
        if first.parent() is second.parent() and first.geometry().intersects(second.geometry()):
            defects.append(f"overlapping: {first.text()!r} and {second.text()!r}")
    return defects


def _is_clipped(widget):
    if isinstance(widget, QLabel) and widget.wordWrap():
        required_width, required_height = 0, widget.heightForWidth(widget.width())
    else:
        required_width, required_height = widget.sizeHint().toTuple()
    if max(required_width - widget.width(), required_height - widget.height()) > _TOLERANCE_PIXELS:
        return True
    ancestor = widget.parentWidget()
    while ancestor and not isinstance(ancestor, QAbstractScrollArea):
        if get_window_rect(widget).right() > get_window_rect(ancestor).right() + _TOLERANCE_PIXELS:
            return True
        ancestor = ancestor.parentWidget()
    return False
