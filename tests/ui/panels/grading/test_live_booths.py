"""The leader's side of live booths, on loopback."""

import sqlite3
from contextlib import closing

import cv2
import numpy as np
import pytest
from PySide6.QtGui import QGuiApplication, QImage

from gradestudio.project.records.rounds import Round
from gradestudio.services.booths.server import BoothServer
from gradestudio.services.rounds import planning
from gradestudio.ui.panels.grading import booth_manager, sheet_pdf
from gradestudio.ui.widgets import dialogs
from tests.booths import BoothClient, build_booth_project, build_vote, connect_clients, plan_full_round
from tests.ui.grading_helpers import open_rounds_page, read_votes


@pytest.fixture
def project(tmp_path, monkeypatch):
    for name, value in (("_STATUS_INTERVAL_MS", 20), ("_SNAPSHOT_INTERVAL_SECONDS", 0), ("CLOSING_DELAY_SECONDS", 0.3)):
        monkeypatch.setattr(booth_manager, name, value)
    with build_booth_project(tmp_path / "panel.gstudio", size=2) as open_project:
        plan_full_round(open_project)
        yield open_project


def show_booths_page(app):
    rounds_page = open_rounds_page(app)
    app.click_widget(rounds_page.booths_button)
    return app.window.overlay_page


def open_booths(app, project):
    app.open_project(project)
    page = show_booths_page(app)
    assert page.server is None and page.network_form.get_options().host == "127.0.0.1"
    app.click_widget(page.open_button)
    return page


def get_column(page, index):
    model = page.status_table.model()
    return [model.data(model.index(row, index)) for row in range(model.rowCount())]


def decode_qr_code(image):
    image = image.convertToFormat(QImage.Format.Format_Grayscale8)
    return cv2.QRCodeDetectorAruco().detectAndDecode(np.array(image.constBits()).reshape(image.height(), -1))[0]


def test_window_follows_the_booths_and_controls_them(app, project):
    page = open_booths(app, project)
    client = BoothClient(decode_qr_code(page.qr_code.grab().toImage()))
    vote = build_vote(client.cast_vote())
    app.qtbot.waitUntil(lambda: len(app.session.snapshot.vote_log) == 1 and get_column(page, 3) == ["1", "0", "0"])
    assert get_column(page, 1) == ["Connected", "Not connected", "Not connected"]
    assert page.headline_label.text() == "1 expert is connected. 5 servings remain."
    page.status_table.selectAll()
    page.status_table.copy_to_clipboard()
    assert QGuiApplication.clipboard().text().splitlines()[1].split() == ["A", "Connected", "1", "1", "2"]

    app.click_widget(page.pause_button)
    assert client.send_command(vote).refusal == (423, "paused")
    app.click_widget(page.pause_button)
    app.click_widget(page.revoke_button)
    assert (client.send_command(vote).refusal, get_column(page, 1)[0]) == ((401, "invalid_link"), "Revoked")
    app.click_widget(page.revoke_button)
    app.click_widget(page.copy_button)
    client = BoothClient(QGuiApplication.clipboard().text(), "phone")

    app.click_widget(page.back_button)
    rounds_page = app.window.overlay_page
    assert client.cast_vote()["status"] == "done"
    app.qtbot.waitUntil(lambda: rounds_page.progress_bar.value() == 2)
    assert rounds_page.booths_button.text() == "Booths are open…"


def test_write_error_is_shown_on_every_page_until_a_write_succeeds(app, project):
    client, workspace = connect_clients(open_booths(app, project).server)[0], app.window.workspace
    vote, banner = build_vote(client.get_state()), workspace.background_banner
    app.window.set_overlay_page(None)
    app.session.project._database.execute("PRAGMA busy_timeout = 10")
    with closing(sqlite3.connect(project.path, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM votes").fetchall()  # the shared lock blocks only the commit
        assert client.send_command(vote).refusal == (503, "unavailable")
    app.qtbot.waitUntil(banner.isVisible)
    assert "Round 1" in banner.text and "another program" in banner.text
    show_booths_page(app)
    assert banner.isVisible()
    client.apply_command(vote)
    app.qtbot.waitUntil(banner.isHidden)


def test_closing_the_project_stops_the_booths_and_keeps_the_links(app, project, monkeypatch):
    client = connect_clients(open_booths(app, project).server)[0]
    vote, warnings = build_vote(client.cast_vote()), []
    monkeypatch.setattr(dialogs, "confirm_close", lambda parent, texts: warnings.extend(texts) or True)
    app.restart_window()
    assert warnings == ["The booths of “Round 1” are open."]
    with pytest.raises(OSError):
        client.send_command(vote)
    open_booths(app, project)
    assert client.apply_command(vote)["status"] == "done"
    assert len(read_votes(project.path)) == 2


@pytest.mark.parametrize("action", ["stop", "close booths", "close round"])
def test_only_stopping_keeps_the_links(app, project, monkeypatch, action):
    page = open_booths(app, project)
    client = connect_clients(page.server)[0]
    client.cast_vote()
    monkeypatch.setattr(dialogs, "confirm_close", lambda parent, texts: True)
    round_key = app.session.snapshot.list_records(Round)[0].key
    if action == "close round":
        planning.end_round(app.session.project, round_key)
    else:
        app.click_widget(page.stop_button if action == "stop" else page.close_button)
    app.qtbot.waitUntil(lambda: not booth_manager.get_booth_manager(app.session).servers)
    with pytest.raises(OSError):
        client.get_state()
    if action == "close round":
        app.click_widget(page.open_button)
        assert "is closed" in page.banner.text
        planning.end_round(app.session.project, round_key)
    app.click_widget(page.open_button)
    assert client.send_request("GET", "/api/state").status == (200 if action == "stop" else 401)


def test_serving_sheet_holds_each_experts_qr_code(app, project, tmp_path, monkeypatch):
    images, create_image = [], sheet_pdf.create_qr_image
    monkeypatch.setattr(
        sheet_pdf, "create_qr_image", lambda *a, **k: images.append(create_image(*a, **k)) or images[-1]
    )
    page = open_booths(app, project)
    app.dialog_paths.append(tmp_path / "sheets.pdf")
    app.click_widget(page.sheet_button)
    assert (tmp_path / "sheets.pdf").read_bytes().count(b"/Subtype /Image") == 3
    assert list(map(decode_qr_code, images)) == [status.url for status in page.server.list_statuses()]


def test_errors_on_opening_are_shown_in_place(app, project, tmp_path):
    with BoothServer(project, project.snapshot.list_records(Round)[0].key):
        page = open_booths(app, project)
        assert page.server is None and "already open" in page.banner.text
    page.network_form.certificate_edit.setText(str(tmp_path / "missing.pem"))
    app.click_widget(page.open_button)
    assert page.server is None and "missing.pem" in page.banner.text
    page.network_form.certificate_edit.clear()
    app.click_widget(page.open_button)
    assert page.server and not page.banner.text
