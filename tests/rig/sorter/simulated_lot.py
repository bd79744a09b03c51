"""Runs a lot on the simulated sorter, with a fake clock that advances only in `read`."""

from gradestudio.rig.errors import DeviceUnpluggedError
from gradestudio.rig.sorter.events import LotHeader, ObjectMeasured, ObjectRouted
from gradestudio.rig.sorter.framing import parse_float_field
from gradestudio.rig.sorter.host import SorterHost
from gradestudio.rig.sorter.loop import GradeDecision, SortingLoop
from gradestudio.rig.sorter.simulated_feed import SimulationConfig
from gradestudio.rig.sorter.simulator import SIMULATOR_IDENTITY, SimulatedSorter
from gradestudio.rig.sorter.totals import LotAccumulator


def make_header(**overrides):
    defaults = {
        "name": "lot",
        "started": 0.0,
        "sorter": SIMULATOR_IDENTITY,
        "baud": 115200,
        "channels": SIMULATOR_IDENTITY.channels,
        "model": "by mass",
        "model_hash": "",
        "grades": ("A", "B", "C"),
        "ordered": True,
        "gates": (1, 2, 3),
    }
    return LotHeader(**defaults | overrides)


DEFAULT_HEADER = make_header()


def grade_by_mass(mass):
    """Return a grade that varies between objects, so that a misassigned decision is detected."""
    return round(100 * mass) % 3


def decide_by_mass(objects):
    rows = [[parse_float_field(field) if field else None for field in fields] for fields in objects]
    return [
        GradeDecision(row, "missing") if None in row else GradeDecision(row, "", grade_by_mass(row[0]), 1.0)
        for row in rows
    ]


class FakeClockLink:
    def __init__(self, sorter):
        self.sorter, self.now = sorter, 0.0
        self.sent, self.receive_buffer = b"", b""
        self.distort = lambda data: data

    def read(self, timeout):
        self.now += timeout
        self.write(b"")
        data, self.receive_buffer = self.receive_buffer, b""
        return self.distort(data)

    def write(self, data, timeout=1.0):
        if self.sorter.is_unplugged:
            raise DeviceUnpluggedError("unplugged")
        self.sent += data
        self.receive_buffer += self.sorter.run_step(self.now, self.distort(data))


class SimulatedLot:
    def __init__(self, count=60, is_armed=True, decide=decide_by_mass, header=DEFAULT_HEADER, **simulation_options):
        self.sorter = SimulatedSorter(SimulationConfig(**simulation_options))
        self.link = FakeClockLink(self.sorter)
        self.host = SorterHost(self.link, lambda: self.link.now)
        self.host.wait_for_identity()
        self.events, self.accumulator = [], LotAccumulator(header)
        self.loop = SortingLoop(self.host, header, decide, self._record_event, lambda: self.link.now)
        self.loop.max_object_count, self.loop.is_armed = count, is_armed

    def _record_event(self, event):
        self.events.append(event)
        self.accumulator.add_event(event)

    def run(self):
        """Sort until the lot ends, assert the invariants that hold after any fault, and return totals."""
        while not self.loop.end_event:
            self.loop.run_step()
        measured_events = {event.number: event for event in self.events if isinstance(event, ObjectMeasured)}
        routed_events = [event for event in self.events if isinstance(event, ObjectRouted)]
        assert sorted(event.number for event in routed_events) == list(measured_events)
        assert len({event.id for event in measured_events.values()}) == len(measured_events)
        self.gates = {measured_events[event.number].id: event.gate for event in routed_events}
        for event in routed_events:
            if event.gate:
                assert event.gate == 1 + grade_by_mass(measured_events[event.number].values[0])
        totals = self.accumulator.get_totals()
        assert totals.objects == sum(totals.in_bin) + totals.unknown
        return totals
