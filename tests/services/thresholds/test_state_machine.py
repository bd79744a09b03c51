"""Tests of `TuningStateMachine`, run without Qt."""

import pytest

from gradestudio.core.tasks import DEFAULT_CONTEXT
from gradestudio.services.thresholds import edits
from gradestudio.services.thresholds.state_machine import TuningStateMachine


@pytest.fixture
def attribute(project):
    return project.snapshot.attributes[0]


@pytest.fixture
def machine(project, attribute):
    machine = TuningStateMachine()
    _, task = machine.sync_state(project.snapshot, attribute)
    machine.finish_task(task(DEFAULT_CONTEXT))
    return machine


def test_task_is_requested_once_and_again_after_failure(project, attribute):
    machine = TuningStateMachine()
    status, task = machine.sync_state(project.snapshot, attribute)
    assert status == "loading" and task is not None
    assert machine.sync_state(project.snapshot, attribute) == ("loading", None)
    machine.finish_task(None)
    assert machine.sync_state(project.snapshot, attribute)[1] is not None


def test_state_is_recomputed_after_last_pending_write(project, attribute, machine):
    assert machine.sync_state(project.snapshot, attribute) == ("ready", None)
    machine.begin_write()
    assert not machine.is_up_to_date(project.snapshot, attribute)
    edits.save_edit(project, attribute, edits.set_epsilon(project.snapshot.features[0], None, 3))
    assert machine.sync_state(project.snapshot, attribute) == ("updating", None)
    machine.end_write()
    status, task = machine.sync_state(project.snapshot, attribute)
    assert status == "updating"
    machine.finish_task(task(DEFAULT_CONTEXT))
    assert machine.is_up_to_date(project.snapshot, attribute)
    assert machine.state.model.epsilon[0].tolist() == [3, 3, 3]


def test_previewed_state_is_reused_after_saving(project, attribute, machine):
    edit = edits.select_rule("epsilon-paper")
    preview = machine.create_preview_task(project.snapshot, attribute, edit)(DEFAULT_CONTEXT)
    machine.begin_write(preview)
    edits.save_edit(project, attribute, edit)
    machine.end_write()
    assert machine.sync_state(project.snapshot, attribute) == ("ready", None)
    assert machine.state is preview
