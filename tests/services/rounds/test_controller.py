"""`GradingController` with a host that has no Qt and runs jobs on request."""

import pytest

from gradestudio.core.errors import UserError
from gradestudio.services.rounds.controller import GradingCallbacks, GradingController
from tests.projects import build_project


class ManualHost:
    def __init__(self, project):
        self.project, self.jobs, self.errors = project, [], []

    @property
    def snapshot(self):
        return self.project.snapshot

    def start_job(self, job):
        self.jobs.append(job)

    def discard_read_job(self):
        self.jobs.clear()

    def run_jobs(self):
        while self.jobs:
            job = self.jobs.pop()
            try:
                result = job.function()
            except UserError as error:
                job.on_failure(str(error))
            else:
                job.on_success(result)


@pytest.fixture
def host(tmp_path):
    with build_project(tmp_path / "p.gstudio", {}, {"A": [None] * 3}) as project:
        yield ManualHost(project)


@pytest.fixture
def controller(host, monkeypatch):
    def ignore_event(*args):
        pass

    monkeypatch.setattr("gradestudio.services.rounds.controller._BUSY_TIMEOUT_SECONDS", float("inf"))
    callbacks = GradingCallbacks(ignore_event, ignore_event, ignore_event, host.errors.append, ignore_event)
    controller = GradingController(host.project, host, callbacks)
    controller.start_session(host.snapshot.experts[0].key)
    host.run_jobs()
    return controller


def submit_grades(controller, *grade_indices):
    for index in grade_indices:
        controller.submit_answer(lambda attribute, index=index: attribute.grades[index].key)


def list_grades(host):
    return host.snapshot.get_votes(host.snapshot.attributes[0]).grades.tolist()


def test_commands_run_one_at_a_time_in_order(host, controller):
    submit_grades(controller, 2, 0, 1)
    assert len(host.jobs) == 1
    controller.undo_vote()
    host.run_jobs()
    assert list_grades(host) == [2, 0] and controller.grading_session.current_item == 2


def test_failed_command_discards_the_queue(host, controller):
    controller.find_item("unknown")
    submit_grades(controller, 0)
    host.run_jobs()
    assert len(host.errors) == 1 and list_grades(host) == []


def test_cancelled_reload_ends_the_session(host, controller):
    controller.start_session(controller.expert)
    host.jobs[0].on_cancel()
    assert controller.expert is None and not host.jobs
