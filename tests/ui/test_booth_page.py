"""The booth page in headless Chromium, against a server on loopback. One module, so that one browser serves all."""

import re
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from gradestudio.project.operations.grading import cast_vote
from gradestudio.project.operations.score_scales import add_score_attribute, edit_score_range
from gradestudio.project.operations.votes import VoteSlot
from gradestudio.project.records.rounds import ExpertRemark, Round
from gradestudio.services.booths.network import ServerOptions
from gradestudio.services.booths.server import BoothServer
from gradestudio.services.rounds.ballot_texts import build_ballot_texts, choose_language
from gradestudio.services.rounds.planning import end_round
from gradestudio.services.scales.line_scales import set_anchors_from_text
from gradestudio.ui.core.language import install_catalogue_loader
from tests.ui.booth_helpers import (
    CHROMIUM_PATH,
    KEY_DELAY_MILLISECONDS,
    LAPTOP,
    PHONE,
    PORTRAIT_TABLET,
    TABLET,
    TAP_DELAY_MILLISECONDS,
    TIMEOUT_MILLISECONDS,
    BoothDriver,
    PagePool,
    build_apple_project,
    create_round,
    get_sample_ids,
    launch_browser,
)
from tests.ui.driver import read_table_text
from tests.ui.grading_helpers import build_ungraded_project, open_rounds_page, read_votes

PAGE_DIRECTORY = Path(__file__).parents[2] / "resources" / "booth"
MARKUP = "<img src=x onerror=alert(1)><b>{code}</b> $& &amp;"


@pytest.fixture(scope="module")
def page_pool():
    if not CHROMIUM_PATH:
        pytest.skip("chromium is not on PATH")
    with launch_browser() as browser:
        yield PagePool(browser)


@pytest.fixture
def exit_stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def open_booth(page_pool, exit_stack):
    """A factory of `BoothDriver`s. It depends on `exit_stack` so that the pages close before the server."""
    booths = []

    def create_driver(url, device=PHONE, locale="en-US"):
        booths.append(BoothDriver(page_pool.acquire_page(device, locale), url))
        return booths[-1]

    yield create_driver
    for booth in booths:
        booth.remove_listeners()
    page_pool.release_pages()
    assert [problem for booth in booths for problem in booth.problems] == []


@pytest.fixture
def start_server(exit_stack):
    """A function that plans a round in a project and serves it. The project is closed after the test."""

    def serve_round(project, **options):
        exit_stack.enter_context(project)
        return exit_stack.enter_context(BoothServer(project, create_round(project, **options).key))

    return serve_round


def get_url(server, expert_index=0):
    return server.list_statuses()[expert_index].url


def shows_done_count(leader_page, count):
    return set(read_table_text(leader_page.status_table)["Done"]) == {str(count)}


def test_three_experts_finish_a_round_with_a_hidden_repeat_while_the_window_follows(app, tmp_path, open_booth):
    with build_apple_project(tmp_path / "p.gstudio", 3, "ABC") as project:
        create_round(project, repeats=1)
        sample_ids = get_sample_ids(project)
        app.open_project(project)
    app.click_widget(open_rounds_page(app).booths_button)
    leader_page = app.window.overlay_page
    app.click_widget(leader_page.open_button)
    devices = zip("ABC", leader_page.server.list_statuses(), (PHONE, TABLET, PORTRAIT_TABLET), strict=True)
    booths = {expert: open_booth(status.url, device) for expert, status, device in devices}
    expected = []
    for step in range(4):
        codes = {expert: booth.read_code() for expert, booth in booths.items()}
        booths["A"].page.wait_for_timeout(TAP_DELAY_MILLISECONDS)
        for index, (expert, booth) in enumerate(booths.items()):
            sample_id, grade = sample_ids[codes[expert]], ("I", "II", "III")[(step + index) % 3]
            trial = 1 + sum(vote[:2] == (sample_id, expert) for vote in expected)
            expected.append((sample_id, expert, "quality", trial, grade))
            assert step > 0 or booth.list_clipped_elements() == []
            booth.get_option(grade).tap()
        for booth in booths.values():
            booth.expect_text("#progress-text", f"{step + 1} of 4 done")
        app.qtbot.waitUntil(partial(shows_done_count, leader_page, step + 1), timeout=TIMEOUT_MILLISECONDS)
    for booth in booths.values():
        booth.expect_message("You have finished")
    app.qtbot.waitUntil(lambda: len(app.session.snapshot.vote_log) == 12, timeout=TIMEOUT_MILLISECONDS)
    assert leader_page.headline_label.text() == "This round is complete."
    assert read_votes(project.path) == sorted(expected) and sum(vote[3] == 2 for vote in expected) == 3


