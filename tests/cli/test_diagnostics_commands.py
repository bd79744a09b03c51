import numpy as np
import pytest

from tests.score_projects import measure_on_second_instrument, simulate_table

PROJECT = "p.gstudio"


@pytest.fixture(autouse=True)
def import_spectra(cli):
    simulate_table(60).to_csv("t.csv", index=False)
    cli("import", "t.csv", PROJECT, "--score", "fat", "--edges", "10,20,30")


def test_predict_prints_values_and_correct_transfers_them(cli):
    cli("train", PROJECT, "m.gmodel", "--model", "pls")
    assert "The RMSE is" in cli.stderr
    frame = simulate_table(30, seed=1)
    frame.iloc[0, :40] = 2.0
    frame.to_csv("new.csv", index=False)
    result = cli("predict", "m.gmodel", "new.csv")
    assert result.loc[0, ["grade", "value", "value_low", "value_high"]].tolist() == [""] * 4
    assert "flat" in result.reason[0]
    values = result.loc[1:, ["value_low", "value", "value_high"]].astype(float)
    assert np.allclose(values.value, frame.fat[1:], atol=2.5) and (np.diff(values) > 0).all()
    measure_on_second_instrument(frame[1:9]).to_csv("standards.csv", index=False)
    measure_on_second_instrument(frame[9:]).to_csv("new.csv", index=False)
    assert cli("correct", "m.gmodel", "standards.csv", "b.gmodel").id.tolist() == frame.id[1:9].tolist()
    assert np.allclose(cli("predict", "b.gmodel", "new.csv").value.astype(float), frame.fat[9:], atol=2.5)
    assert "Corrected for another instrument from 8 standards" in cli.stderr
    assert "--replace" in cli.expect_error("correct", "m.gmodel", "standards.csv", "b.gmodel")
    cli("train", PROJECT, "lda.gmodel", "--model", "lda")
    assert "value" not in cli("predict", "lda.gmodel", "t.csv")
    assert "predicts a score" in cli.expect_error("correct", "lda.gmodel", "standards.csv", "c.gmodel")


def test_compare_and_diagnose_print_the_same_rmse(cli):
    rmse = cli("compare", PROJECT, "--model", "pls", "--model", "lda").rmse.tolist()
    assert rmse == [cli("diagnose", PROJECT).rmse[0], ""]
    assert len(cli("diagnose", PROJECT, "--table", "channels")[["position", "vip", "coefficient"]]) == 40
    assert cli("diagnose", PROJECT, "--table", "components").rmsecv.astype(float).min() < 1


def test_samples_are_excluded_and_included(cli):
    assert cli("exclude", PROJECT, "0-3", "0-7").id.tolist() == ["0-3", "0-7"]
    assert cli("exclude", PROJECT, "0-3", "--include").id.tolist() == ["0-7"]
    assert "“x”" in cli.expect_error("exclude", PROJECT, "0-1", "x")
    samples = cli("diagnose", PROJECT, "--table", "samples")
    assert samples[samples.status == "Excluded"].id.tolist() == ["0-7"] and "1 sample was excluded" in cli.stderr


def test_discriminant_analysis_has_a_coefficient_for_each_grade(cli):
    frame = simulate_table(60)
    frame.iloc[3, :40], frame.iloc[4, 5] = np.nan, np.nan
    frame.assign(fat=np.where(frame.fat > 20, "high", "low")).to_csv("t.csv", index=False)
    cli("import", "t.csv", "g.gstudio", "--grade", "fat")
    channels = cli("diagnose", "g.gstudio", "--table", "channels", "--preprocess", "range:860:900,snv")
    assert list(channels) == ["position", "vip", "coefficient high", "coefficient low"] and len(channels) == 21
    samples = cli("diagnose", "g.gstudio", "--table", "samples")
    assert "missing" in samples.status[3] and samples.q_residual[3] == "" != samples.q_residual[4]
    assert "grades, not values" in cli.expect_error("diagnose", "g.gstudio")
