"""The samples that a user has excluded from training as outliers."""

from gradestudio.project.records.core import Record


class SampleExclusion(Record, frozen=True, kw_only=True):
    """Keeps samples out of training and cross-validation, for every attribute. A project has at most one."""

    kind = "exclusion"

    samples: tuple[int, ...]
    """Ascending sample keys."""
