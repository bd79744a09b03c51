"""Translation functions for all layers, independent of Qt.

Pass string literals with `{named}` fields, never f-strings, because the catalogue is extracted from the source code.
Values are substituted after translation, so user input is never parsed as a template.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from gradestudio.core.numerals import format_count

# Maps (source text, count or -1) to the translation, or to "" if there is none.
type TranslationLookup = Callable[[str, int], str]

# Maps a key of `LANGUAGES` to its catalogue's lookup, or to None if it has no catalogue.
type CatalogueLoader = Callable[[str], TranslationLookup | None]

SOURCE_LANGUAGE = "en"
LANGUAGES = {"en": "English", "ru": "Русский", "bg": "Български", "zh_CN": "简体中文"}

_lookup: TranslationLookup | None = None
_catalogue_loader: CatalogueLoader | None = None
_context_lookup: ContextVar[TranslationLookup | None] = ContextVar("context_lookup")


def set_translation_lookup(lookup: TranslationLookup | None) -> None:
    global _lookup
    _lookup = lookup


def set_catalogue_loader(loader: CatalogueLoader) -> None:
    global _catalogue_loader
    _catalogue_loader = loader


@contextmanager
def use_language(language: str) -> Iterator[None]:
    """Make `tr` and `trn` translate into `language` in the current thread or task. Number formats do not change."""
    with _context_lookup.set(_catalogue_loader(language) if _catalogue_loader else None):
        yield


def tr(text: str, /, **values: object) -> str:
    """Translate `text` and substitute `values` into its fields.

    A suffix after "||", as in "Grade||tab", is context for translators and is not displayed.
    """
    lookup = _context_lookup.get(_lookup)
    return ((lookup and lookup(text, -1)) or text).partition("||")[0].format(**values)


def trn(singular: str, plural: str, n: int, /, **values: object) -> str:
    """Translate `singular` or `plural` according to `n`; substitute `{n}` and `values`."""
    lookup = _context_lookup.get(_lookup)
    template = (lookup and lookup(plural, int(n))) or (singular if n == 1 else plural)
    return template.format(n=format_count(n), **values)
