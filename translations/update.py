"""Update the translation catalogues from the source code, and compile them.

`python translations/update.py [LANG...]` updates every catalogue and creates one for each LANG, such as ru or zh_CN.
Translations of texts that are still in use are kept.
"""

import argparse
import ast
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from xml.etree import ElementTree

from gradestudio.ui.core.language import TRANSLATION_CONTEXT

CATALOGUE_DIRECTORY = Path(__file__).resolve().parent
SOURCE_DIRECTORY = CATALOGUE_DIRECTORY.parent / "gradestudio"
TEXT_ARGUMENT_COUNTS = {"tr": 1, "trn": 2}  # number of leading text arguments


def iter_translation_calls(tree: ast.AST) -> Iterator[tuple[str, ast.Call]]:
    """Yield `(function name, call)` for each call of `tr` or `trn` in `tree`."""
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(ast.Name("i18n"), name)):
                if name in TEXT_ARGUMENT_COUNTS:
                    yield name, node


def get_literal_texts(name: str, call: ast.Call) -> list[str]:
    """Return the text of a `tr` call, or the singular and plural of a `trn` call."""
    texts = [
        argument.value
        for argument in call.args[: TEXT_ARGUMENT_COUNTS[name]]
        if isinstance(argument, ast.Constant) and isinstance(argument.value, str)
    ]
    if len(texts) != TEXT_ARGUMENT_COUNTS[name]:
        raise ValueError(f"the text arguments must be string literals: {ast.unparse(call)}")
    return texts


def extract_texts(source_directory: Path) -> dict[str, bool]:
    """Map each translatable text under `source_directory` to whether it has plural forms."""
    is_plural_by_text: dict[str, bool] = {}
    for path in sorted(source_directory.rglob("*.py")):
        for name, call in iter_translation_calls(ast.parse(path.read_bytes(), path)):
            text = get_literal_texts(name, call)[-1]
            if is_plural_by_text.setdefault(text, name == "trn") != (name == "trn"):
                raise ValueError(f"text {text!r} is passed to both tr and trn")
    return is_plural_by_text


def write_template(texts: dict[str, bool], path: Path) -> None:
    root = ElementTree.Element("TS", version="2.1")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = TRANSLATION_CONTEXT
    # Sorted, so that moving code does not change the catalogues.
    for text, is_plural in sorted(texts.items()):
        message = ElementTree.SubElement(context, "message", {"numerus": "yes"} if is_plural else {})
        ElementTree.SubElement(message, "source").text = text
    ElementTree.ElementTree(root).write(path, "utf-8", xml_declaration=True)


def run_qt_tool(name: str, *arguments: str | Path) -> None:
    """Run pyside6-`name` through its entry point, so that the script need not be on PATH."""
    script = f"from PySide6.scripts.pyside_tool import {name}; {name}()"
    subprocess.run([sys.executable, "-c", script, *arguments], check=True)


def update_catalogues(
    new_languages: Iterable[str] = (), source_directory: Path = SOURCE_DIRECTORY, directory: Path = CATALOGUE_DIRECTORY
) -> None:
    existing_languages = {
        path.stem.removeprefix(f"{TRANSLATION_CONTEXT}_") for path in directory.glob(f"{TRANSLATION_CONTEXT}_*.ts")
    }
    with tempfile.TemporaryDirectory() as temporary_directory:
        template = Path(temporary_directory, "template.ts")
        write_template(extract_texts(source_directory), template)
        for language in sorted(existing_languages.union(new_languages)):
            catalogue = directory / f"{TRANSLATION_CONTEXT}_{language}.ts"
            options = ["-no-obsolete", "-locations", "none", "-target-language", language]
            run_qt_tool("lupdate", template, *options, "-ts", catalogue)
            run_qt_tool("lrelease", catalogue)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", metavar="LANG")
    update_catalogues(parser.parse_args().languages)
