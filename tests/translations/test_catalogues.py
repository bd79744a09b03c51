"""Tests that each translation catalogue is complete, up to date and compiled."""

import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QTranslator

from gradestudio.core.i18n import LANGUAGES, SOURCE_LANGUAGE
from gradestudio.ui.core.language import TRANSLATION_CONTEXT
from tests.translations.test_texts import parse_field_names
from translations.update import CATALOGUE_DIRECTORY, SOURCE_DIRECTORY, extract_texts

TRANSLATED_LANGUAGES = [name for name in LANGUAGES if name != SOURCE_LANGUAGE]


@pytest.fixture(scope="module")
def texts():
    return extract_texts(SOURCE_DIRECTORY)


@pytest.mark.parametrize("language", TRANSLATED_LANGUAGES)
def test_no_text_is_missing_stale_or_broken(language, texts):
    path, translator = CATALOGUE_DIRECTORY / f"{TRANSLATION_CONTEXT}_{language}.ts", QTranslator()
    assert translator.load(str(path.with_suffix(".qm")))
    messages = {element.findtext("source"): element for element in ElementTree.parse(path).iter("message")}
    assert set(messages) == set(texts), "run translations/update.py"
    for text, message in messages.items():
        translation = message.find("translation")
        forms = [element.text for element in list(translation) or [translation]]
        assert all(forms) and "type" not in translation.attrib, text
        assert all(parse_field_names(form) == parse_field_names(text) for form in forms), text
        counts = (1, 2, 5) if texts[text] else (-1,)
        assert {translator.translate(TRANSLATION_CONTEXT, text, None, n) for n in counts} == set(forms), text


def test_command_translates_messages_but_not_csv(project, tmp_path):
    def run_in_russian(*arguments):
        russian_environment = {"LC_ALL": "ru_RU.UTF-8", "LANGUAGE": "", "XDG_CONFIG_HOME": str(tmp_path)}
        command = [sys.executable, "-X", "utf8", "-m", "gradestudio", *arguments]
        return subprocess.run(command, capture_output=True, encoding="utf-8", env=os.environ | russian_environment)

    header, row, *_ = run_in_russian("compare", project.path, "--model", "epsilon").stdout.splitlines()
    assert header.startswith("model,accuracy") and row.startswith("epsilon,0.")
    if sys.platform == "linux":
        assert not run_in_russian("consensus", "absent.gstudio").stderr.isascii()
