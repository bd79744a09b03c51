import re

import numpy as np
from msgspec.structs import replace

from gradestudio.core.version import VERSION
from gradestudio.methods.limits.limit import BinLimit
from gradestudio.project import Project
from gradestudio.project.operations.experts import set_rating
from gradestudio.project.records.training import ValidationConfig
from gradestudio.rig.device import Channel
from gradestudio.services.limits.requirements import edit_requirements, set_limit
from gradestudio.services.reports.provenance import compute_fingerprint
from gradestudio.services.rig.calibration_records import FailedCheck, record_failed_checks
from gradestudio.services.rig.capture import MeasuredPiece, add_pieces
from gradestudio.services.rig.sorting import lots
from gradestudio.services.simulation import SIMULATED_NOTE_SUFFIX
from tests.projects import build_graded_project, build_project, build_scored_project
from tests.reports import (
    PASSING_LOT_COUNTS,
    forbid_training,
    read_pdf_pages,
    record_sorted_lot,
    save_lda_comparison,
    save_test_calibration,
)

SECTIONS_WITH_USER_TEXT = "agreement", "comparison", "matrix", "pairwise", "calibration", "lot"


def add_first_grade_limit(project, share):
    attribute = project.snapshot.attributes[0]
    limit = BinLimit(grade=attribute.grades[0].key, share=share)
    edit_requirements(project, attribute, lambda requirements: set_limit(requirements, limit))


def test_default_report_matches_command_output_and_neither_trains_nor_writes(cli, run_report, project, monkeypatch):
    forbid_training(monkeypatch)
    before = project.path.read_bytes()
    page = run_report(project)
    assert project.path.read_bytes() == before and "add --model NAME" in cli.stderr
    for statistic in cli("agreement", project.path)[:2].itertuples():
        assert f"{float(statistic.value):.3f}" in page.text
    assert page.text.index("Two experts vote alike") < page.text.index("Statistics")
    assert page.find_row("Program version")[1] == f"GradeStudio {VERSION}"
    assert page.find_row("Data state")[1] == f"1.0, fingerprint {compute_fingerprint(project.snapshot)}"
    assert not any(text in page.text for text in ("imulated", "Out of date", "Leaderboard", "ε"))


def test_requested_comparison_matches_compare_command_and_is_reproducible(cli, run_report, tmp_path, monkeypatch):
    monkeypatch.setattr("gradestudio.services.reports.comparison_source.FAST_MODELS", ("lda",))
    rng, truth = np.random.default_rng(1), np.arange(120) % 3
    features, grades = {"mass": rng.normal(truth)}, np.array(["I", "II", "III"])[truth]
    with build_project(tmp_path / "p.gstudio", features, reference=grades) as project:
        page = run_report(project, "--kind", "comparison", "--seed", 7)
        (lda,) = cli("compare", project.path, "--model", "lda", "--seed", 7, "--repeats", 5).itertuples()
        low, high = (f"{float(bound):.1%}" for bound in (lda.low, lda.high))
        expected = [f"{float(lda.accuracy):.1%}", f"{low}–{high}"]
        assert page.find_row("1", "Linear discriminant")[2:4] == expected and "made for the report" in page.text
        counts = [int(text) for text in page.charts["Confusion matrix"][:9]]
        assert sum(counts) == 600 and sum(counts[::4]) == round(600 * float(lda.accuracy))
        assert page.find_row("Seed")[1] == "7 for the folds, 7 for training"
        commands = [row[1].split()[4:] for row in page.rows if row[0] == "Command"]
        comparison_page, validation_page = (run_report(project, *options) for options in commands)
        assert comparison_page.find_row("1") == page.find_row("1") and "Grading report" not in comparison_page.text
        assert validation_page.find_row("I / II") == page.find_row("I / II")


def test_saved_comparison_includes_limits_and_is_marked_when_stale(cli, run_report, project, tmp_path, monkeypatch):
    save_lda_comparison(project, ValidationConfig(folds=3, repeats=2, seed=5))
    forbid_training(monkeypatch)
    add_first_grade_limit(project, 0.4)
    page = run_report(project, "--kind", "comparison")
    assert page.find_row("Folds")[1] == "3 folds × 2" and page.find_row("Seed")[1].startswith("5 for")
    assert page.find_row("At most 40% of worse grades in “I”")[1].startswith(("Kept", "Met"))
    assert "Counts add up 2 repeats" in page.text and "made for the report" not in page.text
    add_first_grade_limit(project, 0.001)
    set_rating(project, project.snapshot.experts[0].key, 3)
    cli("report", project.path, "stale.pdf", "--section", "limits")
    pages = read_pdf_pages(tmp_path / "stale.pdf")
    assert all("OUT OF DATE" in page_text for page_text in pages) and "data state 1.0" in pages[0]
    assert "At most 0.1% of worse grades in “I”: " in pages[0] and "Not proven" in " ".join(pages)
    assert "Out of date" in run_report(project, "--section", "comparison").text


