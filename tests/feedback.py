"""Builds an apples project with a deployed program, and records simulated lots without running a sorter."""

import time
from unittest.mock import patch

import numpy as np
from msgspec.structs import replace

from gradestudio.methods.limits.limit import BinLimit
from gradestudio.project import Project
from gradestudio.project.records.training import TrainingConfig
from gradestudio.rig.sorter.events import AlarmChanged, LotEnded, ObjectMeasured, ObjectRouted
from gradestudio.rig.sorter.log import LotLogWriter
from gradestudio.rig.sorter.simulated_feed import SimulatedFeed, SimulationConfig
from gradestudio.services.examples import projects
from gradestudio.services.limits.deployment import train_deployable_model
from gradestudio.services.limits.requirements import edit_requirements, get_requirements, set_limit
from gradestudio.services.rig.feedback.challengers import load_program_model
from gradestudio.services.rig.feedback.shadow import load_shadow_program
from gradestudio.services.rig.sorting import lots, programs
from gradestudio.services.rig.sorting.deployment import build_training_baselines
from tests.rig.sorter.simulated_lot import DEFAULT_HEADER

LIMIT_SHARE = 0.15


def create_limited_example(path):
    """Write the apples example, without drawing its pictures, and with a limit on Class I."""
    with patch.object(projects, "_draw_apples", lambda apples, context: [b"%d" % i for i in range(len(apples))]):
        projects.create_example_project("apples", path)
    with Project.open_file(path) as project:
        with project.begin_change("Confirm that the lot is only a note") as change:
            change.put_record(replace(change.before.list_columns("note")[0], role_origin="user"))
        attribute = project.snapshot.attributes[0]
        limit = BinLimit(grade=attribute.grades[0].key, share=LIMIT_SHARE)
        edit_requirements(project, attribute, lambda requirements: set_limit(requirements, limit))
    return path


def deploy_model(project, model="lda", label_source=None):
    snapshot, attribute = project.snapshot, project.snapshot.attributes[0]
    config = TrainingConfig(attribute=attribute.key, model=model, label_source=label_source)
    content = train_deployable_model(snapshot, config, get_requirements(snapshot, attribute)).model.to_bytes()
    draft = programs.SortingProgram(key=0, name="Apples", model_title=model)
    return programs.deploy_program(project, programs.save_program(project, draft, content).key)


def record_lot(
    project, name, count=600, watercore=0.0, seed=0, edit_events=lambda events: None, alarms=None, **header_fields
):
    """Record `count` simulated apples, as the deployed program sorts them. Return the lot and its measured events.

    `alarms` maps an object's number to the alarm states that are logged before it.
    """
    program = programs.get_deployed_program(project.snapshot, 0)
    model, shadow = load_program_model(project, program), load_shadow_program(project, program)
    header = replace(
        DEFAULT_HEADER,
        name=name,
        started=time.time(),
        grades=model.card.grades,
        limits=model.card.limits,
        training=build_training_baselines(model.card, DEFAULT_HEADER.channels, range(len(model.card.features))),
        model_hash=program.model,
        program=program.name,
        program_version=program.version,
        shadow=shadow.title if shadow else "",
        **header_fields,
    )
    feed, config = SimulatedFeed(seed), SimulationConfig(watercore=watercore)
    pieces = [feed.generate_piece(config) for _ in range(count)]
    assessment = model.assess_array(np.array([piece.readings for piece in pieces]))
    events = []
    for index, (piece, grade) in enumerate(zip(pieces, assessment.grades.tolist(), strict=True)):
        event = ObjectMeasured(index + 1, index + 1, index / 10, piece.readings, known_grade=piece.grade)
        event.reason, event.grade = ("withheld", None) if grade < 0 else ("", grade)
        event.requested_gate, event.best_guess = grade + 1, int(assessment.best_guesses[index])
        events.append(event)
    edit_events(events)
    if shadow:
        shadow.create_observer(header)(events)
    path = lots.generate_log_path(project, name)
    path.parent.mkdir(exist_ok=True)
    lot, log = lots.open_lot(project, name, header.is_test, path), LotLogWriter(path, header)
    for event in events:
        for alarm in (alarms or {}).get(event.number, ()):
            log.write_event(AlarmChanged(event.time, alarm))
        log.write_event(event)
        log.write_event(ObjectRouted(event.number, event.requested_gate or 0, "OK"))
    log.write_event(LotEnded(count / 10, "finished"))
    log.close()
    lots.close_lot(project, lot, lots.replay_log(path))
    return project.snapshot.get_record(lots.SortedLot, lot.key), events
