"""Language selection. It needs no QApplication, so worker processes can use it too."""

from functools import cache, partial
from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QSettings, QTranslator

from gradestudio.core.i18n import (
    LANGUAGES,
    SOURCE_LANGUAGE,
    TranslationLookup,
    set_catalogue_loader,
    set_translation_lookup,
)
from gradestudio.core.numerals import set_separators

APPLICATION_NAME = "GradeStudio"
TRANSLATION_CONTEXT = "gradestudio"  # Qt context and file name prefix of the catalogues
_BILLION = 10**9

_requested_locale: str | None = None
_text_language = SOURCE_LANGUAGE


def get_requested_locale() -> str | None:
    """Return the `name` last passed to `install_language`, to repeat it in a worker."""
    return _requested_locale


def get_text_language() -> str:
    """Return the language of the installed catalogue, or "en" if there is none."""
    return _text_language


def load_language_setting() -> str | None:
    """Return the language stored in the user's settings, or None for the system language."""
    name = _open_settings().value("language")
    return name if isinstance(name, str) and name in LANGUAGES else None


def save_language_setting(name: str | None) -> None:
    _open_settings().setValue("language", name or "")


def install_language(name: str | None = None, directory: Path | None = None) -> str:
    """Install the translations and number format of locale `name`, or of the system.

    Returns the language of the texts, which is English if `directory` has no matching catalogue.
    """
    global _requested_locale, _text_language
    _requested_locale = name
    directory = directory or _get_catalogue_directory()
    install_catalogue_loader(directory)
    locale = QLocale.system() if name is None else QLocale(name)
    language, translator = _load_preferred_catalogue(locale, directory)
    _text_language = language
    set_translation_lookup(partial(_find_translation, translator) if translator else None)
    set_separators(locale.decimalPoint(), locale.groupSeparator())
    QLocale.setDefault(locale)
    if application := QCoreApplication.instance():
        _install_qt_translator(application, language)
    return language


def install_catalogue_loader(directory: Path | None = None) -> None:
    """Make the catalogues in `directory` available to `use_language`, without changing the process's language."""
    set_catalogue_loader(cache(partial(_load_lookup, directory or _get_catalogue_directory())))


def _get_catalogue_directory() -> Path:
    return Path(str(files("gradestudio.translations")))


def _load_lookup(directory: Path, language: str) -> TranslationLookup | None:
    _, translator = _load_preferred_catalogue(QLocale(language), directory)
    return partial(_find_translation, translator) if translator else None


def _open_settings() -> QSettings:
    """Return the application's settings, also in a command that has no QApplication."""
    return QSettings(QSettings.defaultFormat(), QSettings.Scope.UserScope, APPLICATION_NAME, APPLICATION_NAME)


def _load_preferred_catalogue(locale: QLocale, directory: Path) -> tuple[str, QTranslator | None]:
    # QTranslator's own search would skip English, which has no catalogue, and load the user's second language.
    for language in locale.uiLanguages(QLocale.TagSeparator.Underscore):
        if language.partition("_")[0] == SOURCE_LANGUAGE:
            break
        path = directory / f"{TRANSLATION_CONTEXT}_{language}.qm"
        translator = QTranslator()
        if path.exists() and translator.load(str(path)):
            return language, translator
    return SOURCE_LANGUAGE, None


def _find_translation(translator: QTranslator, text: str, count: int) -> str:
    if count >= _BILLION:  # Qt's count is 32-bit; plural rules use only the last digits
        count = _BILLION + count % _BILLION
    return translator.translate(TRANSLATION_CONTEXT, text, None, count) or ""


def _install_qt_translator(application: QCoreApplication, language: str) -> None:
    """Translate Qt's standard buttons and dialogs into `language`, to match our texts."""
    translator = application.findChild(QTranslator, "qtbase")
    if translator is None:
        translator = QTranslator(application)
        translator.setObjectName("qtbase")
    application.removeTranslator(translator)
    directory = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if language != SOURCE_LANGUAGE and translator.load(f"qtbase_{language}", directory):
        application.installTranslator(translator)
