"""The project's camera record, and the check that its pictures stay comparable with earlier ones."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec.structs import replace

from gradestudio.core.i18n import tr
from gradestudio.core.numerals import format_measurement
from gradestudio.methods.pictures.camera_settings import CameraSettings
from gradestudio.project import Project, Record, Snapshot
from gradestudio.rig.errors import RigError
from gradestudio.services.models.card import ModelCard

type CameraAddress = int | Path | Literal["simulated"]
"""A device index, a video file or the simulated camera. It is the user's choice, and is never stored."""
CameraFault = Literal["dark", "blurred", "frozen", "unplugged"]
type CalibrationStep = Literal["flat field", "colour", "scale"]


class Camera(Record, frozen=True, kw_only=True):
    """A project has at most one."""

    kind = "camera"
    is_data = False

    settings: CameraSettings


class CameraConfig(NamedTuple):
    """The camera of a lot or of an inspection."""

    address: CameraAddress
    settings: CameraSettings | None = None
    """None for the settings that the model's pictures were captured with."""
    faults: tuple[tuple[int, CameraFault], ...] = ()
    """The object numbers at which the simulated camera has a fault."""


def find_camera_settings(snapshot: Snapshot) -> CameraSettings | None:
    return next((camera.settings for camera in snapshot.list_records(Camera)), None)


def get_camera_settings(snapshot: Snapshot) -> CameraSettings:
    return find_camera_settings(snapshot) or CameraSettings()


def save_camera_settings(project: Project, settings: CameraSettings, undoable: bool = True) -> None:
    if settings == find_camera_settings(project.snapshot):
        return
    with project.begin_change(tr("Set up the camera"), undoable=undoable) as change:
        key = next((camera.key for camera in change.before.list_records(Camera)), None) or change.allocate_key()
        change.put_record(Camera(key=key, settings=settings))


def store_locked_controls(project: Project, controls: Mapping[str, float]) -> None:
    """Store the values at which a device first locked its controls, so that later sessions restore them."""
    settings = get_camera_settings(project.snapshot)
    if controls and not settings.controls:
        save_camera_settings(project, replace(settings, controls=dict(controls)), undoable=False)


def clear_calibration(settings: CameraSettings) -> CameraSettings:
    return replace(settings, flat_field=(), colour_matrix=(), colour_error=0.0, mm_per_pixel=0.0, frame_size=None)


def replace_controls(settings: CameraSettings, controls: dict[str, float]) -> CameraSettings:
    """Return `settings` with `controls`, and without the corrections that were measured with the old ones."""
    return replace(settings, controls=controls, flat_field=(), colour_matrix=(), colour_error=0.0)


def match_settings(current: CameraSettings, reference: CameraSettings | None) -> CameraSettings:
    """Return `current`, adjusted to give pictures like those captured with `reference`.

    Raise `RigError` if the two differ in a way that would change the features.
    """
    if reference is None:
        return current
    for title, is_present, is_expected in (
        (tr("flat field"), bool(current.flat_field), bool(reference.flat_field)),
        (tr("colour"), bool(current.colour_matrix), bool(reference.colour_matrix)),
        (tr("scale"), bool(current.mm_per_pixel and reference.mm_per_pixel), bool(reference.mm_per_pixel)),
    ):
        if is_expected and not is_present:
            raise RigError(tr("The earlier pictures were calibrated for {step}. Calibrate that first.", step=title))
        if is_present and not is_expected:
            message = tr(
                "The earlier pictures were not calibrated for {step}, so new ones would not compare. Clear the "
                "calibration, or capture all pictures again in a new project.",
                step=title,
            )
            raise RigError(message)
    if current.controls and reference.controls and current.controls != reference.controls and not current.flat_field:
        message = tr(
            "The earlier pictures had another exposure or white balance, and no flat field makes up for it. Undo the "
            "change, or capture all pictures again in a new project."
        )
        raise RigError(message)
    if current.frame_size:
        check_frame_size(current.frame_size, reference)
    zoom = current.mm_per_pixel / reference.picture_mm_per_pixel if reference.mm_per_pixel else 1.0
    return replace(
        current, frame_size=reference.frame_size, zoom=round(zoom, 4), background_level=reference.background_level
    )


def resolve_model_settings(settings: CameraSettings | None, card: ModelCard) -> CameraSettings:
    """Return the settings that give the model its features; without `settings`, those of its training pictures."""
    reference = card.picture_processing.camera
    return match_settings(settings or reference or CameraSettings(), reference)


def get_camera_fault_titles() -> dict[CameraFault, str]:
    return {
        "dark": tr("A dark frame"),
        "blurred": tr("A blurred frame"),
        "frozen": tr("A frozen camera, or its repair"),
        "unplugged": tr("Unplugging the camera"),
    }


def check_frame_size(size: tuple[int, int], settings: CameraSettings) -> None:
    if settings.frame_size and size != settings.frame_size:
        message = tr(
            "The frames are {actual} pixels, but the calibration or the earlier pictures have {expected}.",
            actual=format_frame_size(size),
            expected=format_frame_size(settings.frame_size),
        )
        raise RigError(message)


def format_frame_size(size: tuple[int, int]) -> str:
    return f"{size[0]} × {size[1]}"


def describe_calibration(settings: CameraSettings) -> dict[CalibrationStep, str]:
    """Return the result of each step that has been done."""
    results: dict[CalibrationStep, str] = {}
    if settings.flat_field:
        greens = settings.flat_field[1::3]
        percent = round(100 * (1 - min(greens) / max(greens)))
        results["flat field"] = tr("Evens out {percent}% of shading.", percent=percent)
    if settings.colour_matrix:
        results["colour"] = tr("Mean error ΔE {error}.", error=format_measurement(settings.colour_error, 2))
    if settings.mm_per_pixel:
        results["scale"] = tr("{scale} mm a pixel.", scale=format_measurement(settings.mm_per_pixel, 4))
    return results
