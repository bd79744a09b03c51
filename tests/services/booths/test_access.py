"""Links, refusals, limits, TLS and blinding. Every server listens on loopback."""

import io
import json
import logging
import re
import socket
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from msgspec.structs import replace
from PIL import Image

from gradestudio.core.directories import get_data_directory
from gradestudio.core.errors import UserError
from gradestudio.project import Project
from gradestudio.project.storage import backups
from gradestudio.services.booths import limits, network
from gradestudio.services.booths.certificates import get_or_create_certificate
from gradestudio.services.booths.network import ServerOptions
from gradestudio.services.booths.server import BoothServer
from gradestudio.services.rounds import planning
from gradestudio.services.rounds.stations import write_stations
from tests.booths import BoothClient, build_vote, connect_clients, plan_full_round
from tests.ui.grading_helpers import add_pictures, make_photo


def test_refusals_change_nothing(project, start_server):
    server = start_server()
    client, other_client, revoked_client = connect_clients(server)
    vote, revoked_vote = build_vote(client.get_state()), build_vote(revoked_client.get_state())
    server.revoke_link(server.list_statuses()[2].expert)
    content = project.path.read_bytes()

    def post_body(body, **headers):
        return client.send_request("POST", "/api/command", body, **headers).refusal

    for token in ("", "wrong", client.token[:-1]):
        assert BoothClient(f"{server.origin}/#{token}").send_command(vote).refusal == (401, "invalid_link")
    assert revoked_client.send_command(revoked_vote).refusal == (401, "invalid_link")
    assert other_client.send_command(vote).refusal == (409, "stale")
    for size in (16 * 1024 + 1, 3_000_000):
        assert post_body(json.dumps(vote).ljust(size)) == (413, "too_large")
    assert post_body(iter([b" " * 9000] * 2)) == (413, "too_large")  # chunked
    changes = [
        {"value": 999},
        {"value": "I"},
        {"value": True},
        {"attribute": 0},
        {"id": ""},
        {"type": "x"},
        {"expert": 1},
    ]
    for change in changes:
        assert client.send_command(vote | change).refusal == (400, "malformed"), change
    for body in (b"", b"{", b"[]", b"\xff", b"[" * 9000, json.dumps(vote | {"value": float("nan")})):
        assert post_body(body) == (400, "malformed"), body
    assert post_body(json.dumps(vote), **{"Content-Type": "text/plain"}) == (400, "malformed")
    for headers in ({"Host": "other.invalid"}, {"Origin": "https://other.invalid"}, {"Origin": "null"}):
        assert client.send_request("GET", "/api/state", **headers).refusal == (403, "forbidden")
    for path in ("/static/../__init__.py", "/api/pictures/0", "/api/command"):
        assert client.send_request("GET", path).refusal == (404, "not_found")
    assert client.send_request("DELETE", "/api/state").refusal == (404, "not_found")
    assert project.path.read_bytes() == content
    client.close()
    assert client.send_request("POST", "/api/command", json.dumps(vote), Origin=server.origin).body["done"] == 1


def test_page_needs_no_token_and_has_a_strict_policy(start_server):
    client = BoothClient(start_server().origin)
    page = client.send_request("GET", "/")
    assert (page.status, page.headers["Cache-Control"]) == (200, "no-store")
    assert re.match("default-src 'none'", policy := page.headers["Content-Security-Policy"]) and "unsafe" not in policy
    assert client.send_request("GET", "/api/texts?language=bg").body["language"] == "bg"


def test_responses_reveal_no_id_reference_vote_or_twin(project, start_server):
    digests = add_pictures(project, [make_photo(seed) for seed in range(6)])
    client, other_client, _ = connect_clients(start_server(trials=2))
    while other_client.get_state()["serving"]:
        other_client.cast_vote(1)
    state, servings, pictures = client.get_state(), [], []
    assert other_client.send_request("GET", state["serving"]["picture"]).refusal == (404, "not_found")
    while serving := state["serving"]:
        servings.append(serving)
        pictures.append(client.send_request("GET", serving["picture"]))
        preloaded_urls, state = state["preload"], client.apply_command(build_vote(state))
        assert preloaded_urls[:1] == ([state["serving"]["picture"]] if state["serving"] else [])
    assert [len({serving[field] for serving in servings}) for field in ("id", "code", "picture")] == [12] * 3
    assert all(serving["answers"] == [] for serving in servings)
    assert len({picture.content for picture in pictures}) == 12
    assert len({len(picture.content) for picture in pictures}) > 9
    assert len({str(picture.headers | {"Date": "", "Content-Length": ""}) for picture in pictures}) == 1
    assert all(Image.open(io.BytesIO(picture.content)).width >= 154 for picture in pictures)
    text = "".join(response.content.decode() for response in client.responses if response not in pictures)
    assert not re.search(r'"s\d"|1234\.5|mass|reference|trial|"B"|' + "|".join(digests), text)


