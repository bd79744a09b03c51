from contextlib import ExitStack

import pytest

from gradestudio.services.booths.server import BoothServer
from tests.booths import build_booth_project, plan_full_round


@pytest.fixture
def project(tmp_path):
    """Six ungraded samples with references, and the experts A, B and C."""
    with build_booth_project(tmp_path / "panel.gstudio", reference=["I", "II", "III"] * 2) as open_project:
        yield open_project


@pytest.fixture
def start_server(project):
    """A factory of loopback servers. Without `round_`, it plans one from `plan_options`."""
    with ExitStack() as stack:

        def start(round_=None, options=None, **plan_options):
            round_ = round_ or plan_full_round(project, **plan_options)
            return stack.enter_context(BoothServer(project, round_.key, options))

        yield start
