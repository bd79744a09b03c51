"""Looks up a project's sorters, and exports the reference firmware."""

from importlib.resources import files
from pathlib import Path

from gradestudio.core.files import write_atomically
from gradestudio.core.i18n import tr
from gradestudio.methods.spectra.simulation import DEFAULT_POINT_COUNT
from gradestudio.project import Snapshot
from gradestudio.rig.errors import RigError
from gradestudio.services.blocks import list_spectra
from gradestudio.services.rig.devices import Device
from gradestudio.tables import normalize_label
from gradestudio.tables.text import format_name_list


def list_sorters(snapshot: Snapshot) -> list[Device]:
    return [record for record in snapshot.list_records(Device) if record.is_sorter]


def select_simulated_points(snapshot: Snapshot) -> int:
    """Return the `spectrum_points` of the simulator that suits the project: a spectrometer if it has spectra."""
    return DEFAULT_POINT_COUNT if list_spectra(snapshot) else 0


def get_sorter(snapshot: Snapshot, name: str | None) -> Device:
    """Return the sorter called `name`, or the project's only sorter if `name` is None."""
    sorters = list_sorters(snapshot)
    if not sorters:
        raise RigError(tr("The project has no sorter. Add one in the Rig tab."))
    matches = [sorter for sorter in sorters if not name or normalize_label(sorter.name) == normalize_label(name)]
    if len(matches) != 1:
        names = format_name_list([sorter.name for sorter in sorters])
        raise RigError(tr("Name one of the project's sorters: {names}.", names=names))
    return matches[0]


def save_firmware(path: Path) -> None:
    with write_atomically(path) as temporary_path:
        sketch = files("gradestudio.resources") / "firmware/sorter/sorter.ino"
        temporary_path.write_bytes(sketch.read_bytes())
