"""`train` and `predict` on simulated tables with users' mistakes."""

import numpy as np
import pandas as pd
import pytest

from gradestudio import load_model
from gradestudio.services.models.mix_monitor import MixMonitor


def generate_parts(size, bad_fraction, seed, separation=2.3):
    rng = np.random.default_rng(seed)
    is_bad = rng.random(size) < bad_fraction
    columns = {
        "grade": np.where(is_bad, "bad", "good"),
        "f0": rng.normal(separation * is_bad),
        "f1": rng.normal(size=size),
    }
    return pd.DataFrame(columns)


def generate_fruit(size=80, seed=0):
    rng = np.random.default_rng(seed)
    is_large = np.arange(size) % 2 == 0
    columns = {
        "mass (g)": rng.normal(120 + 70 * is_large, 10).round(1),
        "red (%)": rng.uniform(0, 100, size).round(1),
        "variety": rng.choice(["Gala", "Fuji"], size),
    }
    return pd.DataFrame({**columns, "grade": np.where(is_large, "A", "B")})


def train_on_frame(cli, frame, *options):
    frame.to_csv("training.csv", index=False)
    cli("import", "training.csv", "p.gstudio", "--grade", "grade")
    cli("train", "p.gstudio", "m.gmodel", "--model", "lda", *options)
    return load_model("m.gmodel")


def predict_frame(cli, frame):
    frame.to_csv("new.csv", index=False)
    return cli("predict", "m.gmodel", "new.csv")


def compute_bad_fraction(frame, predictions):
    return (frame.grade[predictions.grade == "good"] == "bad").mean()


def test_implausible_rows_are_withheld_with_feature_value_and_best_guess(cli):
    model = train_on_frame(cli, generate_fruit())
    rows = [(190, 60, "Gala"), (0.185, 60, "Gala"), (190, -9999, "Fuji"), (190, 60, "Pink"), (190, None, None)]
    frame = pd.DataFrame(rows, columns=["mass", "red", "variety"])
    predictions = predict_frame(cli, frame)
    assert list(predictions) == ["id", "grade", "confidence", "reason", "best_guess"]
    assert predictions.grade.tolist() == ["A", "", "", "", ""] and predictions.best_guess.tolist() == list("ABAAA")
    expected_parts = ["“mass (g)” is 0.185", "“red (%)” is -9999", "“variety” is “Pink”", "2 of 3 features"]
    assert all(part in reason for part, reason in zip(expected_parts, predictions.reason[1:], strict=True))
    assert predictions.reason[0] == "" and "4 samples are withheld" in cli.stderr
    columns = ["grade", "reason", "best_guess"]
    assert model.grade(frame)[columns].fillna("").to_numpy().tolist() == predictions[columns].to_numpy().tolist()


def test_column_of_fractions_is_withheld_where_percentages_were_learned(cli):
    train_on_frame(cli, generate_fruit())
    frame = generate_fruit(20, seed=1)
    assert (predict_frame(cli, frame).reason == "").all()
    frame["red (%)"] /= 100
    assert predict_frame(cli, frame).reason.str.contains("red").all()


def test_level_without_graded_sample_is_unseen(cli):
    frame = generate_fruit()
    frame.loc[:4, ["variety", "grade"]] = "Pink", None
    assert train_on_frame(cli, frame).predict(frame[:6]).isna().tolist() == [True] * 5 + [False]


def test_new_level_is_graded_where_new_levels_are_ordinary(cli):
    frame = generate_fruit()
    frame.loc[:3, "variety"] = ["Pink", "Cox", "Jazz", "Envy"]
    train_on_frame(cli, frame)
    assert predict_frame(cli, frame[:1].assign(variety="Kanzi")).grade.tolist() == ["A"] and "Kanzi" in cli.stderr


def test_model_records_that_the_check_is_off(cli):
    assert not train_on_frame(cli, generate_fruit(), "--no-domain-check").card.checks_domain
    frame = pd.DataFrame({"mass": [5000], "red": 60, "variety": "Pink"})
    assert predict_frame(cli, frame).grade.tolist() == ["A"] and "even implausible" in cli.stderr


