from PySide6.QtWidgets import QPushButton

from gradestudio.project.operations.scales import remove_attribute


def test_samples_without_a_scale_open_the_scale_editor(app, project):
    remove_attribute(project, project.snapshot.attributes[0].key)
    panel = app.open_project(project, "grade")
    app.click_widget(panel.empty_state.findChild(QPushButton))
    page = app.window.overlay_page
    assert not page.name_edit.isVisible()
    app.trigger_action(page.add_menu, "An attribute with grades")
    assert page.name_edit.isVisible() and page.name_edit.hasFocus()
