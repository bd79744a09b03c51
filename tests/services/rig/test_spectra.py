"""A spectrum as one channel of a sorter, from the protocol to the gate."""

import numpy as np
import pytest
from msgspec.structs import replace

from gradestudio.methods.spectra.axis import SpectralAxis, resample_spectra
from gradestudio.project import Project
from gradestudio.project.records.core import Expert
from gradestudio.project.records.training import TrainingConfig
from gradestudio.rig.calibration import ChannelCorrection
from gradestudio.rig.device import Channel
from gradestudio.rig.errors import RigError
from gradestudio.rig.sorter.events import ObjectMeasured
from gradestudio.rig.sorter.framing import encode_frame
from gradestudio.rig.sorter.host import SorterHost
from gradestudio.rig.sorter.interlocks import Interlocks
from gradestudio.rig.sorter.log import LotLogWriter
from gradestudio.rig.sorter.simulator import build_simulator_identity
from gradestudio.rig.spectrum_channel import SpectrumChannel
from gradestudio.rig.transport import LoopbackLink
from gradestudio.services.blocks import list_spectra
from gradestudio.services.examples.projects import create_example_project
from gradestudio.services.importing import ImportSettings, import_table
from gradestudio.services.rig import devices
from gradestudio.services.rig.acquisition import MeasurementCollector
from gradestudio.services.rig.calibration_measurement import measure_reference
from gradestudio.services.rig.calibration_session import CalibrationSession, SpectrumReadings
from gradestudio.services.rig.capture import add_pieces
from gradestudio.services.rig.feedback.audits import start_audit
from gradestudio.services.rig.feedback.shadow import ShadowProgram
from gradestudio.services.rig.sorting import deployment, lots
from gradestudio.services.rig.sorting.lot_text import format_lot_metrics
from gradestudio.services.rig.sorting.monitor import ObjectMonitor
from gradestudio.services.rig.sorting.supervisor import LotSupervisor
from gradestudio.services.rig.spectra import build_channel_axis, build_resampler
from gradestudio.services.training.fitting import build_training_data, train_model
from gradestudio.tables import read_table
from tests.rig.emulators import wait_until
from tests.rig.sorter.simulated_lot import SimulatedLot, make_header


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    create_example_project("spectra", path := tmp_path_factory.mktemp("spectra") / "spectra.gstudio")
    with Project.open_file(path) as opened_project:
        yield opened_project


@pytest.fixture(scope="module")
def model(project):
    config = TrainingConfig(attribute=project.snapshot.attributes[0].key, model="pls")
    return train_model(build_training_data(project.snapshot, config), config)


def sort_lot(model, point_count=151, count=60, faults=()):
    """Return the header, the finished `SimulatedLot` and its measured events."""
    identity = build_simulator_identity(point_count)
    header = make_header(sorter=identity, channels=identity.channels, grades=model.card.grades)
    sources = deployment.resolve_source_channels(model.card, header.channels, {}, identity.spectra)
    grader = deployment.ObjectGrader(model, ChannelCorrection(header.channels), sources, identity.spectra)
    lot = SimulatedLot(count, True, grader, header, rate=100, spectrum_points=point_count)
    assert lot.host.identity == identity
    lot.sorter.planned_faults, true_grades, lot.interlocks = dict(faults), {}, Interlocks(lambda alarm: None)
    lot.sorter.on_object, lot.loop.get_known_grade = true_grades.__setitem__, true_grades.get
    monitor = ObjectMonitor(lot.interlocks, header, model.card, sources, ())
    supervisor = LotSupervisor(lot.loop, lot.interlocks, monitor, grader, lambda is_armed: [], is_unattended=True)
    while not lot.loop.end_event:
        supervisor.run_step()
    return header, lot, [event for event in lot.events if isinstance(event, ObjectMeasured)]


def read_identity(*channel_fields):
    link = LoopbackLink()
    link.write(encode_frame("HELLO", 0, 1, "probe", 4, 1) + encode_frame("CHAN", 1, 0, "nir", "", *channel_fields))
    return SorterHost(link).wait_for_identity()


def test_greeting_declares_the_axis_and_older_greetings_are_unchanged():
    assert read_identity().spectra == read_identity("a vendor's field").spectra == ()
    (spectrum,) = read_identity("SPECTRUM", 3, "1/cm", 9000, -4, -0.5).spectra
    assert spectrum.list_positions() == [8990, 8995.5, 9000] and build_channel_axis(spectrum).unit == "cm-1"
    assert list(spectrum.parse_reading("1 2.5 3e0")) == [3, 2.5, 1]
    assert not any(map(spectrum.parse_reading, ["", "1 2", "1 2 3 4", "1 nan 3", "1 inf 3", "1 x 3", "1 1e300 3"]))
    for fields in (3, "nm", 700), (3, "nm", 700, "nan"), (9, "nm", 0, 4, -1), (10**6, "nm", 0, 1), ("x",):
        with pytest.raises(RigError, match="invalid axis"):
            read_identity("SPECTRUM", *fields)


@pytest.mark.parametrize("coefficients", [(700, 2), (690.3, 1.9, 0.002), (1000.5, -2.01)])
def test_resampler_equals_the_alignment_of_tables(coefficients):
    spectrum, target = SpectrumChannel(0, 151, "nm", coefficients), SpectralAxis(np.linspace(700, 1000, 151), "nm")
    values = np.random.default_rng(0).normal(size=151)
    expected = resample_spectra(values[None], build_channel_axis(spectrum), target)[0]
    np.testing.assert_allclose(
        build_resampler("nir", spectrum, target, "").resample_reading(values), expected, atol=1e-12
    )


