"""Generation of unique names, and truncated lists of names."""

from collections.abc import Callable, Sequence


def make_unique_name(base_name: str, is_used: Callable[[str], bool], template: str = "{} {}") -> str:
    """Return `base_name` or, if it is used, the first unused `template.format(base_name, n)` for n = 2, 3, ..."""
    name, number = base_name, 1
    while is_used(name):
        number += 1
        name = template.format(base_name, number)
    return name


def join_truncated(items: Sequence[str], max_count: int) -> str:
    """Join the first `max_count` of `items` with commas, adding "…" if there are more."""
    return ", ".join([*items[:max_count], *["…"] * (len(items) > max_count)])
