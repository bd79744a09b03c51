import io
from dataclasses import replace

import msgspec
import numpy as np
import pandas as pd
import pytest

from gradestudio import load_model
from gradestudio.core.errors import ModelError, TableError
from gradestudio.project.records.training import TrainingConfig
from gradestudio.services.models import archive
from gradestudio.services.models.dataframes import extract_frame_features
from gradestudio.services.models.features import ModelFeature
from gradestudio.services.models.model import Model, deserialize_model
from gradestudio.services.models.prediction import grade_table
from gradestudio.services.training.fitting import build_training_data, train_model
from gradestudio.tables import parse_table_text


@pytest.fixture
def model(project):
    config = TrainingConfig(attribute=project.snapshot.attributes[0].key, model="epsilon")
    return train_model(build_training_data(project.snapshot, config), config)


def test_levels_match_after_normalization_and_unseen_levels_are_withheld(model):
    frame = pd.DataFrame({"Mass": 170.0, "sugar": 13.0, "colour": ["red", " RED", "blue", None]})
    red, uppercase, unseen, missing = model.grade(frame).confidence
    assert red == uppercase != missing and np.isnan(unseen) and not np.isnan(missing)


def test_integer_level_matches_in_a_float_column():
    features = [ModelFeature(name="line", levels=("1", "2", "spare"))]
    x, _ = extract_frame_features(pd.DataFrame({"line": [2, None]}), features)
    assert np.array_equal(x, [[1], [np.nan]], equal_nan=True)


def test_a_row_with_no_measurement_is_withheld(model):
    graded_table = grade_table(model, parse_table_text("id,mass,sugar,colour\n007,205,14,red\n008,,,\n"))
    assert graded_table.ids.to_pylist() == ["007", "008"]
    assert graded_table.to_columns()["grade"].to_pylist() == ["I", None]


@pytest.mark.parametrize("name", ["epsilon", "epsilon-paper", "epsilon-cleaned", "epsilon-support"])
def test_row_without_votes_is_withheld_and_reported(project, name):
    config = TrainingConfig(attribute=project.snapshot.attributes[0].key, model=name)
    model = train_model(build_training_data(project.snapshot, config), config)
    model = replace(model, card=msgspec.structs.replace(model.card, checks_domain=False))
    graded_table = grade_table(model, parse_table_text("mass,sugar,colour\n9000,900,\n205,14,red\n"))
    assert graded_table.to_columns()["grade"].to_pylist() == [None, "I"]
    assert np.isnan(graded_table.confidence[0])
    assert graded_table.reasons.to_pylist() == ["No training sample votes for it.", None]


def test_unit_mismatch_is_rejected(model):
    mass, *other_features = model.card.features
    features = (msgspec.structs.replace(mass, unit="g"), *other_features)
    in_grams = Model(msgspec.structs.replace(model.card, features=features), model.predictor)
    with pytest.raises(TableError, match="kg"):
        grade_table(in_grams, parse_table_text("mass (kg),sugar,colour\n0.2,14,red\n"))


@pytest.mark.parametrize(
    ("columns", "message"), [({}, "no column “mass”"), ({"mass": "heavy"}, "text"), ({"mass": np.inf}, "infinite")]
)
def test_a_bad_frame_names_its_column(model, columns, message):
    with pytest.raises(TableError, match=message):
        model.predict(pd.DataFrame({"sugar": [1.0], "colour": "red", **columns}))


def test_saved_model_round_trips(model, tmp_path):
    model.save(tmp_path / "m.gmodel")
    assert load_model(tmp_path / "m.gmodel").to_bytes() == model.to_bytes()


def test_damaged_file_is_rejected_or_loads_unchanged(model):
    content, rng = model.to_bytes(), np.random.default_rng(0)
    for _ in range(300):
        damaged_content = bytearray(content)
        damaged_content[rng.integers(len(content))] ^= 1 << rng.integers(8)
        try:
            assert deserialize_model(bytes(damaged_content), "m").to_bytes() == content
        except ModelError:
            continue


def test_any_edit_of_an_array_or_of_the_card_is_rejected(model):
    text, arrays = archive.unpack_archive(io.BytesIO(model.to_bytes()))
    description = msgspec.Raw(text)
    assert deserialize_model(archive.pack_archive(description, arrays), "m").card.grades == model.card.grades
    edits = [(msgspec.Raw(text.replace(b'"I","II"', b'"II","I"')), arrays)]
    for name, array in arrays.items():
        edits.append((description, {key: value for key, value in arrays.items() if key != name}))
        if array.size:
            edited_array = array.copy()
            edited_array.flat[0] = not edited_array.flat[0]
            edits.append((description, arrays | {name: edited_array}))
    for edit in edits:
        with pytest.raises(ModelError, match="damaged"):
            deserialize_model(archive.pack_archive(*edit), "m")


def test_model_without_fitted_domain_is_checked_against_its_statistics(model):
    rows = [(170, 13, "red"), (0.17, 13, "red"), (170, -9999, "red"), (170, 13, "blue"), (170, None, None)]
    frame = pd.DataFrame(rows, columns=["mass", "sugar", "colour"])
    assert Model(model.card, model.predictor).predict(frame).isna().tolist() == [False, True, True, True, True]


def test_encoded_reasons_equal_those_of_single_rows(model):
    rng = np.random.default_rng(0)
    x = np.c_[
        rng.choice([170, 2, 9000, np.nan], 200), rng.choice([13, 900, np.nan], 200), rng.choice([0, 3, np.nan], 200)
    ]
    assessment = model.assess_array(x)
    indices, reasons = assessment.encode_reasons()
    expected = [model.assess_array(row[None]).format_reason(0) for row in x]
    assert [(*reasons, "")[index] for index in indices] == expected and len(set(expected)) > 5


def test_newer_format_is_rejected_with_its_own_message(model):
    text, arrays = archive.unpack_archive(io.BytesIO(model.to_bytes()))
    newer_content = archive.pack_archive(msgspec.json.decode(text) | {"format": 99, "card": None}, arrays)
    with pytest.raises(ModelError, match="newer"):
        deserialize_model(newer_content, "m")


def test_card_stores_training_mean_and_deviation(project, model):
    masses = project.snapshot.encode_column(project.snapshot.features[0])[0]
    mass, _, colour = model.card.features
    assert (mass.mean, mass.spread) == pytest.approx((np.nanmean(masses), np.nanstd(masses)))
    assert colour.mean is colour.spread is None
