"""Replacement of the numbers that stand for a missing value, such as -9999, in imported features."""

from copy import replace

import numpy as np

from gradestudio.core.i18n import trn
from gradestudio.services.importing.columns import ParsedColumn
from gradestudio.services.importing.findings import ImportFindings
from gradestudio.tables.missing_codes import find_missing_codes
from gradestudio.tables.text import format_name_list


def clear_missing_codes(columns: list[ParsedColumn], findings: ImportFindings) -> list[ParsedColumn]:
    """Return `columns` with NaN for each missing-value code in a feature that the user has not confirmed."""
    cleared_columns, headers, all_codes, cell_count = [], [], set[float](), 0
    for column in columns:
        is_checked = column.record.role == "feature" and column.record.role_origin != "user"
        if is_checked and not column.record.is_text and (codes := find_missing_codes(column.values)):
            is_code = np.isin(column.values, codes)
            cleared_columns.append(replace(column, values=np.where(is_code, np.nan, column.values)))
            headers.append(column.header)
            all_codes.update(codes)
            cell_count += int(is_code.sum())
        else:
            cleared_columns.append(column)
    if headers:
        findings.missing_code_notice = trn(
            "Took {n} cell as missing: in {columns}, {codes} is a missing-value code, far from all other values.",
            "Took {n} cells as missing: in {columns}, {codes} is a missing-value code, far from all other values.",
            cell_count,
            columns=format_name_list(headers),
            codes=" / ".join(f"{code:g}" for code in sorted(all_codes)),
        )
        findings.notices.append(findings.missing_code_notice)
    return cleared_columns
