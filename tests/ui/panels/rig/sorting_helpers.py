"""Helpers for tests of the Sort view."""

from gradestudio.ui.panels.rig.sorting.prompts import FormDialog


def wait_and_settle(app, condition):
    app.qtbot.waitUntil(lambda: bool(condition()), timeout=120_000)
    app.wait_until_idle()


def find_open_dialog(app):
    return next((dialog for dialog in app.window.findChildren(FormDialog) if dialog.isVisible()), None)


def submit_dialog(app, **texts):
    """Fill in and submit the open `FormDialog`. Return its error message, or "" if it closed."""
    dialog = find_open_dialog(app)
    for name, text in texts.items():
        dialog.edits[name].setText(text)
    app.click_widget(dialog.submit_button)
    return dialog.banner.text if find_open_dialog(app) else ""
