"""Test helpers that drive the booth page in headless Chromium."""

import shutil
from contextlib import contextmanager
from functools import cache

import numpy as np
from msgspec.structs import replace
from playwright.sync_api import expect, sync_playwright

from gradestudio.methods.apple_simulation import simulate_apples
from gradestudio.project.records.rounds import Round
from gradestudio.services.examples.apple_pictures import draw_apple
from gradestudio.services.rounds.planning import RoundPlan, plan_round
from gradestudio.services.rounds.servings import load_servings
from tests.ui.grading_helpers import add_pictures, build_ungraded_project

# The headless shell is Chromium without the browser's own windows, which a full build paints even when headless.
CHROMIUM_PATH = next(filter(None, map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser"))), None)
PHONE = {"viewport": {"width": 375, "height": 667}, "is_mobile": True, "has_touch": True}
TABLET = {"viewport": {"width": 1080, "height": 760}, "is_mobile": True, "has_touch": True}
PORTRAIT_TABLET = {"viewport": {"width": 800, "height": 1200}, "is_mobile": True, "has_touch": True}
LAPTOP = {"viewport": {"width": 1366, "height": 650}}
TIMEOUT_MILLISECONDS = 30_000
# Longer than DOUBLE_TAP_MILLISECONDS and REACTION_MILLISECONDS in input_guard.js.
TAP_DELAY_MILLISECONDS = 520
KEY_DELAY_MILLISECONDS = 320
_CHROMIUM_ARGUMENTS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--in-process-gpu",
    # These features start renderer processes that no test uses: for the address bar, as a spare, and for each page.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,"
    "SpareRendererForSitePerProcess,RenderDocument,OriginKeyedProcessesByDefault",
    "--disable-site-isolation-trials",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@contextmanager
def launch_browser():
    expect.set_options(timeout=TIMEOUT_MILLISECONDS)
    options = {"executable_path": CHROMIUM_PATH, "args": _CHROMIUM_ARGUMENTS}
    with sync_playwright() as playwright, playwright.chromium.launch(**options) as browser:
        yield browser


class PagePool:
    """Reuses pages, each in its own context, because starting a context and its renderer takes a CPU-second."""

    def __init__(self, browser):
        self._browser, self._pages = browser, []
        self._idle_pages = {True: [], False: []}

    def acquire_page(self, device=PHONE, locale="en-US"):
        """Return an unused page that emulates `device`, and requests the language `locale`."""
        is_mobile = device.get("is_mobile", False)
        if idle_pages := self._idle_pages[is_mobile]:
            page = idle_pages.pop()
            page.set_viewport_size(device["viewport"])
        else:
            page = self._browser.new_context(**device, ignore_https_errors=True).new_page()
            page.set_default_timeout(TIMEOUT_MILLISECONDS)
        page.context.set_extra_http_headers({"Accept-Language": locale})
        self._pages.append((page, is_mobile))
        return page

    def release_pages(self):
        """Reset the storage, routes and network state of the acquired pages, and make them available again."""
        while self._pages:
            page, is_mobile = self._pages.pop()
            page.unroute_all(behavior="ignoreErrors")
            page.context.set_offline(False)
            page.evaluate("localStorage.clear()")
            page.goto("about:blank")
            self._idle_pages[is_mobile].append(page)


class BoothDriver:
    """One device with the booth page open. `problems` collects script errors, policy violations and foreign URLs."""

    def __init__(self, page, url):
        self.page, self.context = page, page.context
        self.problems, self.commands = [], []
        self._origin = url.partition("/#")[0]
        self._listeners = {
            "pageerror": lambda error: self.problems.append(error),
            "console": self._record_console_message,
            "request": self._record_request,
        }
        for event, listener in self._listeners.items():
            page.on(event, listener)
        page.goto(url)

    def remove_listeners(self):
        for event, listener in self._listeners.items():
            self.page.remove_listener(event, listener)

    def expect_text(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text)

    def expect_message(self, title):
        expect(self.page.get_by_role("heading", name=title)).to_be_visible()

    def read_code(self):
        """Wait until a serving and its picture are displayed, and return its blind code."""
        expect(self.page.locator("#ballot:not(.has-picture), #viewport img")).to_be_visible()
        return self.page.locator("#code").inner_text()

    def get_option(self, name):
        return self.page.locator(".option").filter(has=self.page.get_by_text(name, exact=True))

    def tap_element(self, locator, **options):
        """Tap `locator`, or a selector, late enough not to count as a double tap."""
        locator = self.page.locator(locator) if isinstance(locator, str) else locator
        locator.wait_for()
        self.page.wait_for_timeout(TAP_DELAY_MILLISECONDS)
        locator.tap(**options)

    def press_keys(self, *keys):
        """Press `keys` at a person's speed, after a person's reaction time."""
        self.page.wait_for_timeout(KEY_DELAY_MILLISECONDS)
        for key in keys:
            self.page.keyboard.press(key, delay=50)

    def request_update(self):
        """Make the page poll now instead of after its interval."""
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    def list_distinct_commands(self):
        """Return `commands` without the retries that follow a request timeout."""
        return list({command["id"]: command for command in self.commands}.values())

    def list_clipped_elements(self):
        """Return the visible controls that extend past the viewport or are too small for a finger."""
        return self.page.locator("button:visible, input:visible, [role=slider]:visible").evaluate_all(
            """elements => elements.filter(element => {
                const box = element.getBoundingClientRect();
                const isInside = box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
                return !isInside || Math.min(box.width, box.height) < 43.5;
            }).map(element => element.outerHTML)"""
        )

    def _record_console_message(self, message):
        if "Content Security Policy" in message.text:
            self.problems.append(message.text)

    def _record_request(self, request):
        if not request.url.removeprefix("blob:").startswith(f"{self._origin}/"):
            self.problems.append(request.url)
        if request.method == "POST":
            self.commands.append(request.post_data_json)


@cache
def draw_apple_pictures(size):
    """Return `size` pictures of simulated apples, followed by an example of each of three grades."""
    apples = simulate_apples(size + 40, 0)
    example_indices = size + np.argsort(apples.severity[size:])[[0, 20, 39]]
    return [draw_apple(apples, index) for index in [*range(size), *example_indices]]


def build_apple_project(path, size, experts=("Anna",)):
    """Build a project of `size` simulated apple pictures, with references, and definitions of the grades I to III."""
    project = build_ungraded_project(path, size, experts, reference=[("I", "II", "III")[i % 3] for i in range(size)])
    pictures = draw_apple_pictures(size)
    add_pictures(project, pictures[:size])
    definitions = "Well coloured, without blemishes.", "Slight skin defects.", "Bruised or russeted; for processing."
    with project.begin_change("Define") as change:
        attribute = change.before.attributes[0]
        grades = (
            replace(grade, definition=definition, picture=change.add_blob(picture))
            for grade, definition, picture in zip(attribute.grades, definitions, pictures[size:], strict=True)
        )
        change.put_record(replace(attribute, grades=tuple(grades)))
    return project


def create_round(project, name="Morning panel", attributes=None, **options):
    snapshot = project.snapshot
    experts = tuple(expert.key for expert in snapshot.experts)
    attributes = attributes or tuple(attribute.key for attribute in snapshot.attributes)
    return plan_round(project, RoundPlan(name, snapshot.keys, experts, attributes, seed=0, **options))


def get_sample_ids(project):
    """Return {blind code: sample id} for the newest round."""
    snapshot = project.snapshot
    servings = load_servings(project, snapshot.list_records(Round)[-1])
    rows = np.searchsorted(snapshot.keys, servings.samples)
    return {str(code): f"s{row + 1}" for code, row in zip(servings.codes, rows, strict=True)}