def test_red_wine_with_impossible_alcohol_or_one_value_is_withheld(cli, data_directory):
    frame = pd.read_csv(data_directory / "grading/winequality-red.csv", sep=";").rename(columns={"quality": "grade"})
    train_on_frame(cli, frame)
    new_frame = frame[:3].copy()
    new_frame.loc[1, "alcohol"], new_frame.iloc[2, :10] = 98, np.nan
    reasons = predict_frame(cli, new_frame).reason
    assert reasons[0] == "" and "“alcohol” is 98" in reasons[1] and "10 of 11" in reasons[2]


@pytest.mark.parametrize("training_gap_count", [0, 30])
@pytest.mark.parametrize("gap_count", [1000, 3000])
def test_limit_holds_under_gaps_that_validation_did_not_cover(cli, training_gap_count, gap_count):
    training, frame = generate_parts(2000, 0.1, 0), generate_parts(3000, 0.1, 1)
    training.iloc[:training_gap_count, 1] = frame.iloc[:gap_count, 1] = np.nan
    train_on_frame(cli, training, "--limit", "good=2%")
    predictions = predict_frame(cli, frame)
    assert "good" not in set(predictions.grade[:gap_count]) and "mix" not in cli.stderr
    assert gap_count == len(frame) or compute_bad_fraction(frame, predictions) <= 0.02


def test_mix_that_voids_the_limit_is_reported_for_tables_frames_and_streams(cli):
    model = train_on_frame(cli, generate_parts(2000, 0.1, 0), "--limit", "good=2%")
    monitor = MixMonitor(model.card)
    for bad_fraction, size in (0.02, 3000), (0.1, 3000), (0.4, 300):
        frame, is_void = generate_parts(size, bad_fraction, 1), bad_fraction == 0.4
        predict_frame(cli, frame)
        assert ("mix voids the limit of 2% on “good”" in cli.stderr) == is_void
        shifts = []
        for rows in np.split(frame[["f0", "f1"]].to_numpy(), size // 25):
            monitor.add_assessment(model.assess_array(rows))
            shifts.append(monitor.shift)
        assert any(shifts) == is_void == bool(monitor.format_warning())
    with pytest.warns(UserWarning, match="voids the limit"):
        model.predict(frame)


def test_incoming_mix_is_compared_with_the_stated_one(cli):
    train_on_frame(cli, generate_parts(3000, 0.1, 0), "--limit", "good=8%", "--mix", "bad=40%")
    for bad_fraction in 0.4, 0.8:
        predict_frame(cli, generate_parts(3000, bad_fraction, 1))
        assert ("which was proven at 40%" in cli.stderr) == (bad_fraction > 0.4)


def test_train_reports_a_model_that_misses_a_grade_and_does_not_beat_the_baseline(cli):
    frame = generate_parts(1000, 0.02, 0, separation=1)
    figures = train_on_frame(cli, frame).card.validation
    assert "no better than the baseline" in cli.stderr and "misses most samples of “bad”" in cli.stderr
    assert figures.baseline_accuracy == (frame.grade == "good").mean() and np.sum(figures.counts) == 1000
    predict_frame(cli, frame[:5])
    assert "misses most samples of “bad”" in cli.stderr


def test_card_has_the_accuracy_that_compare_prints(cli):
    figures = train_on_frame(cli, generate_parts(300, 0.4, 0)).card.validation
    assert f"{figures.accuracy:.1%}" in cli.stderr and "no better" not in cli.stderr and "misses" not in cli.stderr
    row = cli("compare", "p.gstudio", "--model", "lda").set_index("model").loc["lda"]
    assert figures.accuracy == pytest.approx(float(row.accuracy))


def test_large_table_is_validated_on_one_fold(cli, monkeypatch):
    monkeypatch.setattr("gradestudio.services.limits.deployment.MAX_CROSS_VALIDATED_SAMPLES", 100)
    figures = train_on_frame(cli, generate_parts(500, 0.4, 0)).card.validation
    assert (figures.folds, np.sum(figures.counts)) == (1, 100) and figures.accuracy > 0.8 and "one fold" in cli.stderr


def test_samples_of_one_group_train_with_a_notice(cli):
    generate_fruit().assign(lot="L1").to_csv("training.csv", index=False)
    cli("import", "training.csv", "p.gstudio", "--grade", "grade", "--group", "lot")
    cli("train", "p.gstudio", "m.gmodel", "--model", "lda")
    assert "could not be validated" in cli.stderr and load_model("m.gmodel").card.validation is None
