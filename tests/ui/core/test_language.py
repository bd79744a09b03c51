import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QCoreApplication, QLocale

from gradestudio.core import numerals
from gradestudio.core.i18n import tr, trn, use_language
from gradestudio.services.parsing import parse_number
from gradestudio.ui.core.language import install_language
from translations.update import update_catalogues

CODE = """
tr("ε of <{name}> & 5%", name=name)
trn("{n} vote", "{n} votes", count)
tr("Untranslated")
"""
RUSSIAN = {
    "ε of <{name}> & 5%": ["ε для <{name}> и 5%"],
    "{n} votes": ["{n} голос", "{n} голоса", "{n} голосов"],
    "Removed": ["Удалено"],
}


@pytest.fixture(scope="module")
def catalogue_directory(tmp_path_factory):
    """A directory with a Russian catalogue that was translated, then updated after a code change."""
    directory = tmp_path_factory.mktemp("catalogues")
    (directory / "code.py").write_text(CODE + "tr('Removed')", "utf-8")
    update_catalogues(["ru"], directory, directory)
    catalogue = ElementTree.parse(directory / "gradestudio_ru.ts")
    for message in catalogue.iter("message"):
        if forms := RUSSIAN.get(message.findtext("source")):
            translation = message.find("translation")
            translation.attrib.clear()
            for element, form in zip(list(translation) or [translation], forms, strict=True):
                element.text = form
    catalogue.write(directory / "gradestudio_ru.ts", "utf-8")
    (directory / "code.py").write_text(CODE + "tr('Added')", "utf-8")
    update_catalogues([], directory, directory)
    return directory


@pytest.fixture(autouse=True)
def english_restored(qapp):
    yield
    install_language("en")


def test_catalogue_update_adds_and_removes_texts(catalogue_directory):
    sources = {node.text for node in ElementTree.parse(catalogue_directory / "gradestudio_ru.ts").iter("source")}
    assert sources == {"ε of <{name}> & 5%", "{n} votes", "Untranslated", "Added"}


def test_texts_are_translated_where_there_is_a_translation(catalogue_directory):
    assert install_language("ru_RU", catalogue_directory) == "ru"
    assert tr("ε of <{name}> & 5%", name="{x}") == "ε для <{x}> и 5%"
    assert tr("Untranslated") == "Untranslated"


@pytest.mark.parametrize(
    ("count", "expected_word"), [(0, "голосов"), (1, "голос"), (3, "голоса"), (11, "голосов"), (10**10 + 21, "голос")]
)
def test_plurals(catalogue_directory, count, expected_word):
    install_language("ru", catalogue_directory)
    assert trn("{n} vote", "{n} votes", count).split()[-1] == expected_word


@pytest.mark.parametrize("other_locale", ["en_GB", "fr", "C", "no such locale"])
def test_qt_texts_use_the_application_language(catalogue_directory, other_locale):
    install_language("ru", catalogue_directory)
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Отмена"
    assert install_language(other_locale, catalogue_directory) == "en"
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Cancel"
    assert trn("{n} vote", "{n} votes", 1) == "1 vote"


@pytest.mark.parametrize(("ui_languages", "expected_language"), [(["en_US", "ru"], "en"), (["fr", "ru"], "ru")])
def test_the_systems_languages_are_tried_in_order(catalogue_directory, monkeypatch, ui_languages, expected_language):
    with monkeypatch.context() as patch:  # Undone before the teardown restores English.
        patch.setattr(QLocale, "uiLanguages", lambda self, separator: ui_languages)
        assert install_language(None, catalogue_directory) == expected_language


@pytest.mark.parametrize(
    ("process_language", "context_language", "expected"),
    [("en", "ru", ["2 голоса", "2 votes", "2 votes"]), ("ru", "en", ["2 votes", "2 голоса", "2 голоса"])],
)
def test_use_language_affects_only_its_context(catalogue_directory, process_language, context_language, expected):
    def translate_text():
        return trn("{n} vote", "{n} votes", 2)

    install_language(process_language, catalogue_directory)
    with ThreadPoolExecutor(1) as executor:
        executor.submit(translate_text).result()
        with use_language(context_language):
            texts = [translate_text(), executor.submit(translate_text).result()]
    assert [*texts, translate_text()] == expected


def test_install_language_works_without_qapplication(catalogue_directory):
    code = """
import pathlib, sys
from gradestudio.core.i18n import trn
from gradestudio.ui.core.language import install_language
install_language("ru", pathlib.Path(sys.argv[1]))
print(trn("{n} vote", "{n} votes", 2), "PySide6.QtGui" in sys.modules)
"""
    process = subprocess.run([sys.executable, "-X", "utf8", "-c", code, catalogue_directory], capture_output=True)
    assert (process.stdout.decode().strip(), process.stderr) == ("2 голоса False", b"")


def test_number_format_matches_locale(catalogue_directory):
    install_language("ru", catalogue_directory)
    assert (numerals.format_fixed(-12345.678, 2), numerals.format_proportion(0.125)) == ("-12\xa0345,68", "12,5%")
    assert trn("{n} vote", "{n} votes", 1001) == "1\xa0001 голос"
    assert parse_number(numerals.format_measurement(1234.5)) == 1234.5


def test_choosing_a_language_reopens_the_project_in_it(project, tmp_path):
    code = """
import pathlib, sys
from PySide6.QtCore import QLocale, QSettings, QTimer
from gradestudio.ui.app import run_application
from gradestudio.ui.shell.main_window import MainWindow

QSettings.setDefaultFormat(QSettings.Format.IniFormat)
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, sys.argv[2])

def attach_and_switch_language(self, project, attach=MainWindow._attach_project):
    attach(self, project)
    print(QLocale().name(), project.path.name)
    actions = [action for menu in self.menuBar().actions() for action in menu.menu().actions()]
    russian = next(action for action in actions if action.text() == "Русский")
    QTimer.singleShot(0, self.close if russian.isChecked() else russian.trigger)

MainWindow._attach_project = lambda self, project: attach_and_switch_language(self, project)
sys.exit(run_application(pathlib.Path(sys.argv[1])))
"""
    project.close()
    command = [sys.executable, "-X", "utf8", "-c", code, project.path, tmp_path]
    stdout = subprocess.run(command, capture_output=True, text=True, check=True, timeout=100).stdout
    assert stdout.split()[1:] == ["graded.gstudio", "ru_RU", "graded.gstudio"]