def test_picture_length_is_independent_of_its_content(project, start_server, monkeypatch):
    add_pictures(project, [make_photo(seed) for seed in range(6)])
    encoded_lengths = iter(range(34_000, 64_000, 5_000))
    monkeypatch.setattr(
        "gradestudio.services.booths.pictures.encode_blinded_picture", lambda _: bytes(next(encoded_lengths))
    )
    client = connect_clients(start_server())[0]
    for _ in range(6):
        assert 65_536 <= len(client.send_request("GET", client.get_state()["serving"]["picture"]).content) < 73_728
        client.cast_vote()


def test_picture_cache_is_shared_by_code_and_bounded(project, start_server, monkeypatch):
    add_pictures(project, [make_photo(seed) for seed in range(6)])
    clients = connect_clients(start_server(max_samples=1))

    def load_pictures():
        return {client.send_request("GET", client.get_state()["serving"]["picture"]).content for client in clients}

    assert len(load_pictures()) == 1
    clients = connect_clients(start_server(name="Round 2", max_samples=1))
    monkeypatch.setattr("gradestudio.services.booths.pictures.MAX_CACHE_BYTES", 0)
    assert len(load_pictures()) == 3


def test_token_is_in_no_file_but_the_private_store_and_in_no_log(project, start_server, tmp_path, caplog):
    caplog.set_level(logging.DEBUG)
    round_ = plan_full_round(project)
    server = start_server(round_)
    client = connect_clients(server)[0]
    client.cast_vote()
    client.send_request("PUT", f"/{client.token}")
    with socket.create_connection(("127.0.0.1", urlsplit(server.origin).port)) as connection:
        connection.sendall(f"GET / HTTP/1.1\r\nAuthorization: Bearer {client.token}\x01\r\n\r\n".encode())
        assert b"400" in connection.recv(100)
    write_stations(project, round_.key, tmp_path)
    project.create_backup(interval=0)
    assert backups.list_backups(project.path)
    paths = [path for root in (tmp_path, get_data_directory("")) for path in root.rglob("*") if path.is_file()]
    (path,) = (path for path in paths if client.token.encode() in path.read_bytes())
    assert (path.parent, path.stat().st_mode & 0o077) == (get_data_directory("booths"), 0)
    assert client.token not in caplog.text


def test_project_on_another_computer_gets_other_tokens(project, start_server, monkeypatch, tmp_path):
    round_ = plan_full_round(project)
    token = connect_clients(start_server(round_))[0].token
    monkeypatch.setenv("GRADESTUDIO_HOME", str(tmp_path / "other"))
    client = BoothClient(f"{start_server(round_).origin}/#{token}")
    assert client.send_request("GET", "/api/state").refusal == (401, "invalid_link")


@pytest.mark.parametrize("cause", ["revoke", "renew", "expire", "close while serving", "close while stopped"])
def test_ended_link_stays_invalid_after_a_restart(project, start_server, cause):
    round_ = plan_full_round(project)
    server = start_server(round_)
    client, expert = connect_clients(server)[0], round_.experts[0]
    client.cast_vote()
    if cause == "close while stopped":
        server.stop()
    if cause.startswith("close"):
        planning.end_round(project, round_.key)
        with pytest.raises(UserError, match="is closed"):
            start_server(round_)
        planning.end_round(project, round_.key)  # reopens it
    elif cause == "expire":
        server.expire_links()
    else:
        getattr(server, f"{cause}_link")(expert)
    if cause != "close while stopped":
        expected = (401, "invalid_link") if cause in ("revoke", "renew") else (410, "closed")
        assert client.send_request("GET", "/api/state").refusal == expected
    server.stop()
    client.close()
    url = start_server(round_).list_statuses()[0].url
    assert client.send_request("GET", "/api/state").refusal == (401, "invalid_link")
    assert url == "" if cause == "revoke" else BoothClient(url).get_state()["done"] == 1


@pytest.mark.parametrize("has_votes", [False, True], ids=["deleted", "closed"])
def test_restoring_a_backup_does_not_revive_expired_links(project, start_server, tmp_path, has_votes):
    round_, backup_path = plan_full_round(project), tmp_path / "backup.gstudio"
    with start_server(round_) as server:
        client = connect_clients(server)[0]
        if has_votes:
            client.cast_vote()
    client.close()
    project.copy_to(backup_path)
    planning.end_round(project, round_.key)
    with Project.open_file(backup_path) as restored_project:
        with BoothServer(restored_project, round_.key) as server:
            assert client.send_request("GET", "/api/state").refusal == (401, "invalid_link")
            client = connect_clients(server)[0]
        with BoothServer(restored_project, round_.key):
            assert client.get_state()["done"] == has_votes


