import numpy as np
import pytest

from gradestudio.rig.device import Channel
from gradestudio.services.rig.channel_limits import get_effective_limits
from gradestudio.services.rig.devices import Device
from tests.projects import build_project


@pytest.mark.parametrize(
    ("stored_range", "expected_range"),
    [((0, 50), (-1, 100)), ((-0.5, 49.5), (-1, 100)), ((50, 100), (0, 101)), ((10, 60), (0, 100))],
)
def test_valid_range_tolerates_noise_only_at_a_bound_that_stored_values_reach(tmp_path, stored_range, expected_range):
    with build_project(tmp_path / "p.gstudio", {"blemish": np.linspace(*stored_range, 30)}) as project:
        device = Device(key=0, name="Board", protocol="csv")
        limits = get_effective_limits(project.snapshot, device, Channel("blemish", "%"))
    assert limits.valid_range == pytest.approx(expected_range)
