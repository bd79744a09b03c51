"""Lookup of the calibrations and lots that a `ReportRequest` selects."""

from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr, trn
from gradestudio.project import Snapshot
from gradestudio.services.reports.request import ReportRequest, SectionName
from gradestudio.services.rig.calibration_records import DeviceCalibration, list_calibrations
from gradestudio.services.rig.devices import Device
from gradestudio.services.rig.sorting.lots import SortedLot, list_lots
from gradestudio.tables import normalize_label
from gradestudio.tables.text import format_name_list

_MAX_LOTS = 10


def find_requested_calibrations(snapshot: Snapshot, request: ReportRequest) -> list[DeviceCalibration]:
    """Return the calibrations that match `request`, at most one per device."""
    if record := snapshot.find_record(DeviceCalibration, request.record_key or 0):
        return [record]
    calibrations = []
    for device in snapshot.list_records(Device):
        if request.device is None or normalize_label(device.name) == normalize_label(request.device):
            versions = list_calibrations(snapshot, device.key)
            matches = [calibration for calibration in versions if request.version in (None, calibration.version)]
            calibrations += matches[:1]
    if not calibrations and (request.device, request.version) != (None, None):
        newest_names = [
            f"{device.name} v{calibration.version}"
            for device in snapshot.list_records(Device)
            for calibration in list_calibrations(snapshot, device.key)[:1]
        ]
        message = tr("There is no such calibration. The newest are {names}.", names=format_name_list(newest_names))
        raise DataError(message if newest_names else describe_missing_data("calibration"))
    return calibrations


def find_requested_lots(snapshot: Snapshot, request: ReportRequest) -> tuple[list[SortedLot], str]:
    """Return the newest lots that match `request`, and a note if older ones are omitted."""
    if record := snapshot.find_record(SortedLot, request.record_key or 0):
        return [record], ""
    lots = all_lots = list_lots(snapshot)
    if request.lot is not None:
        lots = [lot for lot in all_lots if normalize_label(lot.name) == normalize_label(request.lot)]
        if not lots:
            names = format_name_list(list(dict.fromkeys(lot.name for lot in all_lots)))
            message = tr("There is no lot “{name}”. The lots are {names}.", name=request.lot, names=names)
            raise DataError(message if all_lots else describe_missing_data("lot"))
    omitted_count = len(lots) - _MAX_LOTS
    message = trn("{n} older lot is left out.", "{n} older lots are left out.", max(omitted_count, 0))
    return lots[:_MAX_LOTS], message if omitted_count > 0 else ""


def describe_missing_data(name: SectionName) -> str:
    """Return the message for a project that has no data for the section `name`."""
    messages = {"calibration": tr("No device has been calibrated yet."), "lot": tr("No lot has been sorted yet.")}
    if name == "descriptive":
        return tr("A descriptive analysis needs scores from at least two experts on at least two samples.")
    return messages.get(name, tr("The project has no grades yet. Import a table that has some."))