def test_long_tables_break_between_rows_and_repeat_header_in_any_script(cli, tmp_path):
    rng, grades = np.random.default_rng(0), ("Высший", "一级", "<b>low</b>")
    names = [f"{('Преображенская ' * 4, '欧阳明月')[i % 2]}#{i}#" for i in range(45)]
    votes = {name: rng.choice(grades, 12).tolist() for name in names}
    build_project(tmp_path / "Яблоки.gstudio", {}, votes, grades).close()
    cli("report", "Яблоки.gstudio", "r.PDF", "--kind", "agreement")
    pages = read_pdf_pages(tmp_path / "r.PDF")
    for number, page in enumerate(pages, 1):
        assert page.startswith("Яблоки") and page.endswith(f"Page {number} of {len(pages)}")
    table_texts = [page.partition("Expert Votes Rating")[2] for page in pages]
    assert sum(map(bool, table_texts)) > 1
    assert re.findall(r"#(\d+)#", " ".join(table_texts)) == [str(i) for i in range(45)]
    assert all(text in " ".join(pages) for text in (*grades, "欧阳明月"))


def test_html_escapes_user_text_and_has_no_scripts_or_external_resources(run_report, tmp_path):
    special_texts = ['<script>alert("1")</script>', '"><img src=x onerror=y>', "a\x02&amp; {b} $c"]
    votes = {
        name: [special_texts[(i + (i == expert_index)) % 3] for i in range(30)]
        for expert_index, name in enumerate(special_texts)
    }
    with build_project(
        tmp_path / "&lt.gstudio", {special_texts[0]: np.sin(range(30))}, votes, special_texts
    ) as project:
        save_test_calibration(project, special_texts[1])
        record_sorted_lot(project, special_texts[0], PASSING_LOT_COUNTS, sorter=special_texts[1])
        page = run_report(project, *(f"--section={name}" for name in SECTIONS_WITH_USER_TEXT), "--model", "lda")
    assert page.find_row(special_texts[0]) and page.find_row(special_texts[1]) and page.find_row("a &amp; {b} $c")
    assert "Project &lt" in page.text and special_texts[1] in page.charts["Objects by bin"]
    for tag, attributes in page.tags:
        assert tag not in ("script", "link", "iframe", "object")
        assert not any(name.startswith("on") for name in attributes)
        assert attributes.get("src", "data:").startswith("data:")
        assert attributes.get("href", "#").startswith("#")
    assert not re.search(r"url\(|@import|https?:", (tmp_path / "out.html").read_text("utf-8"))


def test_calibration_section_shows_points_and_validity(cli, run_report, project):
    save_test_calibration(project)
    page = run_report(project, "--kind", "calibration")
    assert "Version 1 is valid" in page.text and "1 of 1 checks was out of" in page.text
    assert page.find_row("mass (g)", "Check piece")[2:5] == ["150", "310.4", "150.2"]
    assert page.find_row("mass (g)", "0.5")[2] == "-5" and page.find_row("mass (g)", "3")[2:] == ["0", "1", "3"]
    assert page.find_row("1", "0.5")[4] == "460" and page.find_row("Operator")[1] == "Operator 7"
    assert "imulated" not in page.text
    save_test_calibration(project, days=-1, is_simulated=True)
    page = run_report(project, "--device", "scale")
    assert "Version 2 expired" in page.text and "This device is simulated" in page.text
    assert "Version 1 is superseded" in run_report(project, "--calibration", 1).text
    assert "Scale v2" in cli.expect_error("report", project.path, "x.pdf", "--calibration", 3)
    failed_check = FailedCheck(channel="mass", expected=150, measured=260, tolerance=0.5, time=1.8e9, lot="Lot 7")
    record_failed_checks(project, save_test_calibration(project).device, [failed_check])
    text = run_report(project, "--kind", "calibration").text
    assert "Version 3 is invalid" in text and "Outside its tolerance on mass" in text and "Lot 7" in text


def test_lot_verdicts(cli, run_report, project, tmp_path):
    good_lot = record_sorted_lot(project, "good", PASSING_LOT_COUNTS)
    page = run_report(project, "--lot", "good")
    assert "Pass: the bins meet every limit" in page.text and "Found 2 nonconforming of 102, which is 2.0%" in page.text
    assert page.find_row("II", "2") == ["II", "2", "60", "4", "0"]
    assert page.find_row("I", "1", "102")[3:] == ["50.0%", "10.20"] and page.find_row("Seed")[1] == "41"
    lots.save_bin_counts(project, good_lot.key, ((0, 100, 5, 0), (0, 22, 40, 4), (0, 0, 3, 30)))
    page = run_report(project, "--lot", "good")
    assert "Fail: a bin" in page.text and "counted by hand" in page.text

    record_sorted_lot(project, "dry", PASSING_LOT_COUNTS, False, "Simulated sorter", is_finished=False, is_armed=False)
    cli("report", project.path, "dry.pdf", "--lot", "dry")
    pages = read_pdf_pages(tmp_path / "dry.pdf")
    assert all("SIMULATED · INCOMPLETE · DRY RUN" in page_text for page_text in pages)
    assert "does not test them" in pages[0] and "Pass" not in " ".join(pages)

    lots.get_log_path(project, record_sorted_lot(project, "lost", PASSING_LOT_COUNTS, is_finished=False)).unlink()
    text = run_report(project, "--kind", "lot").text
    assert "Lot verdict: good" in text and "Not in this report" in text and "lost" in text
    assert "dry" in cli.expect_error("report", project.path, "x.pdf", "--lot", "none")


