"""Grading through the booth protocol: durability, retries, ballot rules and concurrent changes."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest
from msgspec.structs import replace

from gradestudio.core.errors import ProjectError, UserError
from gradestudio.project import Project
from gradestudio.project.operations.votes import set_vote
from gradestudio.project.records.core import ScaleAnchor, ScoreRange
from gradestudio.project.records.rounds import Round
from gradestudio.services.booths.server import BoothServer
from gradestudio.services.rounds import controller, planning
from gradestudio.services.rounds.progress import build_key_sheets, build_serving_sheets, list_notes
from tests.booths import BoothClient, build_vote, connect_clients, plan_full_round, wait_until
from tests.ui.grading_helpers import read_votes


def get_sample_ids_by_code(project):
    (sheet,) = build_key_sheets(project, project.snapshot, project.snapshot.list_records(Round)[-1])
    return {code: sample_id for sample_id, code, _ in sheet.rows}


def test_concurrent_booths_store_each_answer_for_its_sample(project, start_server):
    server = start_server(repeats=2)
    ids = get_sample_ids_by_code(project)

    def finish_round(client):
        state, answers = client.get_state(), []
        while state["status"] == "grading":
            index = int(state["serving"]["code"]) % 3
            answers.append((ids[state["serving"]["code"]], state["expert"], ["I", "II", "III"][index]))
            state = client.apply_command(build_vote(state, index))
        assert (state["status"], state["done"], state["total"]) == ("done", 8, 8)
        return answers

    with ThreadPoolExecutor(3) as executor:
        expected = sorted(
            answer for answers in executor.map(finish_round, connect_clients(server)) for answer in answers
        )
    assert sorted((vote[0], vote[1], vote[4]) for vote in read_votes(project.path)) == expected
    assert [status[3:] for status in server.list_statuses()] == [(True, 8, 8)] * 3


def test_retried_vote_and_undo_count_once_across_restarts(project, start_server):
    round_ = plan_full_round(project)
    server = start_server(round_)
    statuses, client = server.list_statuses(), connect_clients(server)[0]
    client.cast_vote()
    vote, undo = build_vote(client.get_state(), 1), {"id": "undo-0001", "type": "undo"}
    for command, done_count, row_count in ((vote, 2, 2), (undo, 1, 3), (vote, 1, 3)):
        assert [client.apply_command(command)["done"] for _ in range(2)] == [done_count] * 2
        server.stop()
        client.close()
        server = start_server(round_)
        assert [status.url for status in server.list_statuses()] == [status.url for status in statuses]
        assert client.apply_command(command)["done"] == done_count
        assert len(project.snapshot.vote_log) == row_count


def test_other_experts_votes_and_notes_do_not_reload_a_session(start_server, monkeypatch):
    clients = connect_clients(start_server())
    monkeypatch.setattr(controller, "create_grading_session", None)
    for client in clients * 2:
        client.apply_command({"type": "note", "serving": client.cast_vote()["serving"]["id"], "text": "bruise"})
    assert [client.get_state()["done"] for client in clients] == [2, 2, 2]


def test_failed_commit_is_not_acknowledged_and_the_retry_succeeds(project, start_server, monkeypatch):
    server = start_server()
    client = connect_clients(server)[0]
    vote = build_vote(client.get_state())
    project._database.execute("PRAGMA busy_timeout = 10")
    with closing(sqlite3.connect(project.path, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM votes").fetchall()  # the shared lock blocks only the commit
        assert client.send_command(vote).refusal == (503, "unavailable")
        assert "another program" in server.error_message
        assert server.list_statuses()[0].done_count == 0
    assert (len(project.snapshot.vote_log), client.get_state()["done"]) == (0, 0)
    assert client.apply_command(vote)["done"] == 1
    assert (len(read_votes(project.path)), server.error_message) == (1, "")


@pytest.mark.parametrize("repeats", [0, 1])
def test_correction_is_accepted_on_retry_after_a_failed_write(project, start_server, repeats):
    server = start_server(repeats=repeats)
    client = connect_clients(server)[0]
    serving_id = client.cast_vote()["serving"]["id"]
    correction = build_vote(client.apply_command({"type": "move", "serving": serving_id, "step": -1}), 1)
    project._database.execute("PRAGMA busy_timeout = 10")
    with closing(sqlite3.connect(project.path, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM votes").fetchall()  # the shared lock blocks only the commit
        for _ in range(2):
            assert client.send_command(correction).refusal == (503, "unavailable")
    assert client.apply_command(correction)["serving"]["id"] == serving_id
    assert [vote[-1] for vote in read_votes(project.path)] == ["II"]


@pytest.mark.parametrize("repeats", [0, 1])
def test_unacknowledged_correction_is_accepted_after_a_restart(project, start_server, repeats):
    round_ = plan_full_round(project, repeats=repeats)
    server = start_server(round_)
    client = connect_clients(server)[0]
    first_vote = build_vote(client.get_state())
    client.apply_command(first_vote)
    serving_id = client.cast_vote()["serving"]["id"]
    state = client.apply_command({"type": "move", "serving": serving_id, "step": -1})
    correction, sample_id = build_vote(state, 1), get_sample_ids_by_code(project)[state["serving"]["code"]]
    server.stop()
    client.close()
    start_server(round_)
    if repeats:  # only the last answer is correctable
        assert client.send_command(first_vote | {"id": "another-id"}).refusal == (409, "stale")
    assert client.send_command(correction | {"value": 999}).refusal == (400, "malformed")
    assert client.get_state()["serving"]["id"] == serving_id
    assert client.apply_command(correction)["serving"]["id"] == serving_id
    assert client.send_command(correction | {"id": "another-id"}).refusal == (409, "stale")
    assert [vote[0] for vote in read_votes(project.path) if vote[-1] == "II"] == [sample_id]
    assert len(project.snapshot.vote_log) == 3


def test_full_disk_is_reported_until_a_command_succeeds(project, start_server):
    server = start_server()
    client = connect_clients(server)[0]
    note = {"type": "note", "serving": client.get_state()["serving"]["id"]}
    project._database.execute("PRAGMA max_page_count = 1")  # clamped to the current page count
    for index in range(100):
        note |= {"id": f"long-note-{index}", "text": f"{index}".ljust(2000, "果")}
        if (response := client.send_command(note)).status != 200:
            break
    assert response.refusal == (503, "unavailable")
    assert client.send_command(note | {"id": "another-id", "serving": "unknown"}).refusal == (409, "stale")
    assert "full" in server.error_message
    project._database.execute("PRAGMA max_page_count = 1000000")
    assert (client.apply_command(note)["serving"]["note"], server.error_message) == (note["text"], "")


def test_note_deferral_cannot_judge_and_navigation(project, start_server):
    client = connect_clients(start_server())[0]
    first = client.get_state()["serving"]
    text = "<b>=1+1</b> ёж"
    assert client.apply_command({"type": "note", "serving": first["id"], "text": text})["serving"]["note"] == text
    assert [note.text for note in list_notes(project.snapshot)] == [text]
    state = client.apply_command({"type": "defer", "serving": first["id"]})
    second = state["serving"]
    third = client.apply_command(build_vote(state) | {"value": None})["serving"]
    assert len({first["code"], second["code"], third["code"]}) == 3
    state = client.apply_command({"type": "move", "serving": third["id"], "step": -1})
    assert state["serving"]["answers"] == [{"attribute": second["attribute"], "value": None}]
    assert client.apply_command({"type": "move", "serving": second["id"], "step": 1})["serving"] == third
    assert client.send_command({"type": "move", "serving": third["id"], "step": 1}).refusal == (409, "stale")


def test_only_the_last_answer_is_correctable_with_repeats(start_server):
    client = connect_clients(start_server(repeats=2))[0]
    first_vote = build_vote(client.get_state())
    client.apply_command(first_vote)
    client.cast_vote()
    assert client.apply_command({"type": "undo"})["done"] == 1
    assert client.send_command({"type": "undo"}).refusal == (409, "stale")
    assert client.send_command(first_vote | {"id": "another-id"}).refusal == (409, "stale")


def test_line_scale_accepts_only_its_steps(project, start_server):
    scores = ScoreRange(
        low=0, high=10, step=0.1, edges=(3, 6), is_line=True, anchors=(ScaleAnchor(score=1, label="weak"),)
    )
    with project.begin_change("Scores") as change:
        change.put_record(replace(change.before.attributes[0], scores=scores))
    client = connect_clients(start_server())[0]
    state = client.get_state()
    (attribute,) = state["attributes"]
    assert attribute["options"] == []
    assert attribute["range"] == {
        "low": 0,
        "high": 10,
        "step": 0.1,
        "is_line": True,
        "anchors": [{"score": 1, "label": "weak"}],
    }
    vote = {"type": "vote", "serving": state["serving"]["id"], "attribute": attribute["id"]}
    for value in (-0.1, 10.1, 3.33, 1e308):
        assert client.send_command(vote | {"value": value}).refusal == (400, "malformed")
    client.apply_command(vote | {"value": 0.1 + 0.2})
    assert project.snapshot.vote_log["value"].tolist() == [0.3]


def test_feedback_and_rinsing_hide_the_next_serving(start_server):
    client = connect_clients(start_server(is_practice=True, rinse_seconds=60))[0]
    state = client.cast_vote()
    assert (state["status"], state["serving"], len(state["feedback"]["answers"])) == ("feedback", None, 1)
    state = client.apply_command({"type": "continue"})
    assert (state["status"], state["serving"], state["feedback"]) == ("rinsing", None, None)
    assert 30 < state["rinse_seconds"] <= 60


def test_adaptive_round_deals_disputed_samples_live(project, start_server, monkeypatch):
    monkeypatch.setattr("gradestudio.services.booths.booth._WAVE_INTERVAL_SECONDS", 0)
    clients = connect_clients(start_server(adaptive=True))
    initial_count = sum(client.get_state()["total"] for client in clients)
    statuses = set()
    for _ in range(3):
        for index, client in enumerate(clients):
            while (status := client.get_state()["status"]) == "grading":
                client.cast_vote(index)  # the experts never agree
            statuses.add(status)
    assert (initial_count, len(read_votes(project.path))) == (12, 18)
    assert (statuses, status) == ({"waiting", "done"}, "done")


def test_regrading_shows_codes_in_serving_order_and_replaces_votes(project, start_server):
    snapshot = project.snapshot
    attribute, expert = snapshot.attributes[0], snapshot.experts[0]
    for key in snapshot.keys.tolist():
        set_vote(project, attribute.key, key, expert.key, attribute.grades[0].key)
    round_ = planning.plan_regrading(project, snapshot.keys, attribute, "disputed")
    (client,) = connect_clients(start_server(round_))
    (sheet,) = build_serving_sheets(project, project.snapshot, project.snapshot.get_record(Round, round_.key))
    for _, code, _ in sheet.rows:
        serving = client.get_state()["serving"]
        assert (serving["code"], serving["answers"]) == (code, [])
        client.cast_vote(2)
    assert [vote[4] for vote in read_votes(project.path)] == ["III"] * 6


def test_booths_follow_the_leaders_changes_and_undo(project, start_server):
    client = connect_clients(start_server())[0]
    with project.begin_change("Rename") as change:
        change.put_record(replace(change.before.attributes[0], name="aroma"))
    assert client.cast_vote()["attributes"][0]["name"] == "aroma"
    project.undo_change()
    state = client.get_state()
    assert (state["attributes"][0]["name"], state["done"]) == ("quality", 1)
    current_id = get_sample_ids_by_code(project)[state["serving"]["code"]]
    with project.begin_change("Delete") as change:
        change.remove_samples(change.before.keys[np.asarray(change.before.ids) == current_id])
    response = client.send_command(build_vote(state))
    assert (response.refusal, response.body["state"]["total"]) == ((409, "stale"), 5)
    project.undo_change()
    assert (client.get_state()["total"], len(read_votes(project.path))) == (6, 1)


def test_second_connection_shares_the_project_but_not_the_booths(project, start_server):
    round_ = plan_full_round(project)
    server = start_server(round_)
    client = connect_clients(server)[0]
    client.cast_vote()
    with Project.open_file(project.path) as other_project:
        with pytest.raises(UserError, match="already open"):
            BoothServer(other_project, round_.key)
        vote = other_project.snapshot.vote_log[0]
        set_vote(other_project, *(int(vote[field]) for field in ("attribute", "sample", "expert")), None)
        assert client.get_state()["done"] == 0
        planning.end_round(other_project, round_.key)
        wait_until(lambda: server.is_closed)
    assert client.send_request("GET", "/api/state").refusal == (410, "closed")


def test_second_device_must_claim_the_booth(start_server, monkeypatch):
    url = start_server().list_statuses()[0].url
    tablet, phone = BoothClient(url), BoothClient(url, "phone")
    vote = build_vote(tablet.cast_vote())
    assert phone.send_command(vote).refusal == (409, "other_device")
    assert phone.apply_command({"type": "claim"})["done"] == 1
    assert tablet.send_command(vote).refusal == (409, "other_device")
    monkeypatch.setattr("gradestudio.services.booths.booth.CONNECTION_TIMEOUT_SECONDS", 0)
    assert tablet.apply_command(vote)["done"] == 2


def test_pause_holds_votes_but_acknowledges_a_retry(start_server):
    server = start_server()
    client = connect_clients(server)[0]
    saved_vote = build_vote(client.get_state())
    vote = build_vote(client.apply_command(saved_vote))
    server.set_paused(True)
    assert client.send_command(vote).refusal == (423, "paused")
    state = client.apply_command(saved_vote)
    assert (state["status"], state["serving"], state["done"]) == ("paused", None, 1)
    server.set_paused(False)
    assert client.apply_command(vote)["done"] == 2


def test_group_commits_once_and_isolates_failures(project):
    def add_expert(name):
        with project.begin_change("Add") as change:
            change.put_record(replace(change.before.experts[0], key=change.allocate_key(), name=name))
            if name == "rejected":
                raise ProjectError(name)

    def list_names(source):
        return [expert.name for expert in source.snapshot.experts[3:]]

    with project.group_changes(), ThreadPoolExecutor(1) as executor:
        add_expert("D")
        with pytest.raises(ProjectError):
            add_expert("rejected")
        add_expert("E")
        assert (list_names(project), executor.submit(list_names, project).result()) == (["D", "E"], [])
    with pytest.raises(ProjectError), project.group_changes():
        add_expert("F")
        add_expert("rejected")
    with Project.open_file(project.path) as stored_project:
        assert list_names(stored_project) == list_names(project) == ["D", "E"]
    project.undo_change()
    assert list_names(project) == ["D"]