@pytest.mark.parametrize("point_count", [151, 1000])
def test_spectra_reach_the_gate_of_their_grade(model, point_count):
    header, lot, events = sort_lot(model, point_count)
    assert np.mean([event.requested_gate == event.known_grade + 1 for event in events]) > 0.8
    assert not lot.interlocks.alarms and {len(event.values) for event in events} == {1}
    ShadowProgram("copy", model.to_bytes(), {}).create_observer(header)(events)
    assert [event.shadow_grade for event in events] == [event.grade for event in events]
    assert len(deployment.list_model_inputs(model.card, header.channels, {}, header.sorter.spectra)) == 1


def test_faulty_spectra_go_to_the_safe_gate_with_their_reason(model):
    faults = {2: "flat", 4: "saturated", 6: "shifted", 8: "missing"}
    _, _, events = sort_lot(model, count=10, faults=faults)
    assert [event.id for event in events if event.requested_gate == 0] == list(faults)
    assert all(fault in (events[index - 1].detail or events[index - 1].reason) for index, fault in faults.items())


def test_frozen_spectrum_is_one_stuck_channel_within_30_objects(model):
    _, lot, events = sort_lot(model, faults={11: "stuck"})
    (alarm,) = lot.interlocks.holding_alarms
    assert (alarm.kind, alarm.subjects) == ("stuck", ("spectrum",))
    totals = lot.accumulator.get_totals()
    metrics = {title: value for title, value, _ in format_lot_metrics(totals)}
    assert totals.held and metrics["Withheld"] == str(totals.held + totals.diverted)
    assert max(event.id for event in events if event.requested_gate) < 40


@pytest.mark.parametrize("changes", [{"coefficients": (900, 2)}, {"axis_unit": "cm-1"}])
def test_channel_with_another_range_is_refused(model, changes):
    identity = build_simulator_identity(151)
    spectra = (replace(identity.spectra[0], **changes),)
    with pytest.raises(RigError, match="the model covers 700–1000 nm"):
        deployment.build_model_inputs(model.card, identity.channels, [0] * 151, spectra)


def test_export_and_audit_keep_the_spectra(project, model, tmp_path):
    header, simulated_lot, events = sort_lot(model, count=20, faults={3: "flat", 5: "missing"})
    path = lots.generate_log_path(project, "lot")
    path.parent.mkdir(exist_ok=True)
    lot, log = lots.open_lot(project, "lot", False, path), LotLogWriter(path, header)
    for event in simulated_lot.events:
        log.write_event(event)
    log.close()
    lots.close_lot(project, lot, lots.replay_log(path))
    expected = np.array([np.frombuffer(event.spectra[0], "<f4") for event in events if event.grade is not None])

    lots.export_lot(path, tmp_path / "lot.csv")
    import_table(tmp_path / "lot.gstudio", read_table(tmp_path / "lot.csv"), ImportSettings({}))
    with Project.open_file(tmp_path / "lot.gstudio") as imported:
        (block,) = list_spectra(imported.snapshot)
        np.testing.assert_allclose(np.delete(block.build_matrix(imported.snapshot), [2, 4], 0), expected, atol=1e-6)

    with project.begin_change("Add an expert") as change:
        change.put_record(Expert(key=change.allocate_key(), name="Ada"))
    start_audit(project, lot.key, seed=0)
    np.testing.assert_allclose(list_spectra(project.snapshot)[0].build_matrix(project.snapshot)[240:], expected)


def test_dark_and_white_calibrate_each_point():
    dark, response = np.array([100.0, 120, 90]), np.array([1000.0, 3000, 500])
    channels = (Channel("nir", "counts"),)
    session = CalibrationSession(devices.Device(key=1, name="Line", protocol="sorter"), channels, None)

    def add_reference(purpose, true_value, raw):
        readings = SpectrumReadings([float(raw.mean())])
        readings.mean_spectrum = tuple(raw.tolist())
        session.add_reference(purpose, true_value, {"nir": readings}, "%")

    add_reference("dark", 0, dark)
    add_reference("white", 100, np.minimum(dark + 2 * response, 4095))
    assert "clipped" in session.find_fit_error()
    add_reference("white", 100, dark + response * [1, 1, 0])
    assert "at 1 of its points" in session.find_fit_error()
    add_reference("white", 100, dark + response)
    correction = ChannelCorrection(channels, session.build_calibration().lines)
    np.testing.assert_allclose(correction.correct_spectrum(0, dark + response * [0.2, 0.5, 0.7]), [20, 50, 70])
    with pytest.raises(RigError, match="another axis"):
        correction.correct_spectrum(0, [1.0, 2.0])


def test_capture_creates_one_spectrum_and_extends_it(tmp_path):
    device = devices.Device(key=0, name="NIR", protocol="sorter", is_simulated=True, simulated_spectrum_points=31)
    with Project.create_new(tmp_path / "empty.gstudio") as project:
        device = devices.save_device(project, device)
        connection, collector = devices.connect_device(device, devices.open_link(device, "")), MeasurementCollector()
        try:
            for _ in range(2):
                reading_count = connection.reading_count
                wait_until(lambda count=reading_count: connection.reading_count > count)
                add_pieces(project, collector.consume_new_pieces(project.snapshot, [(device, connection)])[0])
            tile = measure_reference(connection, connection.channels, {"spectrum": 0.8}, 2, False)["spectrum"]
        finally:
            connection.close()
        (block,) = list_spectra(project.snapshot)
        assert block.key and block.title == "Spectrum 700–1000 nm (31 channels)"
        assert np.isfinite(block.build_matrix(project.snapshot)).all() and project.snapshot.sample_count >= 2
        np.testing.assert_allclose(tile.mean_spectrum, np.full(31, 0.8), atol=0.002)
