"""End-to-end grading of public data through the UI, from planning to merged votes."""

import numpy as np
import pandas as pd
import pytest

from gradestudio.project import Attribute, Grade
from gradestudio.project.records.core import ScoreRange
from gradestudio.services.consensus.labels import get_consensus
from gradestudio.services.pictures.codec import encode_picture_file
from tests.ui.driver import read_table_text
from tests.ui.grading_helpers import (
    add_pictures,
    build_ungraded_project,
    get_code_key,
    merge_stations,
    plan_round,
    press_keys,
    read_votes,
    select_expert,
    write_stations,
)


@pytest.mark.exhaustive
def test_three_stations_grade_the_tomato_photos(app, data_directory, tmp_path):
    """The votes are synthetic: two experts give the published grade, and one a grade lower."""
    directory, path = data_directory / "photos/fgrade_tomatoes", tmp_path / "tomatoes.gstudio"
    labels = pd.read_csv(directory / "labels.csv")
    scale, true_grades = [str(n) for n in range(1, 11)], labels["grade"].tolist()
    with build_ungraded_project(path, 200, "ABC", grades=scale, reference=map(str, true_grades)) as project:
        add_pictures(project, [encode_picture_file(directory / f"images/{n}.jpg") for n in labels["id"]])
        app.open_project(project)
    plan_round(app, max_samples=195, repeats=5, references=5)
    rows = {code: int(name[1:]) - 1 for code, (name, _) in get_code_key(app).items()}
    stations, orders = write_stations(app, tmp_path / "stations"), set()
    for bias, station in zip((0, 0, 1), stations, strict=True):
        app.drop_file(station)
        codes = tuple(app.session.snapshot.ids.to_pylist())
        assert app.window.current_page.grading_widget.viewer.picture_cache.get_image(
            app.window.current_page.grading_widget.viewer.digest
        )
        press_keys(app, "".join(str(min(10, true_grades[rows[code]] + bias) % 10) for code in codes))
        orders.add(codes)
    app.drop_file(path)
    page = merge_stations(app, *stations[::-1])
    assert len(orders) == 3 and read_table_text(page.progress_table)["Done"] == [str(len(rows))] * 3
    snapshot, served_rows = app.session.snapshot, list(rows.values())
    consensus_grades = get_consensus(snapshot, snapshot.attributes[0]).grade
    assert (consensus_grades[served_rows] + 1 == np.array(true_grades)[served_rows]).all()
    assert len(read_votes(path)) == 3 * len(rows)


def test_typing_the_wine_scores_rejects_both_typos(app, data_directory, tmp_path):
    scores = pd.read_csv(data_directory / "panels/wine_cumcm2012_scores.csv").iloc[:, 4:14]
    max_scores = dict(zip(scores, (5, 10, 6, 8, 16, 6, 8, 8, 22, 11), strict=True))
    sheets = scores[scores["persistence"] > 8].astype(int)
    with build_ungraded_project(tmp_path / "wine.gstudio", len(sheets)) as project:
        with project.begin_change("Scores") as change:
            change.remove_record(project.snapshot.attributes[0])
            for name, high in max_scores.items():
                scale = ScoreRange(low=0, high=high, step=1, edges=())
                grades = (Grade(key=change.allocate_key(), name="any"),)
                change.put_record(Attribute(key=change.allocate_key(), name=name, grades=grades, scores=scale))
        app.open_project(project)
    panel, errors, expected = select_expert(app, "A"), [], {}
    for number, sheet in enumerate(sheets.to_dict("records"), 1):
        for name, score in sheet.items():
            press_keys(app, f"{score}\n")
            if panel.banner.text:
                errors.append(panel.banner.text.split(":")[0])
                press_keys(app, f"{(score := score % 10)}\n")
            expected[f"s{number}", name] = str(score)
    assert sorted(errors) == ["16 is not on the scale", "77 is not on the scale"]
    assert {(vote[0], vote[2]): vote[4] for vote in read_votes(project.path)} == expected
