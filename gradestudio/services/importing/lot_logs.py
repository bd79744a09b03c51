"""Recognizes a table that was exported from a lot's log, so that only its measurements are imported."""

from dataclasses import replace

import pyarrow as pa
import pyarrow.compute as pc

from gradestudio.core.arrays import Bools
from gradestudio.core.i18n import tr
from gradestudio.rig.sorter.log_columns import FORMAT_1_COLUMNS, LOT_LOG_COLUMNS
from gradestudio.services.importing.roles import FEATURE_ROLES, GRADE_ROLES, ColumnRole, ImportSettings
from gradestudio.tables import Table

_DECISION_COLUMNS = frozenset({"grade", "gate", "asked_gate", "confidence", "best_guess", "shadow_grade"})


def is_lot_log(table: Table) -> bool:
    names = {column.name for column in table.columns}
    return "asked_gate" in names or {"gate", "outcome", "latency_ms"} <= names


def restrict_to_measurements(table: Table, settings: ImportSettings) -> ImportSettings:
    """Return `settings` for the lot log `table`, with the columns that are not measurements ignored.

    The sorter's decisions never become grades or features. Its `id` restarts in each lot, so `object` replaces it. Any
    other role that `settings` assigns explicitly is kept, such as `known` as the reference.
    """
    names = {column.name for column in table.columns}
    log_columns = LOT_LOG_COLUMNS if "object" in names else FORMAT_1_COLUMNS
    roles = dict(settings.columns)
    for name in names.intersection(log_columns):
        role = settings.get_role(name)
        is_default_feature = role is ColumnRole.FEATURE and name not in settings.forced_features
        if name == "id" or is_default_feature or (name in _DECISION_COLUMNS and role in GRADE_ROLES | FEATURE_ROLES):
            roles[name] = ColumnRole.IGNORE
    if "object" in names and ColumnRole.ID not in roles.values():
        roles["object"] = ColumnRole.ID
    if GRADE_ROLES.isdisjoint(roles.values()):
        return ImportSettings(roles, settings.forced_features - _DECISION_COLUMNS, replace=settings.replace)
    return replace(settings, columns=roles)


def find_simulated_rows(table: Table) -> Bools | None:
    """Return a mask of the rows of the lot log `table` that came from a simulator; None if it does not say."""
    if not (column := table.find_column("simulated")):
        return None
    is_simulated: Bools = pc.is_in(pc.utf8_lower(column.get_texts()), pa.array(["true"])).to_numpy(zero_copy_only=False)
    return is_simulated


def describe_lot_log_import() -> str:
    return tr(
        "This is the log of a sorted lot, so only its measurements are imported. The sorter's decisions are not "
        "experts' grades."
    )
