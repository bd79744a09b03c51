from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtWidgets import QLabel, QMessageBox

from gradestudio.services.pictures import backbone
from gradestudio.services.pictures.stored_embeddings import find_unembedded_rows
from gradestudio.services.training.embeddings import find_embedding_block
from gradestudio.ui.pages.importing import pictures_page
from tests.embeddings import build_embedded_project, simulate_embeddings
from tests.pictures import write_files


def answer_prompt(monkeypatch, text):
    """Make each message box close with the button whose text starts with `text`."""

    def click_button(message_box):
        next(button for button in message_box.buttons() if button.text().startswith(text)).click()

    monkeypatch.setattr(QMessageBox, "exec", click_button)


def test_pictures_are_embedded_explained_and_graded(app, installed_backbone, tmp_path, monkeypatch):
    files = {f"ripe/{n}.png": (250 - 9 * n, 20, 20) for n in range(3)}
    files |= {f"raw/{n}.png": (20, 200 - 9 * n, 20) for n in range(3)}
    (tmp_path / "usb").mkdir()
    installed_backbone.rename(tmp_path / "usb" / "model.safetensors")
    app.drop_file(write_files(tmp_path / "in", files))
    page = app.window.overlay_page
    for checkbox in page.embed_checkbox, page.grades_checkbox, page.order_widget.manual_order_button:
        app.click_checkable(checkbox)
    answer_prompt(monkeypatch, "Take it from")
    app.dialog_paths.append(tmp_path / "usb")
    app.click_widget(page.import_button)
    assert find_embedding_block(app.session.snapshot) and not len(find_unembedded_rows(app.session.snapshot))

    app.train_model("logistic")
    panel = app.show_tab("samples")
    app.click_widget(panel.table.viewport(), panel.table.visualRect(panel.table.model().index(0, 0)).center())
    evidence = panel.sample_details.evidence
    assert evidence.similar_pictures.picture_list.item(0).text().startswith("raw\n")
    app.click_checkable(evidence.heat_map_box)
    assert "Predicted “raw”" in evidence.caption_label.text() and not evidence.heat_map_view.image.isNull()

    app.dialog_paths.append(tmp_path / "m.gmodel")
    matrix_panel = app.show_tab("matrix")
    assert matrix_panel.grade_button.text() == "Grade pictures…"
    app.click_widget(matrix_panel.save_button)
    app.drop_file(tmp_path / "m.gmodel")
    app.drop_file(write_files(tmp_path / "new", {"a.png": (236, 20, 20)}))
    evidence = app.window.overlay_page.evidence
    assert "Predicted “ripe”" in evidence.caption_label.text()
    assert evidence.similar_pictures.picture_list.item(0).text().startswith("ripe\n")


@pytest.mark.skipif(not backbone.is_runtime_installed(), reason="ONNX Runtime is not installed")
def test_embedding_asks_before_any_download(app, tmp_path, monkeypatch):
    downloads = []
    monkeypatch.setattr(backbone, "download_backbone", downloads.append)
    monkeypatch.setattr("gradestudio.services.pictures.stored_embeddings.require_backbone", lambda digest: None)
    monkeypatch.setattr("gradestudio.services.pictures.stored_embeddings.embed_picture", lambda data: np.ones(768))
    embeddings = simulate_embeddings([0, 1, 2])
    embeddings[2] = np.nan
    with build_embedded_project(tmp_path / "p.gstudio", [0, 1, 2], embeddings) as project:
        app.open_project(project)
    panel = app.show_tab("samples")
    for answer, expected_count in ("Cancel", 0), ("Download", 1):
        answer_prompt(monkeypatch, answer)
        panel.sheet_actions.embed_action.trigger()
        app.wait_until_idle()
        assert len(downloads) == expected_count == 1 - len(find_unembedded_rows(app.session.snapshot))
    assert panel.banner.text == "Embedded 1 picture."


def test_embedding_is_one_bar_among_the_best_features(app, tmp_path):
    grades = [0, 1, 2] * 4
    features = {"mass": np.arange(12.0)}
    with build_embedded_project(tmp_path / "p.gstudio", grades, simulate_embeddings(grades), features) as project:
        panel = app.open_project(project, "features")
    assert "“picture_embedding”" in panel.headline.lead_label.text()
    (ticks,) = panel.details.current_view.plot.getAxis("left")._tickLevels
    assert [name for _, name in ticks] == ["picture_embedding", "mass"]


def test_cancelled_import_reports_the_missing_embedding(app, tmp_path, monkeypatch):
    import_pictures = pictures_page.import_pictures
    monkeypatch.setattr(
        pictures_page, "import_pictures", lambda *args: replace(import_pictures(*args), pending_count=1)
    )
    monkeypatch.setattr(pictures_page, "run_with_backbone", lambda page, on_ready: on_ready())
    app.drop_file(write_files(tmp_path / "in", {"a.png": "red"}))
    app.window.overlay_page.embed_checkbox.setChecked(True)
    app.click_widget(app.window.overlay_page.import_button)
    assert any("No picture is embedded yet" in label.text() for label in app.window.findChildren(QLabel))
