"""The selection of a report's sections and subjects."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.project import Attribute
from gradestudio.project.records.training import DEFAULT_SEED
from gradestudio.project.scope import FULL_SCOPE, Scope

SectionName = Literal[
    "descriptive",
    "agreement",
    "thresholds",
    "stages",
    "features",
    "comparison",
    "matrix",
    "pairwise",
    "limits",
    "spectra",
    "pictures",
    "calibration",
    "lot",
    "qualification",
]
ReportKind = Literal["descriptive", "agreement", "comparison", "calibration", "lot", "qualification"]
"""A section with its companions: `comparison` includes the `VALIDATION_SECTIONS` of the leader."""

SECTION_NAMES: tuple[SectionName, ...] = get_args(SectionName)[:-1]
"""The sections that can share a report. `qualification` is personal, so it is only written alone and on request."""
VALIDATION_SECTIONS: tuple[SectionName, ...] = ("matrix", "pairwise", "limits")
RUN_SECTIONS: tuple[SectionName, ...] = (*VALIDATION_SECTIONS, "spectra", "pictures")
"""The sections that describe one run."""


class SectionStatus(NamedTuple):
    state: Literal["ready", "on_request", "unavailable"]
    """`ready`: written by default. `on_request`: written only if named, because it is long or must be computed."""
    note: str = ""
    """Unless `ready`: why the section is unavailable, or what naming it does."""
    attributes: Sequence[Attribute] = ()
    """The attributes that the section covers."""


@dataclass(frozen=True)
class ReportRequest:
    """Filters for a report. An unset filter selects everything that the project has stored."""

    kinds: tuple[ReportKind, ...] = ()
    attribute: str | None = None
    device: str | None = None
    version: int | None = None
    """The calibration version; None selects the newest."""
    lot: str | None = None
    record_key: int | None = None
    """The key of one calibration or lot."""
    seed: int = DEFAULT_SEED
    scope: Scope = FULL_SCOPE
    """The votes that the sections on the panel use."""
    sections: tuple[SectionName, ...] = ()
    run_key: int | None = None
    """The run of the `RUN_SECTIONS`; None selects the comparison's leader, or a model that was trained later."""
    models: tuple[str, ...] = ()
    """The classifiers to cross-validate for the report, instead of using stored runs."""
    allows_omissions: bool = False
    """Whether a named section that fails is listed in the overview, provided that another one succeeds."""

    def __post_init__(self) -> None:
        if not set(self.sections) <= set(get_args(SectionName)):
            choices = ", ".join(get_args(SectionName))
            raise DataError(tr("The setting {name} must be one of: {choices}.", name="sections", choices=choices))
        if self.models and self.run_key is not None:
            raise DataError(tr("Name either a stored run or classifiers to cross-validate, not both."))

    @property
    def named_sections(self) -> frozenset[SectionName]:
        """The sections that must be in the report. Only these may compute what the project has not stored."""
        return frozenset((*self.sections, *self.kinds))

    @property
    def selected_sections(self) -> list[SectionName]:
        """The named sections, or else those implied by the named subjects, or else all."""
        names = {*self.named_sections, *(VALIDATION_SECTIONS if "comparison" in self.kinds else ())}
        if not names:
            subjects: dict[tuple[SectionName, ...], bool] = {
                SECTION_NAMES[:-2]: self.attribute is not None,
                RUN_SECTIONS: self.run_key is not None,
                ("comparison", *RUN_SECTIONS): bool(self.models),
                ("calibration",): (self.device, self.version) != (None, None),
                ("lot",): self.lot is not None,
            }
            names = {name for group, is_named in subjects.items() if is_named for name in group}
        return [name for name in SECTION_NAMES if name in names or not names]


def get_section_titles() -> dict[SectionName, str]:
    return {
        "descriptive": tr("Descriptive analysis"),
        "agreement": tr("Panel agreement"),
        "thresholds": tr("ε thresholds"),
        "stages": tr("Two stages"),
        "features": tr("Feature selection"),
        "comparison": tr("Classifier comparison"),
        "matrix": tr("Confusion matrix"),
        "pairwise": tr("Pairwise metrics"),
        "limits": tr("Limits"),
        "spectra": tr("Spectral diagnostics"),
        "pictures": tr("Picture diagnostics"),
        "calibration": tr("Calibration record"),
        "lot": tr("Lot verdict"),
        "qualification": tr("Personal report"),
    }
