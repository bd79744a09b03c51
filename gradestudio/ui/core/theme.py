"""Colours and icons. The light or dark scheme is selected by the system setting."""

from dataclasses import asdict, dataclass
from functools import cache
from importlib.resources import files
from string import Template

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from gradestudio.core.grade_colours import NO_GRADE_COLOUR as NO_GRADE_COLOUR
from gradestudio.core.grade_colours import list_grade_colours
from gradestudio.ui.core.wheel_guard import WheelGuardStyle


@dataclass(frozen=True)
class ColourScheme:
    """The colours of a theme. The style sheets refer to the field names as `$name`."""

    window: str
    surface: str
    sunken: str
    border: str
    text: str
    muted: str
    accent: str
    on_accent: str
    on_accent_arrow: str
    """The file name of the arrow icon that has the colour `on_accent`."""
    accent_background: str
    good: str
    """Correct results."""
    caution: str
    """Downgrading, stale results and warnings."""
    caution_background: str
    danger: str
    """Contamination and errors."""
    danger_background: str


LIGHT_SCHEME = ColourScheme(
    window="#f3f5f8",
    surface="#ffffff",
    sunken="#f7f8fa",
    border="#d9dee6",
    text="#1b2430",
    muted="#5d6878",
    accent="#1f62c4",
    on_accent="#ffffff",
    on_accent_arrow="down_light.svg",
    accent_background="#e1ecfb",
    good="#0b7a6b",
    caution="#946200",
    caution_background="#fdf3d9",
    danger="#bf3419",
    danger_background="#fde9e4",
)
DARK_SCHEME = ColourScheme(
    window="#15191f",
    surface="#1e242c",
    sunken="#222933",
    border="#353e4a",
    text="#e5e9ef",
    muted="#9aa6b5",
    accent="#6aa5f5",
    on_accent="#0d1622",
    on_accent_arrow="down_dark.svg",
    accent_background="#253a57",
    good="#4cc4b0",
    caution="#e6b94d",
    caution_background="#3a3118",
    danger="#ff8a70",
    danger_background="#42231e",
)

GRADE_SYMBOLS = ("o", "s", "t1", "d", "t", "star", "p", "+", "h", "x")
"""pyqtgraph marker symbols by grade index, so that colour is never the only cue."""


class _Theme(QObject):
    """Holds the active colour scheme, and emits `changed` when it is replaced."""

    changed = Signal()
    colours = LIGHT_SCHEME
    style_sheet = ""
    """The style sheet of the main window, which its child widgets and dialogs inherit.

    It is not set on the application: Qt would then restyle a subtree each time it is added to a layout, instead of
    once, when it joins the window.
    """


@cache
def get_theme() -> _Theme:
    return _Theme()


def get_colours() -> ColourScheme:
    return get_theme().colours


def get_resource_path(name: str) -> str:
    return str(files("gradestudio.resources") / name).replace("\\", "/")


def load_app_icon() -> QIcon:
    return QIcon(get_resource_path("icons/gradestudio.svg"))


def to_rgb(colour: QColor | str) -> tuple[int, int, int]:
    colour = QColor(colour)
    return colour.red(), colour.green(), colour.blue()


def blend_colours(first: QColor | str, second: QColor | str, fraction: float) -> QColor:
    """Interpolate linearly in RGB from `first` (`fraction` 0) to `second` (`fraction` 1)."""
    pairs = zip(to_rgb(first), to_rgb(second), strict=True)
    return QColor(*(round(start + (end - start) * fraction) for start, end in pairs))


def choose_text_colour(background: QColor) -> QColor:
    """Return dark or white, whichever has more contrast with `background`."""
    luminance = 0.299 * background.redF() + 0.587 * background.greenF() + 0.114 * background.blueF()
    return QColor("#11161d" if luminance > 0.55 else "#ffffff")


def compute_grade_colours(grade_count: int, ordered: bool) -> list[QColor]:
    """Return the colour of each grade, in scale order."""
    return [QColor(colour) for colour in list_grade_colours(grade_count, ordered)]


def apply_system_theme(app: QApplication) -> None:
    """Apply the system's light or dark scheme to `app`, now and whenever it changes."""

    def apply_scheme(scheme: Qt.ColorScheme) -> None:
        apply_theme(app, DARK_SCHEME if scheme == Qt.ColorScheme.Dark else LIGHT_SCHEME)

    app.setStyle(WheelGuardStyle("Fusion"))
    apply_scheme(app.styleHints().colorScheme())
    app.styleHints().colorSchemeChanged.connect(apply_scheme)


def apply_theme(app: QApplication, scheme: ColourScheme) -> None:
    role = QPalette.ColorRole
    palette = QPalette(QColor(scheme.surface), QColor(scheme.window))
    for colour, roles in (
        (scheme.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.HighlightedText)),
        (scheme.surface, (role.Base, role.ToolTipBase)),
        (scheme.sunken, (role.AlternateBase,)),
        (scheme.muted, (role.PlaceholderText,)),
        (scheme.accent, (role.Accent, role.Link)),
        (scheme.accent_background, (role.Highlight,)),
    ):
        for colour_role in roles:
            palette.setColor(colour_role, QColor(colour))
    faded = blend_colours(scheme.muted, scheme.surface, 0.35)
    for colour_role in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, colour_role, faded)
    style_sheet = (files("gradestudio.resources") / "styles/window.qss").read_text("utf-8")
    get_theme().colours = scheme
    app.setPalette(palette)
    get_theme().style_sheet = Template(style_sheet).substitute(
        asdict(scheme), faded=faded.name(), icons=get_resource_path("icons")
    )
    get_theme().changed.emit()
