"""Picture measurements, object counts on simulated trays, and a project of 10,000 photos."""

import sys
import time
from functools import partial

import numpy as np

from gradestudio.methods.pictures.trays import segment_tray
from gradestudio.services.pictures.features import measure_picture
from tests.benchmarks.benchmark_window import build_stall_result
from tests.benchmarks.gui_harness import measure_event_loop, open_main_window
from tests.benchmarks.harness import BenchmarkResult, get_data_file, measure_process
from tests.reference_picture_features import use_reference_features
from tests.trays import draw_tray, list_tray_conditions


def read_photos():
    return [path.read_bytes() for path in sorted(get_data_file("photos/fgrade_tomatoes/images").iterdir())]


def benchmark_measurements():
    def measure_photo(data):
        start = time.process_time()
        return [*measure_picture(data), time.process_time() - start]

    our_rows, peer_rows = [], []
    for data in read_photos():
        our_rows.append(measure_photo(data))
        with use_reference_features():
            peer_rows.append(measure_photo(data))
    ours, peers = np.array(our_rows), np.array(peer_rows)
    np.testing.assert_array_equal(ours[:, :-1], peers[:, :-1])
    yield BenchmarkResult("decode and measure a tomato", ours[1:, -1].mean(), peers[1:, -1].mean(), "scikit-image", 3)


def benchmark_tray_counts():
    trays = (draw_tray(1000 + index, **conditions) for index, conditions in enumerate(list_tray_conditions() * 2))
    errors = [abs(len(segment_tray(tray.rgb).objects) - 200) / 2 for tray in trays]
    yield BenchmarkResult(f"worst count error of {len(errors)} trays", max(errors), 2, "limit", 1, "%")
    yield BenchmarkResult("mean count error", np.mean(errors), 2, "limit", 1, "%")


def write_distinct_photos(directory, count):
    directory.mkdir()
    photos = read_photos()
    for index in range(count):  # a decoder ignores trailing bytes, which defeat deduplication
        (directory / f"p{index}.jpg").write_bytes(photos[index % len(photos)] + str(index).encode())
    (directory / "labels.csv").write_text("id,grade\n" + "".join(f"p{i},{'ABC'[i % 3]}\n" for i in range(count)))
    return directory


def benchmark_ten_thousand_photos():
    """Measuring is off: it would add minutes, and 216 bytes for each photo."""
    with open_main_window() as (window, directory):
        sources = [write_distinct_photos(directory / str(count), count) for count in (1000, 10_000)]
        command = sys.executable, "-m", "gradestudio", "pictures", "--no-features"
        small, large = (measure_process(*command, path, path.with_suffix(".gstudio")).megabytes for path in sources)
        yield BenchmarkResult("peak memory for 10,000 photos", large, small, "1,000 photos", 0.8, "MB")
        measure_event_loop(window, partial(window.open_file, sources[1]))
        page = window.overlay_page
        measure_event_loop(window, page.order_widget.manual_order_button.click)
        page.measure_checkbox.click()
        yield build_stall_result("import 10,000 photos", measure_event_loop(window, page.import_button.click))
        panel = window.current_page
        yield build_stall_result("open the gallery", measure_event_loop(window, panel.view_control.buttons[1].click))
        view, frame_seconds = panel.gallery.view, []
        assert len(view.rows) == 10_000
        for fraction in np.linspace(0, 1, 20):
            scroll_bar = view.verticalScrollBar()
            measure_event_loop(window, partial(scroll_bar.setValue, round(fraction * scroll_bar.maximum())))
            start = time.thread_time()
            view.viewport().repaint()
            frame_seconds.append(time.thread_time() - start)
        yield BenchmarkResult("paint one frame of the gallery", max(frame_seconds), 0.033, "limit", 1)