def test_a_vote_over_https_with_a_generated_certificate(tmp_path, exit_stack, open_booth):
    project = exit_stack.enter_context(build_apple_project(tmp_path / "p.gstudio", 1))
    server = exit_stack.enter_context(BoothServer(project, create_round(project).key, ServerOptions(use_https=True)))
    assert get_url(server).startswith("https://127.0.0.1:")
    booth = open_booth(get_url(server))
    booth.read_code()
    booth.tap_element(booth.get_option("II"))
    booth.expect_message("You have finished")
    assert read_votes(project.path) == [("s1", "Anna", "quality", 1, "II")]


def test_an_answer_survives_network_loss_and_a_reload_and_counts_once(tmp_path, start_server, open_booth):
    project = build_ungraded_project(tmp_path / "p.gstudio", 3, "A")
    booth = open_booth(get_url(start_server(project)))
    page, first_code = booth.page, booth.read_code()
    booth.context.set_offline(True)
    booth.tap_element(booth.get_option("II"))
    booth.expect_text("#connection-alert", "No connection. Trying again… Your answer is kept on this device.")
    booth.tap_element(booth.get_option("III"))
    assert read_votes(project.path) == []

    page.route("**/api/command", lambda route: route.abort())
    booth.context.set_offline(False)
    page.reload()
    expect(booth.get_option("II")).to_have_attribute("aria-pressed", "true")
    assert booth.read_code() == first_code

    # The first request reaches the server, but its response is lost.
    page.route("**/api/command", lambda route: (route.fetch(), route.abort(), page.unroute("**/api/command")))
    booth.expect_text("#status", f"Saved for {first_code}: II")
    expect(page.locator("#connection-alert")).to_be_empty()
    assert len(booth.commands) >= 3 and all(command == booth.commands[0] for command in booth.commands)
    assert read_votes(project.path) == [(get_sample_ids(project)[first_code], "A", "quality", 1, "II")]
    assert len(project.snapshot.vote_log) == 1


def test_a_double_tap_votes_once_and_the_next_picture_is_preloaded(tmp_path, start_server, open_booth):
    project = build_apple_project(tmp_path / "p.gstudio", 3)
    booth = open_booth(get_url(start_server(project)), TABLET)
    page, first_code = booth.page, booth.read_code()
    image = page.locator("#viewport img")
    first_source = image.get_attribute("src")
    page.wait_for_load_state("networkidle")
    page.route("**/api/pictures/*", lambda route: route.abort())

    session = booth.context.new_cdp_session(page)
    for event_type, xs in ("touchStart", (250, 350)), ("touchMove", (150, 450)), ("touchEnd", ()):
        points = [{"x": x, "y": 380, "id": index} for index, x in enumerate(xs)]
        session.send("Input.dispatchTouchEvent", {"type": event_type, "touchPoints": points})
    expect(image).to_have_attribute("style", re.compile(r"scale\(3\)"))
    page.keyboard.press("-")
    expect(image).to_have_attribute("style", re.compile(r"scale\(2\)"))

    # The second tap is sent once the next sample is displayed, with a timestamp that does not depend on the CPU load.
    page.wait_for_timeout(KEY_DELAY_MILLISECONDS)
    box, tap_time = booth.get_option("I").bounding_box(), page.evaluate("Date.now() / 1000")
    for delay_seconds in 0, 0.3:
        gesture = {"x": box["x"] + 99, "y": box["y"] + 20, "button": "left", "clickCount": 1}
        for event_type in "mousePressed", "mouseReleased":
            session.send(
                "Input.dispatchMouseEvent", {"type": event_type, "timestamp": tap_time + delay_seconds, **gesture}
            )
        booth.expect_text("#status", f"Saved for {first_code}: I")
    assert booth.read_code() != first_code and image.get_attribute("src") != first_source
    expect(image).to_have_attribute("style", re.compile(r"scale\(1\)"))
    assert len(booth.list_distinct_commands()) == 1

    page.wait_for_timeout(TAP_DELAY_MILLISECONDS)
    booth.tap_element("#undo-button")
    booth.expect_text("#code", first_code)
    booth.tap_element("#cannot-judge-button")
    booth.expect_text("#status", f"Saved for {first_code}: Cannot judge")
    page.reload()
    booth.expect_text("#picture-status", "The picture could not be loaded.")
    booth.tap_element(booth.get_option("I"))
    booth.expect_text("#status", "Loading the picture…")
    assert [command["type"] for command in booth.list_distinct_commands()] == ["vote", "undo", "vote"]
    assert [vote[0] for vote in read_votes(project.path)] == [get_sample_ids(project)[first_code]]


