from PySide6.QtCore import QPoint

from gradestudio.ui.core import theme


def test_window_follows_theme_without_application_style_sheet(app, qapp, project):
    button = app.open_project(project, "samples").scale_button
    try:
        for scheme in theme.DARK_SCHEME, theme.LIGHT_SCHEME:
            theme.apply_theme(qapp, scheme)
            assert button.grab().toImage().pixelColor(QPoint(5, button.height() // 2)).name() == scheme.surface
            assert not qapp.styleSheet()
    finally:
        theme.apply_theme(qapp, theme.LIGHT_SCHEME)
