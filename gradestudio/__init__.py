"""GradeStudio: collect experts' grades, then train and validate quality classifiers."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from gradestudio.core.version import VERSION

if TYPE_CHECKING:
    import pandas as pd

    from gradestudio.services.models.model import Model
    from gradestudio.services.scripting.project import ProjectHandle

__version__ = VERSION
__all__ = [
    "correct_model",
    "embed_pictures",
    "extract_picture_features",
    "install_backbone",
    "load_model",
    "open_project",
]


def open_project(path: str | os.PathLike[str], *, create: bool = False) -> ProjectHandle:
    """Open a `.gstudio` project, which may also be open in the window.

    Parameters
    ----------
    path : str or os.PathLike
        Path of the project file.
    create : bool
        Whether to create an empty project if the file does not exist.

    Returns
    -------
    ProjectHandle
        The project's tables as DataFrames, and its import, training and comparison. Use it as a context manager.

    Raises
    ------
    ProjectError
        If the file is absent, damaged or not a project.
    """
    from gradestudio.services.scripting.project import ProjectHandle

    return ProjectHandle(path, create=create)


def load_model(path: str | os.PathLike[str]) -> Model:
    """Load a trained model from a `.gmodel` file.

    Parameters
    ----------
    path : str or os.PathLike
        Path of the model file.

    Returns
    -------
    Model
        The model. `Model.predict`, `Model.predict_proba` and `Model.grade` take a pandas DataFrame.

    Raises
    ------
    ModelError
        If the file cannot be read or is not a GradeStudio model.
    """
    from gradestudio.services.models import model  # Deferred to keep start-up fast.

    return model.load_model(path)


def correct_model(model: Model, standards: pd.DataFrame, reference: str | None = None) -> Model:
    """Carry a score model to another instrument by slope-and-bias correction.

    Parameters
    ----------
    model : Model
        A model that predicts a score.
    standards : DataFrame
        At least three samples measured on the other instrument, as for `Model.predict`.
    reference : str, optional
        The column with their reference values. The default is the name of the model's attribute.

    Returns
    -------
    Model
        A new model for that instrument, without limits. ``card.correction`` has the slope and the bias.

    Raises
    ------
    DataError
        If `model` predicts no score, or the standards are too few, faulty or unrelated to their reference values.
    TableError
        If a column is absent or not numeric.
    """
    from gradestudio.services.models.correction import correct_from_frame

    return correct_from_frame(model, standards, reference).model


def install_backbone(directory: str | os.PathLike[str] | None = None) -> Path:
    """Install the pretrained network for picture embeddings, facebook/dinov2-small.

    Parameters
    ----------
    directory : str or os.PathLike, optional
        A directory that holds its ``model.safetensors``. By default it is downloaded from Hugging Face (88 MB), unless
        it is installed.

    Returns
    -------
    Path
        The installed file.

    Raises
    ------
    UserError
        If the file cannot be obtained, or its SHA-256 is not the pinned one.
    """
    from gradestudio.services.pictures import backbone

    return backbone.download_backbone() if directory is None else backbone.install_backbone(directory)


def embed_pictures(source: str | os.PathLike[str]) -> pd.DataFrame:
    """Compute the pretrained embedding of pictures. This never downloads; see `install_backbone`.

    Parameters
    ----------
    source : str or os.PathLike
        A picture file, or a directory of them.

    Returns
    -------
    DataFrame
        One row of 768 values per picture, indexed by id.

    Raises
    ------
    UserError
        If a picture is unreadable, or the backbone is not installed.
    """
    from gradestudio.services.pictures.dataframes import build_embedding_frame

    return build_embedding_frame(Path(source))


def extract_picture_features(model: Model, source: str | os.PathLike[str]) -> pd.DataFrame:
    """Compute the measurements and the embedding that `model` takes from pictures.

    Parameters
    ----------
    model : Model
        A model that was trained on picture features.
    source : str or os.PathLike
        A picture file, or a directory of them. Each picture is one sample.

    Returns
    -------
    DataFrame
        One row per picture, indexed by id, for `Model.predict`. Add a column for any other feature of the model.

    Raises
    ------
    UserError
        If a picture is unreadable, or the model's backbone is not installed.
    """
    from gradestudio.services.pictures.dataframes import build_feature_frame

    return build_feature_frame(model.card, Path(source))
