"""The interlock conditions that follow from a lot's configuration, before any object is measured."""

from gradestudio.core.i18n import tr
from gradestudio.project.records.sorter_setup import SorterSetup
from gradestudio.rig.sorter.framing import SAFE_GATE
from gradestudio.rig.sorter.host import SorterIdentity
from gradestudio.rig.sorter.interlocks import InterlockCondition, InterlockKind
from gradestudio.services.models.card import ModelCard
from gradestudio.services.rig.sorting.config import LotConfig
from gradestudio.services.rig.sorting.deployment import assign_gates
from gradestudio.tables.text import format_name_list

PRECONDITION_KINDS: tuple[InterlockKind, ...] = ("calibration", "qualification", "gates", "setup", "speed")


def list_preconditions(
    config: LotConfig, card: ModelCard, identity: SorterIdentity, is_armed: bool
) -> list[InterlockCondition]:
    """Return the unmet preconditions, including overridden ones. A dry run needs only a valid calibration."""
    messages: dict[InterlockKind, list[str]] = {"calibration": _list_calibration_problems(config)}
    if is_armed:
        messages["qualification"] = _list_qualification_problems(config)
        messages["setup"] = [*_list_setup_problems(config, identity), *_list_camera_problems(config, identity)]
        messages["gates"] = [*_list_shared_gates(config, card), *_list_untimed_gates(config, card, identity)]
    return [InterlockCondition(kind, " ".join(texts)) for kind, texts in messages.items() if texts]


def list_blocking_conditions(
    config: LotConfig, card: ModelCard, identity: SorterIdentity, is_armed: bool
) -> list[InterlockCondition]:
    """Return the unmet preconditions that `config.overrides` does not cover."""
    conditions = list_preconditions(config, card, identity, is_armed)
    return [condition for condition in conditions if condition.kind not in config.overrides]


def list_speed_conditions(decision_ms: float, deadline_ms: int | None) -> list[InterlockCondition]:
    if deadline_ms is None or decision_ms <= deadline_ms:
        return []
    message = tr(
        "The model is too slow for this sorter: it needs {time} ms here, and the deadline is {deadline} ms.",
        time=round(decision_ms),
        deadline=deadline_ms,
    )
    return [InterlockCondition("speed", message)]


def _list_camera_problems(config: LotConfig, identity: SorterIdentity) -> list[str]:
    if config.camera is None or isinstance(config.camera.address, int) or identity.is_simulated:
        return []
    return [tr("A video file or the simulated camera does not show the objects on this sorter.")]


def _list_calibration_problems(config: LotConfig) -> list[str]:
    calibration, name = config.calibration, config.device.name if config.device else ""
    if config.newer_calibration:
        return [tr("{name} has been calibrated since this program was made. Deploy a new version.", name=name)]
    if calibration and calibration.has_failed:
        return [tr("The calibration of {name} is invalid: its check piece failed. Calibrate it again.", name=name)]
    if calibration and calibration.is_expired:
        return [tr("The calibration of {name} has expired. A check piece that passes renews it.", name=name)]
    return []


def _list_qualification_problems(config: LotConfig) -> list[str]:
    result = config.qualification
    if config.is_test or result is None or result.is_passed:
        return []
    return [tr("This model failed its qualification on this sorter, in “{lot}”. Pass a new test lot.", lot=result.lot)]


def _list_setup_problems(config: LotConfig, identity: SorterIdentity) -> list[str]:
    expected = config.program.sorter if config.program else None
    if expected and expected.name != identity.name:
        return [
            tr(
                "The program was made for the sorter “{expected}”, but this one is “{actual}”.",
                expected=expected.name,
                actual=identity.name,
            )
        ]
    problems = [_describe_missing_setup(config, setup) for setup in config.required_setups]
    return problems[:1] if all(problems) else []


def _describe_missing_setup(config: LotConfig, setup: SorterSetup) -> str:
    """Return which settings of `setup` are absent from `config`, or "" if none is."""
    is_missing_by_title = {
        tr("calibration"): setup.is_calibrated and config.calibration is None,
        tr("gate map"): not set(setup.grades) <= set(config.gates),
        tr("channel map"): not set(setup.features) <= set(config.channels),
    }
    if not any(is_missing_by_title.values()):
        return ""
    return tr(
        "The model's project has settings for “{sorter}” that a model file does not hold: {settings}. Run an exported "
        "sorting program, or add --project.",
        sorter=setup.sorter,
        settings=", ".join(title for title, is_missing in is_missing_by_title.items() if is_missing),
    )


def _list_shared_gates(config: LotConfig, card: ModelCard) -> list[str]:
    gates, messages = assign_gates(card, config.gates), []
    for gate in sorted(set(gates)):
        grades = [grade for grade, grade_gate in enumerate(gates) if grade_gate == gate]
        limits = [limit for limit in card.limits if limit.grade in grades]
        if gate == SAFE_GATE:
            broken_limits = limits  # Its bin also receives every withheld object.
        else:
            broken_limits = [
                limit for limit in limits if limit.get_nonconforming_mask(len(gates), card.ordered)[grades].any()
            ]
            if len(grades) > 1:
                names = format_name_list([card.grades[grade] for grade in grades])
                messages.append(tr("{grades} share gate {gate}.", grades=names, gate=gate))
        messages += [
            tr("Gate {gate} breaks the limit on “{grade}”.", gate=gate, grade=card.grades[grade])
            for grade in sorted({limit.grade for limit in broken_limits})
        ]
    return messages


def _list_untimed_gates(config: LotConfig, card: ModelCard, identity: SorterIdentity) -> list[str]:
    """A bare model file has no calibration that could hold timings, so the firmware's own apply."""
    timed_gates = {timing.gate for timing in config.calibration.timings} if config.calibration else set()
    is_bare_model = config.program is None and config.device_key is None
    if identity.is_self_timed or (not timed_gates and (identity.is_simulated or is_bare_model)):
        return []
    return [
        tr("Gate {gate} has no timing in the calibration.", gate=gate)
        for gate in sorted(set(assign_gates(card, config.gates)) - timed_gates - {SAFE_GATE})
    ]
