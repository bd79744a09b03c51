"""Texts that stand for the absence of a value: missing-value markers, spreadsheet errors and non-detects."""

import pyarrow as pa
import pyarrow.compute as pc

WHITESPACE = " \t\r\n\u00a0\u2007\u2009\u202f\u3000\u200b\ufeff"

# Excel writes errors to CSV in the user's language; LibreOffice also has numbered ones.
ERROR_PATTERN = (
    r"^(#(N/A|N/D|NV|Н/Д|GETTING_DATA|#{2,}|[¡¿]?(DIV/0|REF|VALUE|NAME|NUM|NULL|SPILL|CALC|FIELD|BLOCKED|CONNECT|BUSY"
    r"|UNKNOWN|PYTHON|ERROR|WERT|BEZUG|ZAHL|VALEUR|NOM|NOMBRE|NUL|VALOR|ДЕЛ/0|ЗНАЧ|ССЫЛКА|ИМЯ|ЧИСЛО|ПУСТО)[!?])"
    r"|Err:5\d\d)$"
)
NON_DETECT_PATTERN = (
    r"^(< ?(lod|loq|lld|lloq|mdl|dl|ld|lq|rl|по|пко)|n\.? ?d\.?|bdl|blq|bloq|not detected|non détecté"
    r"|н/о|не обнаружено?|未检出)$"
)
_MISSING_TEXT = r"""
    na n/a n.a. n.a nan -nan null none missing <na> \n #n/a #nv #н/д н/д - -- --- – — ? . … ...
    n\a н.д. н.д н/а н.а. / —— ／ ？ ?? ??? (blank) (empty) (null) (пусто) (празно) (空白) 缺失 缺测 无数据 未测 未测定
"""
_MISSING_PHRASES = ("no data", "not available", "not measured", "нет данных", "не измерено", "няма данни")
MISSING_MARKERS = frozenset(["", *_MISSING_TEXT.split(), *_MISSING_PHRASES])
NON_WORD_MARKERS = MISSING_MARKERS - {"none"}
"""The markers that also apply among words, where "none" is a level: none, slight, severe."""


def is_missing_marker(cells: pa.ChunkedArray, markers: frozenset[str] = MISSING_MARKERS) -> pa.ChunkedArray:
    lowercase_cells = pc.utf8_lower(pc.utf8_trim(cells, WHITESPACE))
    return pc.is_in(lowercase_cells, value_set=pa.array(markers))


def is_error_value(cells: pa.ChunkedArray) -> pa.ChunkedArray:
    return pc.match_substring_regex(cells, ERROR_PATTERN)
