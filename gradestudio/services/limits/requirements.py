"""Reads, edits and validates sorting requirements, from the UI or from command-line options.

The `set_*` functions return a modified copy. Stored requirements identify grades by key; the `resolve_*` functions
convert them to grade indices.
"""

import math
from collections.abc import Callable, Sequence

import numpy as np
from msgspec.structs import replace

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.numerals import format_exact_percent
from gradestudio.methods.limits.limit import BinLimit
from gradestudio.project import Attribute, Project, Snapshot
from gradestudio.project.records.requirements import SortingRequirements
from gradestudio.services.parsing import parse_number
from gradestudio.tables import normalize_label
from gradestudio.tables.text import format_name_list

_MIX_TOLERANCE = 0.011  # Accepts 3 x 33% as 100%.


def get_requirements(snapshot: Snapshot, attribute: Attribute) -> SortingRequirements:
    """Return the requirements of `attribute`, without entries for deleted grades."""
    records = (record for record in snapshot.list_records(SortingRequirements) if record.attribute == attribute.key)
    requirements = next(records, SortingRequirements(key=0, attribute=attribute.key))
    keys = {grade.key for grade in attribute.grades}
    return replace(
        requirements,
        limits=tuple(limit for limit in requirements.limits if {limit.grade, limit.worse} <= {*keys, None}),
        mix={key: share for key, share in requirements.mix.items() if key in keys},
        prices={key: price for key, price in requirements.prices.items() if key in keys},
    )


def edit_requirements(
    project: Project, attribute: Attribute, edit: Callable[[SortingRequirements], SortingRequirements]
) -> None:
    """Apply `edit` to the requirements of `attribute` as one undo step.

    `edit` receives the state inside the transaction, so rapid successive edits are not lost.
    """
    with project.begin_change(tr("Change the limits")) as change:
        before = get_requirements(change.before, attribute)
        if (after := edit(before)) != before:
            change.put_record(replace(after, key=before.key or change.allocate_key()))


def set_limit(
    requirements: SortingRequirements, limit: BinLimit, old_limit: BinLimit | None = None
) -> SortingRequirements:
    """Return `requirements` with `limit`, replacing `old_limit` and any limit on the same grades."""
    replaced_grades = {(other.grade, other.worse) for other in (limit, old_limit) if other}
    limits = [limit if (other.grade, other.worse) in replaced_grades else other for other in requirements.limits]
    return replace(requirements, limits=tuple(dict.fromkeys([*limits, limit])))


def remove_limit(requirements: SortingRequirements, limit: BinLimit) -> SortingRequirements:
    return replace(requirements, limits=tuple(other for other in requirements.limits if other != limit))


def suggest_limit(requirements: SortingRequirements, attribute: Attribute, grade_index: int = 0) -> BinLimit | None:
    """Return the next default limit that is not yet set, preferring the bin at `grade_index`, or None.

    The defaults follow produce standards: 10% of worse grades and 1% of the worst grade.
    """
    keys = [grade.key for grade in attribute.grades]
    general_limits = [BinLimit(grade=key, share=0.1) for key in keys[: -1 if attribute.ordered else None]]
    worst_grade_limits = [BinLimit(grade=key, worse=keys[-1], share=0.01) for key in keys[:-2]]
    candidates = general_limits + worst_grade_limits
    # On an ordered scale, both limits of the preferred bin come first; otherwise only its general limit.
    candidates.sort(key=lambda limit: limit.grade != keys[grade_index] or bool(limit.worse and not attribute.ordered))
    existing_grades = {(limit.grade, limit.worse) for limit in requirements.limits}
    return next((limit for limit in candidates if (limit.grade, limit.worse) not in existing_grades), None)


def set_mix_share(requirements: SortingRequirements, grade_key: int, text: str) -> SortingRequirements:
    """Return `requirements` with a grade's incoming share set to the percentage `text`, or cleared."""
    text = text.strip().removesuffix("%")
    share = parse_share(f"{text}%") if text else math.nan
    return replace(requirements, mix=_set_or_remove_value(requirements.mix, grade_key, share))


def set_price(requirements: SortingRequirements, grade_key: int, text: str) -> SortingRequirements:
    return replace(requirements, prices=_set_or_remove_value(requirements.prices, grade_key, parse_number(text)))


def apply_cli_options(
    requirements: SortingRequirements, attribute: Attribute, limits: Sequence[str], mix: Sequence[str]
) -> SortingRequirements:
    """Return `requirements` with options such as `I=0.1` and `I:III=1%` applied.

    Non-empty `limits` or `mix` replace the stored values.
    """
    if limits:
        requirements = replace(requirements, limits=())
    for text in limits:
        names, share = _parse_assignment(text)
        limit = _parse_limit(attribute, names, share)
        if any((other.grade, other.worse) == (limit.grade, limit.worse) for other in requirements.limits):
            raise DataError(tr("“{name}” is given twice.", name=names))
        requirements = set_limit(requirements, limit)
    shares: dict[int, float] = {}
    for name, share in map(_parse_assignment, mix):
        if (key := find_grade_key(attribute, name)) in shares:
            raise DataError(tr("“{name}” is given twice.", name=name))
        shares[key] = share
    return replace(requirements, mix=shares or requirements.mix)


