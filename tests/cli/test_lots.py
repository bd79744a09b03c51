from datetime import datetime

import pandas as pd
import pytest

from gradestudio.project import Project
from gradestudio.rig.sorter.alarms import Alarm, InterlockOverride
from gradestudio.rig.sorter.events import LotDetails
from gradestudio.rig.sorter.log_columns import FORMAT_1_COLUMNS, LOT_LOG_COLUMNS
from gradestudio.services.importing import ColumnRole, infer_roles
from gradestudio.services.rig.feedback.records import LotAudit
from gradestudio.services.rig.feedback.simulated_experts import simulate_audit_votes
from gradestudio.services.rig.sorting import lots
from gradestudio.services.simulation import count_simulated_samples
from gradestudio.tables import read_table
from tests.feedback import create_limited_example, deploy_model, record_lot


@pytest.fixture
def project(tmp_path):
    with Project.open_file(create_limited_example(tmp_path / "apples.gstudio")) as open_project:
        deploy_model(open_project)
        yield open_project


def test_exported_objects_are_traceable(cli, project):
    lot, events = record_lot(project, "Monday", 30, details=LotDetails(grower="Müller", shift="Night"))
    cli("rig", "export", lots.get_log_path(project, lot), "lot.csv")
    rows, header = pd.read_csv("lot.csv"), lots.load_totals(project, lot).header
    constants = rows[["lot", "grower", "shift", "program", "program_version"]].drop_duplicates()
    assert constants.to_numpy().tolist() == [["Monday", "Müller", "Night", "Apples", 1]]
    assert rows.best_guess.tolist() == [header.grades[event.best_guess] for event in events]
    elapsed_seconds = [datetime.fromisoformat(text).timestamp() - header.started for text in rows.clock_time]
    assert elapsed_seconds == pytest.approx([event.time for event in events], abs=0.002)
    assert cli("rig", "lots", project.path)[["lot", "grower", "objects"]].to_numpy().tolist() == [
        ["Monday", "Müller", "30"]
    ]


@pytest.mark.parametrize("is_format_1", [False, True])
def test_exported_log_imports_as_measurements_only(cli, project, tmp_path, is_format_1):
    for seed, name in enumerate(("first", "second")):
        cli("rig", "export", lots.get_log_path(project, record_lot(project, name, 30, seed=seed)[0]), f"{name}.csv")
        if is_format_1:
            new_columns = list(LOT_LOG_COLUMNS[len(FORMAT_1_COLUMNS) :])
            pd.read_csv(f"{name}.csv").drop(columns=new_columns).to_csv(f"{name}.csv", index=False)
    assert set(infer_roles(read_table(tmp_path / "first.csv")).columns.values()) <= {ColumnRole.IGNORE, ColumnRole.ID}
    cli("import", "first.csv", "new.gstudio", "--grade", "grade", "--order", "Class I,Class II,Reject")
    assert "only its measurements" in cli.stderr
    cli("import", "second.csv", "new.gstudio")
    cli("import", "second.csv", "new.gstudio")
    with Project.open_file(tmp_path / "new.gstudio") as imported:
        snapshot = imported.snapshot
        assert (snapshot.sample_count, len(snapshot.vote_log), snapshot.attributes) == (60, 0, ())
        assert count_simulated_samples(snapshot) == 60
        expected_names = [f"{column.name} ({column.unit})" for column in project.snapshot.features]
        assert [column.name for column in snapshot.features] == expected_names
    summary = cli("import", "first.csv", project.path).iloc[0]
    assert (summary.samples_added, summary.features_added, summary.votes_added) == ("30", "0", "0")


def test_report_gives_the_origin_overrides_and_audit_of_a_lot(cli, project, tmp_path):
    override = InterlockOverride("Ada", "Late harvest")
    alarm = Alarm(
        number=1, kind="mix", severity="interlock", message="The mix shifted.", raised_at=1e9, override=override
    )
    record_lot(project, "Monday", watercore=0.4, alarms={9: [alarm]}, details=LotDetails(grower="Müller"))
    cli("rig", "audit", project.path, "--seed", 0)
    project.reload_if_modified()
    simulate_audit_votes(project, project.snapshot.list_records(LotAudit)[0].key)
    cli("report", project.path, "lot.html", "--lot", "Monday")
    html = (tmp_path / "lot.html").read_text("utf-8")
    for expected in "Müller", "Apples, version 1", "Overridden by Ada: Late harvest", "Exceeded: ", "Purity of Class I":
        assert expected in html
    assert "No alarm was raised" not in html


def test_feedback_loop_runs_from_commands(cli, project):
    assert "No lot" in cli.expect_error("rig", "audit", project.path)
    record_lot(project, "Monday", 300)
    assert "no lot “Sunday”" in cli.expect_error("rig", "audit", project.path, "--lot", "Sunday")
    pick_list = cli("rig", "audit", project.path, "--size", 100, "--seed", 1, "--pick-list")
    assert "have not graded" in cli.expect_error("rig", "challenge", project.path)
    project.reload_if_modified()
    (audit,) = project.snapshot.list_records(LotAudit)
    assert pick_list.position.astype(int).tolist() == [audited.position for audited in audit.objects]
    simulate_audit_votes(project, audit.key)
    purity = cli("rig", "audit", project.path).set_index("measure").loc["Purity of Class I"]
    assert float(purity.low) <= float(purity.value) <= float(purity.high) and float(purity.value) > 0.85

    assert set(cli("rig", "challenge", project.path, "--shadow", "on").program) == {"deployed", "challenger"}
    project.reload_if_modified()
    totals = lots.load_totals(project, record_lot(project, "Tuesday", 50, seed=1)[0])
    assert totals.header.shadow == "Apples, version 2" and sum(totals.shadow_counts[i][i] for i in range(3)) > 35
    cli("rig", "challenge", project.path, "--promote")
    assert "version 2" in cli.stderr
    cli("rig", "challenge", project.path, "--roll-back")
    assert "version 1" in cli.stderr