def test_practice_by_keyboard_displays_markup_literally(tmp_path, start_server, open_booth):
    project = build_ungraded_project(tmp_path / "p.gstudio", 2, [MARKUP], grades=(MARKUP, "b"), reference=[MARKUP] * 2)
    with project.begin_change("Define") as change:
        attribute = change.before.attributes[0]
        grades = tuple(replace(grade, definition=MARKUP) for grade in attribute.grades)
        change.put_record(replace(attribute, name=MARKUP, grades=grades))
    booth = open_booth(get_url(start_server(project, name=MARKUP, is_practice=True)), LAPTOP)
    page, code = booth.page, booth.read_code()
    for selector in "#expert-name", "#round-name", "#question", ".option strong", ".option small":
        expect(page.locator(selector).first).to_have_text(MARKUP)
    page.wait_for_timeout(KEY_DELAY_MILLISECONDS)
    page.evaluate("for (const key of '121') ballot.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true}))")
    booth.expect_text("#status", "Several keys at once were not taken.")
    page.keyboard.press("F2")
    page.keyboard.insert_text(MARKUP)
    page.keyboard.press("Enter")
    booth.expect_text("#status", f"Note saved for {code}.")
    assert [remark.text for remark in project.snapshot.list_records(ExpertRemark)] == [MARKUP]
    booth.press_keys("2")
    booth.expect_text(".feedback-item.incorrect", f"You said b, but the reference is {MARKUP}.")
    booth.expect_text("#status", f"Saved for {code}: b")
    assert page.locator("b, img[src=x]").count() == 0
    booth.press_keys("Enter")
    assert booth.read_code() != code
    booth.press_keys("1")
    booth.expect_text(".feedback-item.correct", f"Correct: {MARKUP}.")
    booth.expect_text("#status", f": {MARKUP}")


def test_line_scale_scores_many_grades_and_rinse_timer(tmp_path, start_server, open_booth):
    project = build_ungraded_project(tmp_path / "p.gstudio", 2, "A", grades=[f"cultivar {i}" for i in range(1, 21)])
    line_key = add_score_attribute(project, "sweetness", 0, 15, 0.1)
    edit_score_range(project, line_key, is_line=True)
    set_anchors_from_text(project, line_key, "0 = none; 15 = extreme")
    add_score_attribute(project, "liking", 0, 10, 1)
    booth = open_booth(get_url(start_server(project, rinse_seconds=2)))
    page, code = booth.page, booth.read_code()
    booth.press_keys("1", "7", "Enter")
    booth.expect_text("#question", "sweetness")
    slider = page.get_by_role("slider", name="sweetness")
    expect(page.locator(".thumb")).to_be_hidden()
    expect(page.get_by_role("button", name="Confirm")).to_be_disabled()
    slider.tap(position={"x": slider.bounding_box()["width"] * 0.4, "y": 20})
    page.keyboard.press("ArrowLeft")
    booth.request_update()
    expect(slider).to_have_attribute("aria-valuenow", "5.8")
    assert booth.list_clipped_elements() == []
    booth.tap_element(page.get_by_role("button", name="Confirm"))
    booth.expect_text("#question", "liking, 0 to 10")
    booth.press_keys("1", "1", "Enter")
    booth.expect_text(".hint", "11 is not on the scale: 0 to 10 in steps of 1.")
    booth.press_keys("1", "0", "Enter")
    booth.expect_message("Rinse and wait")
    assert booth.read_code() != code
    sample_id = get_sample_ids(project)[code]
    expected = [("liking", "10"), ("quality", "cultivar 17"), ("sweetness", "5.8")]
    assert read_votes(project.path) == [(sample_id, "A", name, 1, answer) for name, answer in expected]


