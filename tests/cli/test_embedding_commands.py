from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from PIL import Image

import gradestudio
from tests.pictures import encode_image, write_files

FILES = {f"ripe/{n}.png": (250 - 9 * n, 20, 20) for n in range(3)} | {
    f"raw/{n}.png": (20, 200 - 9 * n, 20) for n in range(3)
}


def test_embedded_pictures_train_a_model_for_new_pictures(cli, installed_backbone):
    cli("pictures", write_files(Path("in"), FILES), "p.gstudio", "--grades", "--order", "ripe,raw", "--embed")
    cli("train", "p.gstudio", "m.gmodel", "--model", "logistic")
    noise = np.random.default_rng(0).integers(0, 256, (120, 160, 3), np.uint8)
    write_files(Path("new"), {"a.png": (236, 20, 20), "b.png": encode_image(Image.fromarray(noise))})
    assert cli("predict", "m.gmodel", "new").grade.tolist() == ["ripe", ""]

    model = gradestudio.load_model("m.gmodel")
    frame = gradestudio.extract_picture_features(model, "new/a.png")
    assert model.predict(frame).to_dict() == {"a": "ripe"}
    cli("pictures", "new/a.png", "p.gstudio", "--add")  # Without --embed, because the project has the block.
    cli("export", "p.gstudio", "out.csv")
    embedding = gradestudio.embed_pictures("new/a.png").loc["a"]
    assert pd.read_csv("out.csv", index_col="id").loc["a", embedding.index].tolist() == pytest.approx(
        embedding.tolist()
    )

    installed_backbone.unlink()
    assert "gradestudio backbone --download" in cli.expect_error("predict", "m.gmodel", "new")
    cli("pictures", "new/b.png", "p.gstudio", "--add")
    assert "not all are embedded" in cli.stderr
    assert cli("predict", "m.gmodel", "out.csv").grade[0]  # A table needs no backbone.
    assert cli("backbone").file.tolist() == [""]
