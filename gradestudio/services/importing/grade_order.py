"""Detection of grade names that form a sequence, so that the user only selects the best end."""

import re
import string
from collections.abc import Sequence

from gradestudio.tables.labels import sort_labels


def detect_grade_sequence(names: Sequence[str]) -> tuple[str, ...]:
    """Return `names` in ascending order, or an empty tuple if they do not form a sequence.

    3 to 8, A to C and Class I to Class III are sequences; High, Low, Mid is not.
    """
    grades = sort_labels(names)
    if len(grades) != len(names):
        return ()
    if len(grades) == 2:
        return grades
    matches = [re.fullmatch(r"(.*?)(-?\d+(?:\.\d+)?|\b\w+)", grade.casefold()) for grade in grades]
    if not all(matches) or len({match[1] for match in matches if match}) > 1:
        return ()
    suffixes = [match[2] for match in matches if match]
    is_sequence = (
        all(re.fullmatch(r"-?[\d.]+", suffix) for suffix in suffixes)
        or all(re.fullmatch("i{1,3}|iv|vi{0,3}", suffix) for suffix in suffixes)
        or string.ascii_lowercase.startswith("".join(suffixes))
    )
    return grades if is_sequence else ()