def test_pause_takeover_revocation_and_closing(tmp_path, start_server, open_booth):
    project = build_ungraded_project(tmp_path / "p.gstudio", 3, "AB")
    server = start_server(project)
    booth = open_booth(get_url(server))
    code = booth.read_code()
    # The booth learns of the pause from the response to its vote.
    booth.page.route("**/api/command", lambda route: (server.set_paused(True), route.continue_()), times=1)
    booth.press_keys("3")
    booth.expect_message("Paused")
    booth.expect_text("#connection-alert", "Your answer is kept on this device.")
    assert read_votes(project.path) == []
    server.set_paused(False)
    booth.request_update()
    booth.expect_text("#status", f"Saved for {code}: III")

    second_booth = open_booth(get_url(server), PORTRAIT_TABLET)
    second_booth.expect_message("This link is open on another device")
    second_booth.tap_element("#continue-button")
    assert second_booth.read_code() != code
    server.revoke_link(project.snapshot.experts[0].key)
    second_booth.request_update()
    second_booth.expect_message("This link is not valid")
    expect(second_booth.page.locator("#ballot")).to_be_hidden()

    booth.page.goto(get_url(server, 1))
    booth.expect_text("#expert-name", "B")
    end_round(project, project.snapshot.vote_log["round"][0].item())
    booth.request_update()
    booth.expect_message("This round is closed")


def test_an_adaptive_round_is_dealt_live_in_the_experts_language(tmp_path, start_server, open_booth):
    install_catalogue_loader()
    project = build_ungraded_project(tmp_path / "p.gstudio", 1, "ABC")
    server = start_server(project, adaptive=True)
    statuses = sorted(server.list_statuses(), key=lambda status: status.total_count)
    assert [status.total_count for status in statuses] == [0, 1, 1]
    booth = open_booth(statuses[0].url, locale="ru-RU")
    booth.expect_message(build_ballot_texts("ru")["texts"]["waitingTitle"])
    expect(booth.page.locator("html")).to_have_attribute("lang", "ru")
    snapshot = project.snapshot
    attribute, round_key = snapshot.attributes[0], snapshot.list_records(Round)[0].key
    for status, grade in zip(statuses[1:], attribute.grades[::2], strict=True):
        cast_vote(project, VoteSlot(int(snapshot.keys[0]), attribute.key, status.expert, 1), grade.key, round_key)
    booth.request_update()
    assert booth.read_code() in get_sample_ids(project)
    expect(booth.page.locator("#cannot-judge-button")).to_have_text(re.compile("^[А-я ]+$"))
    booth.page.locator("#settings-button").tap()
    booth.page.get_by_role("button", name="English").tap()
    booth.expect_text("#cannot-judge-button", "Cannot judge")
    booth.page.reload()
    booth.expect_text("#cannot-judge-button", "Cannot judge")


@pytest.mark.parametrize(
    ("preferences", "expected"),
    [("ru-RU,ru;q=0.9,en;q=0.8", "ru"), ("de, BG;q=0.5", "bg"), ("zh-Hans-CN", "zh_CN"), ("en,ru", "en"), ("", "en")],
)
def test_choose_language(preferences, expected):
    assert choose_language(preferences) == expected


def test_the_page_and_the_catalogue_use_the_same_text_keys():
    source = "".join(path.read_text("utf-8") for path in PAGE_DIRECTORY.iterdir())
    keys = set(build_ballot_texts("en")["texts"])
    used_keys = set(re.findall(r'(?:data-text=|data-label=|getText\(|showStatus\()"(\w+)"', source))
    assert used_keys <= keys <= set(re.findall(r'"(\w+)"', source))