def parse_share(text: str) -> float:
    """Parse `text` as a fraction from 0 to 1, or as a percentage with a percent sign."""
    text = text.strip()
    share = parse_number(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    if not 0 <= share <= 1:
        raise DataError(tr("“{text}” is not a share. Write it as 0.1 or as 10%.", text=text))
    return share


def resolve_limits(requirements: SortingRequirements, attribute: Attribute) -> tuple[BinLimit, ...]:
    """Return the limits with grade indices instead of keys; raise `DataError` for an invalid one."""
    index_by_key = {grade.key: index for index, grade in enumerate(attribute.grades)}
    resolved_limits = []
    for limit in requirements.limits:
        grade, worse = index_by_key[limit.grade], index_by_key[limit.worse] if limit.worse else None
        name = attribute.grade_names[grade]
        if not 0 < limit.share < 1:
            raise DataError(tr("The limit of “{grade}” must lie above 0 and below 100%.", grade=name))
        if attribute.ordered and grade == len(index_by_key) - 1:
            raise DataError(tr("No grade is worse than “{grade}”, so it needs no limit.", grade=name))
        if worse is not None and (worse <= grade if attribute.ordered else worse == grade):
            other = attribute.grade_names[worse]
            raise DataError(tr("“{other}” is not worse than “{grade}”.", other=other, grade=name))
        resolved_limits.append(BinLimit(grade=grade, share=limit.share, worse=worse))
    return tuple(resolved_limits)


def resolve_incoming_mix(requirements: SortingRequirements, attribute: Attribute, grade_counts: Ints) -> Floats | None:
    """Return each grade's incoming share, or None if no mix is stated.

    Grades without a stated share divide the remainder in proportion to `grade_counts`.
    """
    if not requirements.mix:
        return None
    stated_shares = np.array([requirements.mix.get(grade.key, math.nan) for grade in attribute.grades])
    if len(missing_grades := np.flatnonzero((stated_shares > 0) & (grade_counts == 0))):
        name = attribute.grade_names[missing_grades[0]]
        raise DataError(tr("The incoming mix holds “{grade}”, but no sample has that grade.", grade=name))
    total, unstated_counts = float(np.nansum(stated_shares)), np.isnan(stated_shares) * grade_counts
    if total > 1 + _MIX_TOLERANCE or (total < 1 - _MIX_TOLERANCE and not unstated_counts.any()):
        raise DataError(tr("The incoming mix adds up to {total}, not 100%.", total=format_exact_percent(total)))
    mix: Floats = np.nan_to_num(stated_shares) + max(1 - total, 0) * unstated_counts / (unstated_counts.sum() or 1)
    return np.asarray(mix / mix.sum())


def resolve_prices(requirements: SortingRequirements, attribute: Attribute, grade_counts: Ints) -> Floats | None:
    """Return each grade's price, or None unless every grade that has samples has one."""
    prices = np.array([requirements.prices.get(grade.key, math.nan) for grade in attribute.grades])
    return None if np.isnan(prices[grade_counts > 0]).any() else np.nan_to_num(prices)


def _set_or_remove_value(values: dict[int, float], key: int, value: float) -> dict[int, float]:
    return {key: number for key, number in (values | {key: value}).items() if not math.isnan(number)}


def _parse_assignment(text: str) -> tuple[str, float]:
    names, separator, share = text.rpartition("=")
    if not separator:
        raise DataError(tr("“{text}” should read GRADE=SHARE, as in I=0.1.", text=text))
    return names, parse_share(share)


def _parse_limit(attribute: Attribute, names: str, share: float) -> BinLimit:
    """Parse `names` as `GRADE` or `GRADE:WORSE`; a grade name may itself contain a colon."""
    grade_labels = {normalize_label(name) for name in attribute.grade_names}
    colon_positions = [position for position, character in enumerate(names) if character == ":"]
    if normalize_label(names) in grade_labels or not colon_positions:
        return BinLimit(grade=find_grade_key(attribute, names), share=share)
    position = next((i for i in colon_positions if normalize_label(names[:i]) in grade_labels), colon_positions[0])
    grade, worse = find_grade_key(attribute, names[:position]), find_grade_key(attribute, names[position + 1 :])
    return BinLimit(grade=grade, share=share, worse=worse)


def find_grade_key(attribute: Attribute, name: str) -> int:
    for spelling in name, name.replace(">=", "≥").replace("<=", "≤"):
        for grade in attribute.grades:
            if normalize_label(grade.name) == normalize_label(spelling):
                return grade.key
    grades = format_name_list(list(attribute.grade_names))
    raise DataError(tr("There is no grade “{name}”. The grades are {grades}.", name=name, grades=grades))
