"""Tests that every translatable text in the source can be extracted and formatted."""

import ast
from string import Formatter

import pytest

from gradestudio.core.i18n import tr
from translations.update import (
    SOURCE_DIRECTORY,
    TEXT_ARGUMENT_COUNTS,
    extract_texts,
    get_literal_texts,
    iter_translation_calls,
)


def parse_field_names(text):
    return {field for _, field, _, _ in Formatter().parse(text) if field is not None}


def iter_import_time_nodes(node):
    """Yield `node` and its descendants, except function bodies. Default values are included."""
    yield node
    deferred_nodes = []
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        deferred_nodes = node.body
    elif isinstance(node, ast.Lambda):
        deferred_nodes = [node.body]
    for child in ast.iter_child_nodes(node):
        if child not in deferred_nodes:
            yield from iter_import_time_nodes(child)


def iter_keyword_names(call, tree):
    """Yield the keyword names of `call`; `**name` yields the keys of the last dict assigned to it."""
    for keyword in call.keywords:
        if keyword.arg:
            yield keyword.arg
            continue
        keys_by_line = {0: []}
        for node in ast.walk(tree):
            match node:
                case ast.Assign([target], ast.Dict(keys)) | ast.AnnAssign(target, _, ast.Dict(keys)):
                    if ast.unparse(target) == ast.unparse(keyword.value) and node.lineno < call.lineno:
                        keys_by_line[node.lineno] = keys
        yield from map(ast.literal_eval, keys_by_line[max(keys_by_line)])


def iter_translation_errors(code):
    tree = ast.parse(code)
    import_time_nodes = set(iter_import_time_nodes(tree))
    for name, call in iter_translation_calls(tree):
        if call in import_time_nodes:
            yield call.lineno, "runs at import"
        try:
            *singular_texts, text = get_literal_texts(name, call)
        except ValueError:
            yield call.lineno, "not literal"
            continue
        count_fields = {"n"} if name == "trn" else set()
        keywords = set(iter_keyword_names(call, tree))
        if (
            len(call.args) != TEXT_ARGUMENT_COUNTS[name] + len(count_fields)
            or parse_field_names(text) - count_fields != keywords
            or any(parse_field_names(singular_text) - count_fields - keywords for singular_text in singular_texts)
        ):
            yield call.lineno, "fields differ"


def test_all_translation_calls_are_valid():
    errors = [
        f"{path.relative_to(SOURCE_DIRECTORY)}:{line}: {error}"
        for path in SOURCE_DIRECTORY.rglob("*.py")
        for line, error in iter_translation_errors(path.read_bytes())
    ]
    assert not errors, "\n".join(errors)


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("lambda: tr('{a:.1f} of {b}', a=1, b=2)", []),
        ("lambda: trn('One in {lot}', '{n} in {lot}', 2, lot=1)", []),
        ("b = {'a': 1}\nlambda: tr('{a}', **b)", []),
        ("b = {'c': 1}\nlambda: tr('{a}', **b)", ["fields differ"]),
        ("lambda: tr(f'{a}')", ["not literal"]),
        ("lambda: i18n.tr('a' if b else 'c')", ["not literal"]),
        ("lambda: tr('{a}')", ["fields differ"]),
        ("lambda: tr('a', a=1)", ["fields differ"]),
        ("lambda: trn('{a}', '{n}', 2)", ["fields differ"]),
        ("lambda: trn('a', 'b', 2, n=2)", ["fields differ"]),
        ("class A: title = tr('a')", ["runs at import"]),
        ("def f(title=tr('a')): pass", ["runs at import"]),
    ],
)
def test_invalid_translation_calls_are_detected(code, expected):
    assert [error for _, error in iter_translation_errors(code)] == expected


def test_text_cannot_be_used_with_both_tr_and_trn(tmp_path):
    (tmp_path / "a.py").write_text("tr('Votes'); trn('Vote', 'Votes', 2)")
    with pytest.raises(ValueError, match="both tr and trn"):
        extract_texts(tmp_path)


def test_translator_context_is_not_displayed():
    assert tr("Score||verb") == "Score"
    assert tr("{name}||verb", name="a||b") == "a||b"
