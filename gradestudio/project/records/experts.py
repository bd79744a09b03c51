"""The record of the criteria by which an agreement study rates experts."""

from gradestudio.project.records.core import Record


class AcceptanceCriteria(Record, frozen=True, kw_only=True):
    """The criteria of one attribute's agreement study, stored under the attribute's key.

    Each pair holds the acceptable and the marginal rate. The defaults are AIAG's.
    """

    kind = "guide"
    is_data = False

    effectiveness: tuple[float, float] = (0.9, 0.8)
    misses: tuple[float, float] = (0.02, 0.05)
    false_alarms: tuple[float, float] = (0.05, 0.1)
    accepted: int | None = None
    """The key of the accepted grade, or of the worst accepted grade."""
    product: str = ""
    """With `reported_by` and `remarks`, free text for the header of the study's report."""
    reported_by: str = ""
    remarks: str = ""
