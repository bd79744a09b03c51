"""The descriptive analysis of 30 experts, 30 samples and 50 attributes in triplicate (simulated).

statsmodels is timed on one attribute, and its time is multiplied by 50: each attribute is a separate, equal fit.
"""

import time
import warnings
from functools import partial

from gradestudio.methods import analyze_sensory_profile
from gradestudio.methods.sensory.tukey import compute_critical_range
from gradestudio.project.scope import Scope
from gradestudio.services.sensory.pages import get_page_titles
from tests.benchmarks.gui_harness import measure_event_loop, open_main_window
from tests.benchmarks.harness import BenchmarkResult, import_peer
from tests.sensory import import_profile, remove_scores, simulate_profile

ATTRIBUTES = [f"d{index}" for index in range(50)]


def simulate_large_panel(missing_share):
    return remove_scores(simulate_profile(30, 30, len(ATTRIBUTES), 3), ATTRIBUTES, missing_share)


def benchmark_all_tables():
    formula_api, anova = import_peer("statsmodels.formula.api"), import_peer("statsmodels.stats.anova")
    for missing_share in 0, 0.1:
        frame = simulate_large_panel(missing_share)
        compute_critical_range.cache_clear()
        start = time.process_time()
        analysis = analyze_sensory_profile(frame, "sample", "expert", ATTRIBUTES)
        analysis.build_anova_table()
        analysis.build_assessor_model_table()
        analysis.build_expert_table()
        analysis.build_sample_table()
        our_seconds, start = time.process_time() - start, time.process_time()
        with warnings.catch_warnings(action="ignore"):  # empty cells make the design rank-deficient
            anova.anova_lm(formula_api.ols("d0 ~ C(sample) * C(expert)", frame).fit(), typ=2)
        peer_seconds = (time.process_time() - start) * len(ATTRIBUTES)
        title = f"all descriptive tables, {missing_share:.0%} missing"
        yield BenchmarkResult(title, our_seconds, peer_seconds, "anova_lm (one attribute x 50)", target=20)


def benchmark_scope_change():
    with open_main_window() as (window, directory):
        import_profile(simulate_large_panel(0.1), directory / "panel.gstudio", ATTRIBUTES)
        measure_event_loop(window, partial(window.open_file, directory / "panel.gstudio"))
        view = window.workspace.show_tab("experts").show_view("descriptive")
        for index, page in enumerate(list(get_page_titles())[:-1]):
            measure_event_loop(window, partial(view.show_page, page))
            scope = Scope(experts=tuple(f"E{number}" for number in range(1, 30 - index)))
            timing = measure_event_loop(window, partial(view.session.set_scope, scope))
            title = f"stall on a change of scope that takes {timing.seconds:.1f} s, page {page}"
            yield BenchmarkResult(title, timing.stall_ms, 50, "budget", 1, "ms")