def test_simulated_samples_are_declared(cli, run_report, project, tmp_path, monkeypatch):
    monkeypatch.setattr("gradestudio.services.examples.projects._APPLE_COUNT", 24)
    cli("example", "apples", "apples.gstudio")
    cli("report", "apples.gstudio", "apples.pdf", "--kind", "agreement")
    assert all("SIMULATED DATA" in page_text for page_text in read_pdf_pages(tmp_path / "apples.pdf"))
    add_pieces(project, [MeasuredPiece({Channel("mass"): 1.0}, {"Sorter": "none" + SIMULATED_NOTE_SUFFIX})])
    assert "1 of the 91 samples is simulated" in run_report(project, "--kind", "agreement").text


def test_minimal_projects_produce_a_report(run_report, tmp_path):
    with Project.create_new(tmp_path / "empty.gstudio") as empty_project:
        pass
    assert "no results to report" in run_report(empty_project).text
    with build_scored_project(tmp_path / "s.gstudio", {"A": [1, 5, 9, 4], "B": [2, 5, 8, 7]}) as scored_project:
        assert "ICC(2,1): 0." in run_report(scored_project).text
    with build_project(tmp_path / "a.gstudio", {"x": [1, 2]}, {"A": ["I", "I"]}) as single_expert_project:
        assert "2 (100.0%)" in next(iter(run_report(single_expert_project).charts.values()))
    identical_votes = {name: ["I"] * 6 for name in "AB"}
    with build_project(
        tmp_path / "u.gstudio", {}, identical_votes, ordered=False, reference=identical_votes["A"]
    ) as single_grade_project:
        assert "undefined on 6 samples" in run_report(single_grade_project).text


def test_every_attribute_has_a_section_unless_one_is_selected(run_report, project):
    with project.begin_change("Merge") as change:
        source_attribute = change.before.attributes[0]
        grades = [replace(g, key=change.allocate_key(), members=(g.key,)) for g in source_attribute.grades]
        change.put_record(
            replace(
                source_attribute,
                key=change.allocate_key(),
                name="other",
                grades=tuple(grades),
                merges=source_attribute.key,
            )
        )
    text = run_report(project, "--kind", "agreement").text
    assert "Panel agreement: quality" in text and "Panel agreement: other" in text
    assert "quality" not in run_report(project, "--kind", "agreement", "--attribute", "other").text


def test_fingerprint_depends_only_on_content(project, tmp_path):
    with (
        build_graded_project(tmp_path / "1.gstudio") as identical_project,
        build_graded_project(tmp_path / "2.gstudio", seed=1) as different_project,
    ):
        assert compute_fingerprint(project.snapshot) == compute_fingerprint(identical_project.snapshot)
        assert compute_fingerprint(project.snapshot) != compute_fingerprint(different_project.snapshot)


def test_rejected_commands_write_no_files(cli, project, tmp_path):
    (tmp_path / "kept.pdf").write_text("mine")
    before = sorted(tmp_path.iterdir())
    for expected_error, *arguments in (
        ("already exists", "kept.pdf"),
        (".pdf or .html", "r.docx"),
        ("Cannot write", "nowhere/r.pdf"),
        ("the project itself", project.path, "--replace"),
        ("No lot", "kept.pdf", "--replace", "--kind", "lot"),
        ("No device", "r.pdf", "--kind", "calibration"),
        ("No search has been run", "r.pdf", "--section", "features"),
        ("No classifier has been trained", "r.pdf", "--section", "pairwise"),
        ("no spectra", "r.pdf", "--section", "spectra", "--model", "lda"),
        ("no model named", "r.pdf", "--model", "typo"),
        ("other than the baseline", "r.pdf", "--model", "majority"),
        ("no runs", "r.pdf", "--run", 3),
        ("not both", "r.pdf", "--run", 3, "--model", "lda"),
        ("no attribute", "r.pdf", "--attribute", "taste"),
    ):
        assert expected_error in cli.expect_error("report", project.path, *arguments)
    assert sorted(tmp_path.iterdir()) == before and (tmp_path / "kept.pdf").read_text() == "mine"
