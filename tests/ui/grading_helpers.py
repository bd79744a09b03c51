"""Test helpers that drive the Grade tab and the rounds page."""

import io

import numpy as np
import pyarrow as pa
from PIL import Image
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from gradestudio.project import Project
from gradestudio.project.records.rounds import Round
from gradestudio.services.rounds.progress import build_key_sheets
from gradestudio.services.samples.export import build_vote_columns
from gradestudio.ui.panels.grading.rounds_page import PLAN_VIEW
from tests.projects import build_project

Key, Modifier = Qt.Key, Qt.KeyboardModifier


def build_ungraded_project(path, size=30, experts="AB", **options):
    votes = {name: [None] * size for name in experts}
    return build_project(path, {"mass": np.arange(size) + 1234.5}, votes, **options)


def make_photo(seed, **metadata):
    pixels = np.random.default_rng(seed).integers(0, 255, (12, 16, 3), np.uint8)
    stream = io.BytesIO()
    Image.fromarray(pixels).resize((160, 120)).save(stream, "JPEG", **metadata)
    return stream.getvalue()


def add_pictures(project, pictures):
    with project.begin_change("Pictures") as change:
        digests = [change.add_blob(picture) for picture in pictures]
        change.add_column("picture", "picture", project.snapshot.keys[: len(digests)], pa.array(digests))
    return digests


def read_votes(path):
    """Return the live votes stored at `path`, as sorted (id, expert, attribute, trial, grade)."""
    with Project.open_file(path) as project:
        columns = build_vote_columns(project.snapshot, project.snapshot.attributes)
    return sorted(zip(*(column.to_pylist() for column in columns.values()), strict=True), key=lambda vote: vote[:4])


def read_grades(path, expert="A"):
    return {vote[0]: vote[4] for vote in read_votes(path) if vote[1] == expert}


def select_expert(app, name):
    panel = app.show_tab("grade")
    if panel.change_button.isVisible():
        app.click_widget(panel.change_button)
    items = map(panel.expert_list.item, range(panel.expert_list.count()))
    (item,) = (item for item in items if item.text().partition(" — ")[0] == name)
    app.click_widget(panel.expert_list.viewport(), panel.expert_list.visualItemRect(item).center())
    return panel


def send_key(key, text="", modifiers=Modifier.NoModifier, is_auto_repeat=False, scan_code=0):
    """Send one key press to the focused widget, without waiting for jobs."""
    event = QKeyEvent(QEvent.Type.KeyPress, key, modifiers, scan_code, 0, 0, text, is_auto_repeat)
    QApplication.sendEvent(QApplication.focusWidget(), event)


def press_keys(app, *keys):
    """Send `keys` (strings or key codes) at scanner speed and wait for jobs. A newline is Enter."""
    for key in keys:
        if isinstance(key, str):
            for char in key:
                send_key({"\n": Key.Key_Return, "\t": Key.Key_Tab}.get(char, ord(char.upper())), char)
        else:
            send_key(key)
    app.wait_until_idle()


def press_undo(app):
    app.qtbot.keyClick(QApplication.focusWidget(), Key.Key_Z, Modifier.ControlModifier)
    app.wait_until_idle()


def open_rounds_page(app):
    if app.window.overlay_page is None:
        app.click_widget(app.show_tab("grade").rounds_button)
    return app.window.overlay_page


def plan_round(app, design="Balanced", **field_values):
    page = open_rounds_page(app)
    app.click_widget(page.view_selector.buttons[PLAN_VIEW])
    app.select_option(page.plan_form.design_combo, design)
    for name, value in field_values.items():
        getattr(page.plan_form, name).setValue(value)
    app.click_widget(page.plan_form.plan_button)
    return page


def get_code_key(app):
    """Return {blind code: (sample id, purpose)} for the newest round."""
    session = app.session
    (sheet,) = build_key_sheets(session.project, session.snapshot, session.snapshot.list_records(Round)[-1])
    return {code: (name, purpose) for name, code, purpose in sheet.rows}


def write_stations(app, directory):
    directory.mkdir(exist_ok=True)
    existing_paths = set(directory.iterdir())
    app.dialog_paths.append(directory)
    app.click_widget(open_rounds_page(app).stations_button)
    return sorted(set(directory.iterdir()) - existing_paths)


def merge_stations(app, *paths):
    page = open_rounds_page(app)
    for path in paths:
        app.dialog_paths.append(path)
        app.click_widget(page.merge_button)
    return page
