"""The colour of each grade, as "#rrggbb"."""

# From cool (best) to warm (worst). Lightness varies too, for colour-blind users.
_ORDINAL_PALETTE = ("#2f62c4", "#45b1e0", "#7fc8a9", "#e6b422", "#e8752a", "#b3264a")
# Okabe and Ito's palette, then two of Paul Tol's.
_NOMINAL_PALETTE = (
    *("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9"),
    *("#d55e00", "#b5aa1f", "#7a5bd0", "#a1456e", "#44aa99"),
)
NO_GRADE_COLOUR = "#98a1ad"


def list_grade_colours(grade_count: int, ordered: bool) -> list[str]:
    """Return the colour of each grade, in scale order."""
    if not ordered:
        cycles_and_indices = (divmod(index, len(_NOMINAL_PALETTE)) for index in range(grade_count))
        return [
            interpolate_colours(_NOMINAL_PALETTE[index], "#808080", cycle % 3 / 4)
            for cycle, index in cycles_and_indices
        ]
    if grade_count <= 3:
        return [_ORDINAL_PALETTE[i] for i in ((0, 3, 5) if grade_count == 3 else (0, 4))[:grade_count]]
    palette, last_index = _ORDINAL_PALETTE, len(_ORDINAL_PALETTE) - 1
    positions = (divmod(index * last_index / (grade_count - 1), 1) for index in range(grade_count))
    return [
        interpolate_colours(palette[int(i)], palette[min(int(i) + 1, last_index)], fraction)
        for i, fraction in positions
    ]


def interpolate_colours(first: str, second: str, fraction: float) -> str:
    """Interpolate linearly in RGB from `first` (`fraction` 0) to `second` (`fraction` 1)."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(start + (end - start) * fraction) for start, end in pairs).hex()
