"""The project's preprocessing of spectra."""

from gradestudio.project.records.core import Record


class SpectralPreprocessing(Record, frozen=True, kw_only=True):
    """The steps of every training config that has none of its own. A project has at most one."""

    kind = "preprocessing"

    steps: tuple[str, ...]
