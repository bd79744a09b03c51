"""Heat maps of the picture regions behind a model's grade."""

from typing import NamedTuple

import numpy as np
from PIL import Image, ImageOps

from gradestudio.core.arrays import Bools, Floats
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.embedding.layout import GRID_SIDE, INPUT_SIDE, PATCH_SIDE
from gradestudio.project import Attribute, Project, Snapshot
from gradestudio.services.models.model import Model, ModelCard
from gradestudio.services.pictures.backbone import load_encoder
from gradestudio.services.pictures.codec import decode_picture
from gradestudio.services.pictures.embedding import resize_to_input
from gradestudio.services.pictures.features import compute_measured_region
from gradestudio.services.pictures.prediction import extract_model_features, locate_embedding, require_model_backbone
from gradestudio.services.samples.summaries import get_picture_hash
from gradestudio.services.training.runs import BASELINE_MODEL, list_runs, load_run_model

_DISPLAY_SIDE = 640
_MAX_OPACITY = 0.75
_MIN_EFFECT = 1e-9
_MIN_OBJECT_PATCHES = 4


class HeatMap(NamedTuple):
    values: Floats
    """A grid over the whole picture, from 0 to 1 for the region with the largest effect."""
    caption: str
    image: Image.Image
    """The picture in grey, with `values` drawn over it."""


def compute_heat_map(
    model: Model, picture: bytes, x: Floats | None = None, context: TaskContext = DEFAULT_CONTEXT
) -> HeatMap:
    """Return the regions of the encoded `picture` behind the model's grade.

    `x` is the sample's feature row; by default, the features that `picture` yields.
    """
    if not locate_embedding(model.card):
        raise DataError(tr("A heat map needs a model that was trained on the picture embedding."))
    require_model_backbone(model.card)
    # Not in a worker: selecting another picture would kill it, and with it the loaded backbone.
    return _compute_heat_map(model, picture, x, context)


def compute_sample_heat_map(
    project: Project, snapshot: Snapshot, attribute: Attribute, row: int, context: TaskContext = DEFAULT_CONTEXT
) -> HeatMap:
    """Return the heat map of the sample at `row`, from the newest model of `attribute` that uses the embedding."""
    runs = (run for run in list_runs(snapshot, attribute) if run.model and run.config.model != BASELINE_MODEL)
    models = (load_run_model(project, run) for run in runs)
    if (model := next((model for model in models if locate_embedding(model.card)), None)) is None:
        raise DataError(tr("A heat map needs a model that was trained on the picture embedding."))
    picture = project.read_blob(get_picture_hash(snapshot, row))
    return compute_heat_map(model, picture, read_feature_row(model.card, snapshot, row), context)


def read_feature_row(card: ModelCard, snapshot: Snapshot, row: int) -> Floats:
    columns, x = {column.name: column for column in snapshot.features}, np.full(len(card.features), np.nan)
    for index, feature in enumerate(card.features):
        if (column := columns.get(feature.name)) and column.is_text == (feature.levels is not None):
            values, levels = snapshot.encode_column(column)
            if feature.levels is None:
                x[index] = values[row]
            elif not np.isnan(values[row]) and levels[int(values[row])] in feature.levels:
                x[index] = feature.levels.index(levels[int(values[row])])
    return x


def _compute_heat_map(model: Model, picture: bytes, x: Floats | None, context: TaskContext) -> HeatMap:
    from gradestudio.methods.embedding.attribution import compute_region_effects

    card, embedded = model.card, locate_embedding(model.card)
    row = extract_model_features(card, picture) if x is None else x
    caption = ""

    def compute_output(embeddings: Floats) -> Floats:
        nonlocal caption
        rows = np.tile(row, (len(embeddings), 1))
        rows[:, list(embedded)] = embeddings[:, list(embedded.values())]
        probabilities = model.predictor.predict_probabilities(rows, context)
        grade = int(model.predictor.decide_grades(probabilities[:1]).grades[0])
        weights, caption = _select_grade_weights(card, grade)
        return probabilities @ weights

    tokens = load_encoder(1).compute_tokens(resize_to_input(picture))
    effects = compute_region_effects(tokens, compute_output, _find_object_patches(card, picture))
    values = np.maximum(effects, 0) / max(effects.max(), _MIN_EFFECT)
    return HeatMap(values, caption, draw_heat_map(decode_picture(picture, _DISPLAY_SIDE), values))


def _find_object_patches(card: ModelCard, picture: bytes) -> Bools:
    """Return the grid of patches that the model's mask mostly covers; all patches if it covers too few."""
    region = compute_measured_region(picture, card.picture_processing.mask, (INPUT_SIDE, INPUT_SIDE))
    is_object: Bools = region.reshape(GRID_SIDE, PATCH_SIDE, GRID_SIDE, PATCH_SIDE).mean(axis=(1, 3)) >= 0.5
    is_usable = np.count_nonzero(is_object) >= _MIN_OBJECT_PATCHES and not card.picture_processing.has_many_objects
    return is_object if is_usable else np.ones_like(is_object)


def _select_grade_weights(card: ModelCard, grade: int) -> tuple[Floats, str]:
    """Return the weight of each grade's probability in the explained output, and the caption that names it.

    On an ordered scale, a middle grade has no regions of its own: they only make the sample better or worse.
    """
    indices, name = np.arange(len(card.grades), dtype=np.float64), card.grades[grade]
    if not card.ordered:
        return (indices == grade).astype(np.float64), tr("Predicted “{grade}”. Yellow supports it.", grade=name)
    if grade == 0:
        return -indices, tr("Predicted “{grade}”. Yellow makes it better.", grade=name)
    return indices, tr("Predicted “{grade}”. Yellow makes it worse.", grade=name)


def draw_heat_map(picture: Image.Image, values: Floats) -> Image.Image:
    """Return `picture` in grey, under the grid `values` (0 to 1) in colours from purple to yellow."""
    heat = Image.fromarray(np.rint(255 * values).astype(np.uint8)).resize(picture.size, Image.Resampling.BICUBIC)
    colours = ImageOps.colorize(heat, "#3b0f70", "#fcf221", mid="#f1605d")
    opacity = heat.point([round(_MAX_OPACITY * min(255, 1.5 * level)) for level in range(256)])
    return Image.composite(colours, picture.convert("L").convert("RGB"), opacity)
