"""Tests of cells and headers that resemble something else: missing-value markers and "ID" with a unit."""

import pytest


@pytest.mark.parametrize("marker", ["no data", "Нет данных", "няма данни", "缺失", "/"])
def test_localized_missing_marker_is_no_vote(cli, tmp_path, marker):
    rows = f"a,1,good,{marker},{marker}\nb,2,bad,bad,bad\nc,3,good,good,good\n"
    (table_path := tmp_path / "t.csv").write_text("id,mass,A,B,C\n" + rows, "utf-8")
    cli("import", table_path, "p.gstudio", "--votes", "A,B,C")
    assert list(cli("consensus", "p.gstudio").grade) == ["good", "bad", "good"]


def test_inner_diameter_is_not_the_sample_id(cli, tmp_path):
    (table_path := tmp_path / "t.csv").write_text("ID (mm),grade\n20.8,A\n20.8,B\n19.5,B\n21.1,A\n")
    summary = cli("import", table_path, "p.gstudio", "--grade", "grade")
    assert (int(summary.samples_added[0]), int(summary.features_added[0])) == (4, 1)
