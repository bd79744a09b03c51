"""Import of a table into a project: assign column roles, build a plan, and write one change."""

from gradestudio.services.importing.findings import UnansweredQuestionError
from gradestudio.services.importing.grade_scales import GradeOrderRequiredError
from gradestudio.services.importing.plan import ImportPlan, ImportSummary, ValueConflictError, plan_import
from gradestudio.services.importing.role_inference import infer_roles
from gradestudio.services.importing.roles import ColumnRole, ImportSettings, resolve_named_roles
from gradestudio.services.importing.typos import UnresolvedTyposError
from gradestudio.services.importing.writing import import_table

__all__ = [
    "ColumnRole",
    "GradeOrderRequiredError",
    "ImportPlan",
    "ImportSettings",
    "ImportSummary",
    "UnansweredQuestionError",
    "UnresolvedTyposError",
    "ValueConflictError",
    "import_table",
    "infer_roles",
    "plan_import",
    "resolve_named_roles",
]
