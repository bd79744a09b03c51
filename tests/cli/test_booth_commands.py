"""`plan-round` and `serve`. Every server listens on loopback."""

import pytest

from gradestudio.core.errors import UserError
from gradestudio.project import Project
from gradestudio.project.records.rounds import Round
from gradestudio.services.booths import network
from gradestudio.services.booths.links import read_link_settings
from gradestudio.services.booths.server import BoothServer
from gradestudio.services.rounds import planning
from tests.booth_load import read_stored_answers, run_kill_test, run_load
from tests.booths import BoothClient, build_booth_project, plan_full_round, wait_until
from tests.ui.grading_helpers import add_pictures, make_photo


@pytest.fixture
def path(tmp_path):
    with build_booth_project(tmp_path / "panel.gstudio", reference=["I", "II", "III"] * 2) as project:
        return project.path


def load_snapshot(path):
    with Project.open_file(path) as project:
        return project.snapshot


def test_plan_round_prints_the_servings_and_adds_new_experts(cli, path):
    servings = cli("plan-round", path, "R", "--experts", "a,Dana,A", "--trials", 2, "--repeats", 1, "--rinse", 5)
    assert list(servings) == ["expert", "position", "code", "id", "trial"]
    assert servings["expert"].tolist() == ["A"] * 13 + ["Dana"] * 13
    assert servings["position"].tolist() == [str(position) for position in range(1, 14)] * 2
    assert servings["code"].nunique() == 13 and not servings.duplicated(["expert", "id", "trial"]).any()
    assert sorted(servings["id"].value_counts()) == [4] * 5 + [6]
    assert "Dana" in cli.stderr and load_snapshot(path).list_records(Round)[0].rinse_seconds == 5
    assert set(cli("plan-round", path, "T", "--test", "--pass-mark", 0.9)["expert"]) == {"A", "B", "C", "Dana"}
    assert load_snapshot(path).list_records(Round)[1].pass_mark == 0.9


def test_plan_round_keeps_an_existing_name_with_a_comma_whole(cli, path):
    assert set(cli("plan-round", path, "R", "--experts", '"Smith, J","A, B"')["expert"]) == {"Smith, J", "A, B"}
    assert set(cli("plan-round", path, "S", "--experts", "C,smith,J,A,B")["expert"]) == {"C", "Smith, J", "A", "B"}
    assert len(load_snapshot(path).experts) == 5


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["--trials", 0], "trials"),
        (["--repeats", 7], "Only 6 samples"),
        (["--samples", -1], "--samples"),
        (["--adaptive", "--repeats", 1], "no hidden servings"),
        (["--pass-mark", 0.5], "--test"),
        (["--attribute", "aroma"], "aroma"),
    ],
)
def test_rejected_plan_changes_nothing(cli, path, arguments, expected):
    content = path.read_bytes()
    assert expected in cli.expect_error("plan-round", path, "R", "--experts", "Dana", *arguments)
    assert path.read_bytes() == content


def test_serve_names_the_cause_of_bad_input(cli, path):
    assert "plan-round" in cli.expect_error("serve", path, "--round", "R")
    cli("plan-round", path, "R")
    assert "The project has: R." in cli.expect_error("serve", path, "--round", "S")
    assert "65535" in cli.expect_error("serve", path, "--round", "R", "--port", 70000)
    assert "Zoe" in cli.expect_error("serve", path, "--round", "R", "--revoke", "Zoe")


def test_serve_prints_links_and_ends_with_its_round(cli, path, monkeypatch):
    cli("plan-round", path, "R")
    from gradestudio.cli import booths

    report_until_closed = booths._report_until_closed

    def vote_and_close(project, server):
        BoothClient(server.list_statuses()[0].url).cast_vote()
        with Project.open_file(path) as other_project:
            planning.end_round(other_project, other_project.snapshot.list_records(Round)[0].key)
        wait_until(lambda: server.is_closed)
        report_until_closed(project, server)

    monkeypatch.setattr(booths, "_report_until_closed", vote_and_close)
    monkeypatch.setattr(booths, "CLOSING_DELAY_SECONDS", 0)
    links = cli("serve", path, "--round", "r", "--revoke", "B")
    assert [(name, url[:17]) for name, url in links.to_numpy()] == [
        ("A", "http://127.0.0.1:"),
        ("B", ""),
        ("C", "http://127.0.0.1:"),
    ]
    assert "expired" in cli.stderr and "#" not in cli.stderr
    assert len(read_stored_answers(path)) == 1


def test_serve_revokes_and_renews_before_it_listens(cli, path, monkeypatch):
    with Project.open_file(path) as project:
        round_ = plan_full_round(project)
        BoothServer(project, round_.key).stop()
    old_tokens, tokens_at_bind = list(read_link_settings(round_).tokens.values()), []

    def record_tokens(*arguments):
        tokens_at_bind.extend(read_link_settings(round_).tokens.values())
        raise UserError("port in use")

    monkeypatch.setattr(network, "open_listening_socket", record_tokens)
    assert "Zoe" in cli.expect_error("serve", path, "--round", round_.name, "--revoke", "C", "--revoke", "Zoe")
    assert "port in use" in cli.expect_error("serve", path, "--round", round_.name, "--revoke", "a", "--renew", "B")
    revoked_token, renewed_token, unchanged_token = tokens_at_bind
    assert (revoked_token, unchanged_token) == ("", old_tokens[2]) and renewed_token not in ("", old_tokens[1])


def test_killing_serve_loses_no_acknowledged_vote(tmp_path):
    assert run_kill_test(tmp_path / "panel.gstudio", kill_count=1) >= 10


def test_hundred_booths_lose_and_double_no_vote(tmp_path):
    with build_booth_project(tmp_path / "panel.gstudio", 4, [f"E{index}" for index in range(100)]) as project:
        add_pictures(project, [make_photo(seed) for seed in range(4)])
        with BoothServer(project, plan_full_round(project).key) as server:
            answers = run_load([status.url for status in server.list_statuses()], seconds=2)["answers"]
    assert len(answers) == 200
    assert read_stored_answers(project.path) == sorted(answers)