def test_undoing_a_deletion_does_not_revive_expired_links(project, start_server):
    round_ = plan_full_round(project)
    with start_server(round_) as server:
        client = connect_clients(server)[0]
        with project.begin_change("Delete") as change:
            change.remove_record(round_)
        assert client.send_request("GET", "/api/state").refusal == (410, "closed")
    client.close()
    project.undo_change()
    start_server(round_)
    assert client.send_request("GET", "/api/state").refusal == (401, "invalid_link")


def test_deleted_expert_loses_only_their_own_booth(project, start_server):
    server = start_server()
    client, other_client, _ = connect_clients(server)
    with project.begin_change("Delete") as change:
        change.remove_record(change.before.experts[0])
        change.put_record(replace(change.before.experts[1], name="Bea"))
    assert client.send_request("GET", "/api/state").refusal == (401, "invalid_link")
    assert other_client.cast_vote()["expert"] == "Bea"
    assert ([status.name for status in server.list_statuses()], server.error_message) == (["Bea", "C"], "")


def test_rate_limit_is_per_link(start_server, monkeypatch):
    monkeypatch.setattr("gradestudio.services.booths.handlers.RateLimiter", lambda **_: limits.RateLimiter(0, 3))
    server = start_server()
    client, other_client, _ = connect_clients(server)
    for device, status in ((client, 200), (BoothClient(server.origin), 401)):
        assert [device.send_request("GET", "/api/state").status for _ in range(4)] == [status] * 3 + [429]
    assert other_client.cast_vote()["done"] == 1


def test_rate_limiter_refills(monkeypatch):
    times = iter([0, 0, 0, 0.5, 0.5, 100, 100, 100])
    limiter = limits.RateLimiter(requests_per_second=2, burst_size=2)
    monkeypatch.setattr(limits, "time", type("Clock", (), {"monotonic": staticmethod(lambda: next(times))}))
    assert [limiter.admit_request("key") for _ in range(8)] == [True, True, False, True, False, True, True, False]


def test_connection_limit_keeps_existing_booths(start_server, monkeypatch):
    monkeypatch.setattr(limits, "MAX_CONNECTIONS", 2)
    server = start_server()
    client = connect_clients(server)[0]
    client.get_state()
    address = ("127.0.0.1", urlsplit(server.origin).port)
    with ExitStack() as stack:
        connections = [stack.enter_context(socket.create_connection(address, timeout=10)) for _ in range(2)]
        assert connections[1].recv(1) == b""
        assert client.cast_vote()["done"] == 1


def test_https_uses_a_persistent_generated_certificate_or_the_supplied_one(project, start_server, tmp_path):
    round_ = plan_full_round(project)
    server = start_server(round_, ServerOptions(use_https=True))
    path = get_or_create_certificate("127.0.0.1")
    assert BoothClient(server.list_statuses()[0].url, certificate_path=path).cast_vote()["done"] == 1
    server.stop()
    content, marker = path.read_bytes(), b"-----BEGIN PRIVATE"
    (tmp_path / "certificate.pem").write_bytes(content[: content.index(marker)])
    (tmp_path / "key.pem").write_bytes(content[content.index(marker) :])
    with pytest.raises(UserError, match="private key"):
        start_server(round_, ServerOptions(certificate_path=tmp_path / "certificate.pem"))
    second_server = start_server(
        round_, ServerOptions(certificate_path=tmp_path / "certificate.pem", key_path=tmp_path / "key.pem")
    )
    assert (second_server.fingerprint, second_server.origin) == (server.fingerprint, server.origin)
    assert server.origin.startswith("https://")


def test_https_is_the_default_beyond_loopback():
    """`resolve_endpoint` opens no socket."""
    for host, use_https, expected in (
        ("127.0.0.1", None, False),
        ("192.0.2.1", None, True),
        ("192.0.2.1", False, False),
    ):
        assert network.resolve_endpoint(ServerOptions(host=host, use_https=use_https)).is_https == expected
    with pytest.raises(UserError, match=r"Choose among: 127\.0\.0\.1"):
        network.resolve_endpoint(ServerOptions(host="0.0.0.0"))


def test_occupied_port_is_an_error_or_a_reported_move(project, start_server):
    round_ = plan_full_round(project)
    server = start_server(round_)
    port = urlsplit(server.origin).port
    server.stop()
    with socket.create_server(("127.0.0.1", port)):
        with pytest.raises(UserError, match=f"port {port}"):
            start_server(round_, ServerOptions(port=port))
        assert (server.has_moved, start_server(round_).has_moved) == (False, True)
