"""A customer's requirements for the sorted bins. They apply to every model of the attribute."""

import msgspec

from gradestudio.methods.limits.limit import BinLimit
from gradestudio.project.records.core import Record


class SortingRequirements(Record, frozen=True, kw_only=True):
    """One attribute's sorting requirements. All fields, including `limits`, use grade keys."""

    kind = "demands"
    is_data = False

    attribute: int
    limits: tuple[BinLimit, ...] = ()
    mix: dict[int, float] = msgspec.field(default_factory=dict)
    """Expected input share by grade key. Unlisted grades divide the remainder in proportion to their sample counts."""
    prices: dict[int, float] = msgspec.field(default_factory=dict)
    min_confidence: float = msgspec.field(name="least_confidence", default=0.0)
    """A sample is withheld if the probability of its most likely grade is below this value."""
    withholds_outliers: bool = msgspec.field(name="withholds_strange", default=False)
    """Stored by format 1, and ignored: `checks_domain` supersedes it."""
    checks_domain: bool = True
    """Whether models withhold samples outside their applicability domain."""

    @property
    def affects_predictions(self) -> bool:
        """Whether the requirements change the grades of samples inside the domain."""
        return bool(self.limits or self.min_confidence)
