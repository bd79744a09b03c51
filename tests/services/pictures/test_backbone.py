import hashlib
import os
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy as np
import pytest
from PIL import Image

import gradestudio
from gradestudio.core.errors import UserError
from gradestudio.core.tasks import TaskCancelledError, TaskContext
from gradestudio.services.pictures import backbone
from gradestudio.services.pictures.embedding import embed_picture, embed_pictures
from tests.pictures import draw_ellipse, encode_image

pytestmark = pytest.mark.skipif(not backbone.is_runtime_installed(), reason="ONNX Runtime is not installed")

MOCK_WEIGHTS = bytes(range(256)) * 64
# Every 32nd value of transformers' class token and mean patch token for `draw_reference_picture`.
TRANSFORMERS_VALUES = (
    *[-4.75, 0.92, 1.14, 0.95, -1.95, -0.79, 2.23, 0.02, -1.04, -5.36, -1.02, -2.79],
    *[-2.57, -1.08, 0.56, 1.27, -1.85, -1.5, 2.17, 1.17, -1.27, 0.22, 0.72, -1.42],
)


def draw_reference_picture():
    rows, columns = np.mgrid[:224, :224]
    disc = (rows - 100) ** 2 + (columns - 120) ** 2 < 70**2
    return np.dstack([np.where(disc, 220, rows), np.where(disc, rows // 3, columns), rows * columns % 97]).astype("u1")


@pytest.fixture
def mock_hub(monkeypatch):
    """A local server in the hub's role. Set its `content` or `status`."""

    class HubHandler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(server.status)
            self.send_header("Content-Length", str(len(server.content)))
            self.end_headers()
            self.wfile.write(server.content)

        def log_message(self, *arguments):
            server.request_count += 1

    server = HTTPServer(("127.0.0.1", 0), HubHandler)
    server.content, server.status, server.request_count = MOCK_WEIGHTS, 200, 0
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setattr(backbone, "_CHUNK_BYTES", 4096)
    monkeypatch.setattr(backbone, "BACKBONE_SHA256", hashlib.sha256(MOCK_WEIGHTS).hexdigest())
    monkeypatch.setattr(backbone, "BACKBONE_BYTES", len(MOCK_WEIGHTS))
    threading.Thread(target=server.serve_forever, args=(0.01,)).start()
    yield server
    server.shutdown()
    server.server_close()


def list_installed_files():
    return list(backbone.get_backbone_path().parent.iterdir())


def test_download_reports_progress_and_happens_once(mock_hub):
    fractions = []
    path = backbone.download_backbone(TaskContext(lambda fraction, text: fractions.append(fraction)))
    assert fractions == [0, 0.25, 0.5, 0.75, 1]
    assert (list_installed_files(), path.read_bytes()) == ([path], MOCK_WEIGHTS)
    request_count = mock_hub.request_count
    assert (gradestudio.install_backbone(), mock_hub.request_count) == (path, request_count)


def test_cancelled_download_leaves_no_file(mock_hub):
    fractions = []
    context = TaskContext(lambda fraction, text: fractions.append(fraction), is_cancelled=lambda: 0.5 in fractions)
    with pytest.raises(TaskCancelledError):
        backbone.download_backbone(context)
    assert list_installed_files() == []


@pytest.mark.parametrize(
    ("changes", "expected_message"), [({"content": b"other"}, "SHA-256"), ({"status": 404}, "from a folder")]
)
def test_failed_download_installs_nothing(mock_hub, changes, expected_message):
    vars(mock_hub).update(changes)
    with pytest.raises(UserError, match=expected_message):
        backbone.download_backbone()
    assert list_installed_files() == []


def test_directory_must_hold_the_pinned_weights(mock_hub, tmp_path):
    with pytest.raises(UserError, match=r"has no file model\.safetensors"):
        gradestudio.install_backbone(tmp_path)
    (tmp_path / "model.safetensors").write_bytes(MOCK_WEIGHTS + b"x")
    with pytest.raises(UserError, match="is not the backbone"):
        gradestudio.install_backbone(tmp_path)
    (tmp_path / "model.safetensors").write_bytes(MOCK_WEIGHTS)
    assert gradestudio.install_backbone(tmp_path).read_bytes() == MOCK_WEIGHTS
    assert mock_hub.request_count == 0


def test_corrupt_installed_weights_count_as_missing():
    backbone.get_backbone_path().parent.mkdir()
    backbone.get_backbone_path().write_bytes(MOCK_WEIGHTS)
    with pytest.raises(backbone.BackboneMissingError, match="damaged"):
        backbone.load_encoder(thread_count=99)
    assert not backbone.is_backbone_installed()


def test_missing_runtime_and_unknown_backbone_are_named(monkeypatch):
    with pytest.raises(UserError, match="backbone 0123456789ab"):
        backbone.require_backbone("0123456789abcdef")
    monkeypatch.setattr(backbone, "find_spec", lambda name: None)
    with pytest.raises(UserError, match="need ONNX Runtime"):
        embed_picture(draw_ellipse("red"))


def test_embedding_matches_transformers_without_telemetry(installed_backbone):
    values = embed_picture(draw_reference_picture())[::32]
    assert values @ TRANSFORMERS_VALUES / np.linalg.norm(values) / np.linalg.norm(TRANSFORMERS_VALUES) > 0.99
    assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"


def test_embedding_is_independent_of_batch_threads_and_input_type(installed_backbone):
    pixels = draw_reference_picture()
    batch = embed_pictures([draw_ellipse("white"), encode_image(Image.fromarray(pixels))], thread_count=2)
    assert (batch[1] == embed_picture(pixels, thread_count=1)).all()
