"""GUI fuzz test: random actions on the widgets, with background jobs running."""

import sqlite3
import threading
from contextlib import closing

import pytest
from PySide6.QtCore import QThread

from gradestudio.services.booths import network
from gradestudio.ui.shell.tabs import list_tabs
from gradestudio.ui.widgets import dialogs
from tests.projects import dump_contents
from tests.ui.fuzzer import GuiFuzzer

RUNS = [(3, 250), *(pytest.param(seed, 500, marks=pytest.mark.exhaustive) for seed in range(10))]
EXTRA_SAMPLES_CSV = "id,firmness,grade\n" + "".join(f"s{80 + n},{n % 7},{'I' * (1 + n % 3)}\n" for n in range(20))


@pytest.mark.parametrize(("seed", "action_count"), RUNS)
def test_random_actions_raise_nothing_and_undo_restores_project(
    app, project, tmp_path, monkeypatch, seed, action_count
):
    (tmp_path / "more.csv").write_text(EXTRA_SAMPLES_CSV)
    (tmp_path / "junk.csv").write_bytes(bytes(range(256)))
    (directory := tmp_path / "written").mkdir()
    initial_threads = set(threading.enumerate())
    project.close()
    with closing(sqlite3.connect(project.path)) as database, database:
        database.execute("UPDATE changes SET state = 'kept'")  # Not undoable.
    app.open_project(project)
    initial_snapshot = app.session.snapshot
    fuzzer = GuiFuzzer(app.window, seed, directory, [tmp_path / "more.csv", tmp_path / "junk.csv"])
    monkeypatch.setattr(dialogs, "_run_dialog", fuzzer.choose_dialog_path)
    monkeypatch.setattr(dialogs, "confirm_close", lambda parent, warnings: True)
    # Whatever is typed or selected, booths listen only on loopback, and no host name is looked up.
    loopback = network.Endpoint(network.LOOPBACK_HOST, network.LOOPBACK_HOST, is_https=False)
    monkeypatch.setattr(network, "resolve_endpoint", lambda options: loopback)
    # Undo never removes experts' votes or the records that they depend on, so only runs without grading can return to
    # the initial state.
    is_grading = seed % 10 < 3
    tab_names = [tab.name for tab in list_tabs() if is_grading or tab.name != "grade"]
    try:
        with monkeypatch.context() as patch:
            patch.setattr(app.window.jobs, "_on_job_finished", lambda: None)
            for _ in range(action_count):
                fuzzer.perform_action(tab_names)
            app.window.jobs.cancel_reads_and_wait()
        fuzzer.restore_project()
        app.window.set_overlay_page(None)
        banner = app.show_tab("matrix").banner
        banner.clear_message()
        while app.session.snapshot.undo_text and "lose votes" not in banner.text:
            previous_snapshot = app.session.snapshot
            app.trigger_action(app.window.menuBar(), "Undo")
            assert app.session.snapshot is not previous_snapshot or "lose votes" in banner.text
    finally:
        print(*fuzzer.action_log[-40:], sep="\n")
    final_snapshot = app.session.snapshot
    if is_grading:
        initial_votes = initial_snapshot.vote_log
        assert final_snapshot.vote_log[: len(initial_votes)].tobytes() == initial_votes.tobytes()
    else:
        assert dump_contents(final_snapshot) == dump_contents(initial_snapshot)
    app.session.project.verify_integrity()
    app.window.close()
    assert not any(thread.isRunning() for thread in app.window.findChildren(QThread))
    assert {thread for thread in threading.enumerate() if "Dummy" not in thread.name} <= initial_threads
