"""Column names of identifiers and of measurements in English, Russian, Bulgarian and Chinese."""

import re
from enum import Enum, auto

from gradestudio.core.i18n import tr


class IdentifierKind(Enum):
    """What an identifier column names. Of two that cannot both group the folds, the earlier one is preferred."""

    LOT = auto()
    OBJECT = auto()
    DATE = auto()
    SERIAL = auto()
    REPEAT = auto()
    CLOCK = auto()

    @property
    def description(self) -> str:
        return {
            IdentifierKind.LOT: tr("it names lots"),
            IdentifierKind.OBJECT: tr("it names objects"),
            IdentifierKind.DATE: tr("it holds dates"),
            IdentifierKind.SERIAL: tr("it holds serial numbers or codes"),
            IdentifierKind.REPEAT: tr("it numbers repeated measurements or test sets"),
            IdentifierKind.CLOCK: tr("it holds the time of acquisition"),
        }[self]


# All patterns match the output of `normalize_name_words`.
_NUMBER = "id|ids|no|nr|num|number|code|name|ref|номер|ном|код|ид|шифр|имя|име|编号|编码|代码|号码|名称|序号|号"
_LOT = (
    "lots?|batch|sublot|shipment|consignment|delivery|pallet|crate|session|парти[яи]|партида|лот|сери[яи]|поставк[аи]"
    "|доставка|пратка|палет|паллет[аы]?|批次|批号|批|托盘"
)
_OBJECT = (
    "sample|specimen|object|item|piece|part|fruit|apple|tomato|egg|animal|carcass|subject|patient|tree|plant|bottle|barrel"
    "|wafer|tray|box|plot|образец|образца|проб[аы]|объекта?|обект|мостра|плода?|фрукта?|яблок[оа]|ябълка|издели[ея]"
    "|детал[ьи]|детайл|животно(е|го)?|дерев[оа]|дърво|ящика?|样品|样本|试样|对象|果实|水果|苹果|个体|工件|零件|箱"
)
_REPEAT = (
    "run|rep|repeat|replicate|replica|repetition|scan|trial|fold|повтор(а|ност[ьи]?|ени[ея])?|скана?|сканиране"
    "|重复|扫描|平行"
)
_ACQUISITION = "acquisition|acq|measurement|scan|run|injection|analysis"
_QUALIFIER = "production|harvest|supplier|source|parent|lab|test|производствен+а?я?|生产|产品|原料|采收"
_KIND_PATTERNS = {
    kind: re.compile(rf"(({_NUMBER}) ?(of |на )?)?(({_QUALIFIER}) ?)?({nouns})( ?({_NUMBER}))?")
    for kind, nouns in ((IdentifierKind.LOT, _LOT), (IdentifierKind.OBJECT, _OBJECT), (IdentifierKind.REPEAT, _REPEAT))
} | {
    IdentifierKind.DATE: re.compile(r"(.+ )?(date|datetime|timestamp|time stamp|дата)( .+)?|.*(日期|时间戳)"),
    IdentifierKind.SERIAL: re.compile(
        r"(.+ )?(id|uid|uuid|guid|barcode|serial( (no|nr|num|number))?)|id .+"
        r"|s ?n|no|nr|index|idx|seq|sequence|unnamed( \d+)?"
        rf"|({_ACQUISITION}) (order|sequence)"
        r"|(row|line|record|order|ticket|tag|seq|sequence) (no|nr|num|number|index)|row"
        r"|(.+ )?(номер|идентификатор|штрих ?код|баркод)( .+)?|п п|по ред|.*(编号|序号|序列号|流水号|条形?码|[一-鿿]id)"
    ),
}
_CLOCK_PATTERN = re.compile(
    rf"((({_ACQUISITION}|elapsed|relative|log|start|unix) )?(time|clock)( elapsed| ?stamp)?|elapsed|uptime|millis"
    r"|t(?= (m?s|sec|min)$)|время( измерения)?|време|(采集|测量)?时间)"
    r"( (in )?([mµμun]?s|m?secs?|(milli)?seconds?|mins?|minutes?|h|hrs?|hours?|м?с|сек|мин|ч|毫?秒|分钟))?"
)
_POSSIBLE_IDENTIFIER_PATTERN = re.compile(
    rf"(.+ )?({_NUMBER}|group|day|week|shift|группа|група|день|ден|смена|смяна)|код .+|.*(号|码|组|班次)"
)
_MEASUREMENT_PATTERN = re.compile(
    r"\b(mass|weight|size|length|width|height|depth|area|volume|diameter|perimeter|thickness|count|age|temp\w*|pressure"
    r"|speed|sugar|brix|moisture|colou?r|hardness|firmness|density|price|level|value|signal|dose|score|defects?|[xyzlab]"
    r"|мас+а|вес|тегло|размер|длина|дължина|ширина|в[ыи]сот?а|височина|площ\w*|об[ъе]\w?м|диаметъ?р|температура|брой"
    r"|количество)\b|重量|质量|尺寸|长度|宽度|高度|面积|体积|直径|温度|数量|含量"
)


def normalize_name_words(name: str) -> str:
    """Return the words of `name` in lower case: "SampleID" and "sample_id" give "sample id"."""
    spaced_name = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    return " ".join(re.findall(r"[^\W\d_]+|\d+", spaced_name.casefold()))


def match_identifier_name(name: str) -> IdentifierKind | None:
    """Return the kind of identifier that a column called `name` holds, or None."""
    if name.strip() in ("#", "№"):
        return IdentifierKind.SERIAL
    words = normalize_name_words(name)
    kind = next((kind for kind, pattern in _KIND_PATTERNS.items() if pattern.fullmatch(words)), None)
    return None if kind is IdentifierKind.DATE and is_measurement_name(name) else kind  # "date mass" is of the fruit


def is_possible_identifier_name(name: str) -> bool:
    """Return whether `name` may denote an identifier or a measurement, like "tank number" and "falling number"."""
    return bool(_POSSIBLE_IDENTIFIER_PATTERN.fullmatch(normalize_name_words(name)))


def is_counter_name(name: str) -> bool:
    """Return whether `name` denotes an identifier only if its values are distinct, unlike a ripeness "index"."""
    return normalize_name_words(name) in ("index", "no", "sn", "row")


def is_clock_name(name: str) -> bool:
    """Return whether `name` denotes a logger's clock, provided that its values increase from row to row."""
    return bool(_CLOCK_PATTERN.fullmatch(normalize_name_words(name)))


def is_measurement_name(name: str) -> bool:
    return bool(_MEASUREMENT_PATTERN.search(normalize_name_words(name)))
