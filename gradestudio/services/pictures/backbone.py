"""The pretrained backbone's weights: download, installation from a directory, verification and loading.

Only `download_backbone` uses the network.
"""

import hashlib
import os
import shutil
import threading
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from gradestudio.core.directories import get_data_directory
from gradestudio.core.errors import UserError
from gradestudio.core.files import create_directory, write_atomically
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext

if TYPE_CHECKING:
    from gradestudio.methods.embedding.encoder import PictureEncoder

BACKBONE_NAME = "facebook/dinov2-small"
BACKBONE_SHA256 = "ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1"
BACKBONE_BYTES = 88_249_960
WEIGHTS_FILE_NAME = "model.safetensors"

_RUNTIME_MODULES = ("onnxruntime", "onnx", "safetensors", "httpx2")
_HUB_URL = "https://huggingface.co"
_CONNECT_TIMEOUT_SECONDS = 15
_READ_TIMEOUT_SECONDS = 300  # A mirror may fetch the whole file before it answers.
_CHUNK_BYTES = 1 << 18
_load_lock = threading.Lock()


class BackboneMissingError(UserError):
    """The weights are not installed, or are corrupt."""

    @property
    def command_hint(self) -> str:  # type: ignore[override]
        return tr("Run “gradestudio backbone --download”, or “gradestudio backbone --from FOLDER”.")


class BackboneDownloadError(UserError):
    """The hub is unreachable, or refused the request."""


def get_backbone_path() -> Path:
    """Return the path of the installed weights, which may not exist."""
    return get_data_directory("backbones") / f"{BACKBONE_SHA256}.safetensors"


def is_runtime_installed() -> bool:
    return all(map(find_spec, _RUNTIME_MODULES))


def is_backbone_installed() -> bool:
    return get_backbone_path().is_file()


def require_runtime() -> None:
    if not is_runtime_installed():
        raise UserError(
            tr(
                "Picture embeddings need ONNX Runtime, which this installation lacks: it has no build for Python 3.15. "
                "Use the launcher, an installer or Python 3.14."
            )
        )


def require_backbone(digest: str = BACKBONE_SHA256) -> None:
    """Raise `UserError` unless pictures can be embedded with the backbone whose SHA-256 is `digest`."""
    if digest != BACKBONE_SHA256:
        raise UserError(
            tr(
                "The embedding was made with the backbone {digest}, which this version of GradeStudio does not have.",
                digest=digest[:12],
            )
        )
    require_runtime()
    if not is_backbone_installed():
        raise BackboneMissingError(
            tr(
                "Picture embeddings need the backbone {name} ({size} MB), which is not on this computer.",
                name=BACKBONE_NAME,
                size=BACKBONE_BYTES // 10**6,
            )
        )


def install_backbone(directory: str | os.PathLike[str]) -> Path:
    """Install the backbone for picture embeddings from a directory, without the network.

    Parameters
    ----------
    directory : str or path-like
        A directory with ``model.safetensors`` of facebook/dinov2-small, or with the file that another computer
        installed.

    Returns
    -------
    Path
        The installed copy.

    Raises
    ------
    UserError
        If the file is missing or unreadable, or its SHA-256 is not the pinned one.
    """
    require_runtime()
    target = get_backbone_path()
    sources = [path for name in (target.name, WEIGHTS_FILE_NAME) if (path := Path(directory, name)).is_file()]
    if not sources:
        raise UserError(tr("{folder} has no file {file}.", folder=directory, file=WEIGHTS_FILE_NAME))
    content = _read_weights(sources[0])
    if (digest := hashlib.sha256(content).hexdigest()) != BACKBONE_SHA256:
        raise UserError(
            tr(
                "{file} is not the backbone {name}: its SHA-256 starts with {actual}, not {expected}.",
                file=sources[0].name,
                name=BACKBONE_NAME,
                actual=digest[:12],
                expected=BACKBONE_SHA256[:12],
            )
        )
    create_directory(target.parent)
    with write_atomically(target) as temporary_path:
        temporary_path.write_bytes(content)
    return target


def download_backbone(context: TaskContext = DEFAULT_CONTEXT) -> Path:
    """Download the backbone for picture embeddings from Hugging Face (88 MB), unless it is installed.

    Parameters
    ----------
    context : TaskContext, optional
        Receives progress, and can cancel the download.

    Returns
    -------
    Path
        The installed file.

    Raises
    ------
    UserError
        If the download fails, or its SHA-256 is not the pinned one.
    """
    require_runtime()
    if not is_backbone_installed():
        context.report_progress(0, tr("Downloading {name}", name=BACKBONE_NAME))
        staging_directory = get_backbone_path().with_name(f"download-{os.getpid()}")
        create_directory(staging_directory)
        try:
            context.run_task(partial(_fetch_weights, staging_directory))
            install_backbone(staging_directory)
        finally:
            shutil.rmtree(staging_directory, ignore_errors=True)
    return get_backbone_path()


def _fetch_weights(output_directory: Path, context: TaskContext) -> None:
    # The hub's own client depends on tqdm, whose licence (MPL) is neither permissive nor the LGPL.
    import httpx2

    url = f"{os.environ.get('HF_ENDPOINT') or _HUB_URL}/{BACKBONE_NAME}/resolve/main/{WEIGHTS_FILE_NAME}"
    timeout = httpx2.Timeout(_READ_TIMEOUT_SECONDS, connect=_CONNECT_TIMEOUT_SECONDS)
    try:
        with (
            httpx2.stream("GET", url, follow_redirects=True, timeout=timeout) as response,
            (output_directory / WEIGHTS_FILE_NAME).open("wb") as stream,
        ):
            for chunk in response.raise_for_status().iter_bytes(_CHUNK_BYTES):
                stream.write(chunk)
                if stream.tell() > BACKBONE_BYTES:  # The checksum cannot match any more.
                    break
                context.report_progress(stream.tell() / BACKBONE_BYTES, tr("Downloading {name}", name=BACKBONE_NAME))
    except (OSError, httpx2.HTTPError, httpx2.InvalidURL) as error:
        raise BackboneDownloadError(
            tr(
                "{name} could not be downloaded from Hugging Face ({cause}). Check the network, or take the backbone "
                "from a folder.",
                name=BACKBONE_NAME,
                cause=type(error).__name__,
            )
        ) from error


def load_encoder(thread_count: int) -> PictureEncoder:
    """Return this process's encoder with `thread_count` threads. The first call takes seconds."""
    require_backbone()
    with _load_lock:
        return _create_encoder(thread_count)


@cache
def _create_encoder(thread_count: int) -> PictureEncoder:
    from safetensors.numpy import load

    from gradestudio.methods.embedding.encoder import PictureEncoder

    content = _read_weights(path := get_backbone_path())
    if hashlib.sha256(content).hexdigest() != BACKBONE_SHA256:
        path.unlink(missing_ok=True)  # The next request then downloads it again.
        raise BackboneMissingError(tr("The copy of the backbone {name} was damaged.", name=BACKBONE_NAME))
    return PictureEncoder(load(content), thread_count)


def _read_weights(path: Path) -> bytes:
    try:
        with path.open("rb") as stream:
            return stream.read(BACKBONE_BYTES + 1)
    except OSError as error:
        raise UserError(tr("Cannot read {file}: {reason}.", file=path, reason=error.strerror or error)) from error
