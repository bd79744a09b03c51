"""Inference with the backbone on ONNX Runtime. Only this module may import the runtime."""

import os
from collections.abc import Mapping

import numpy as np

from gradestudio.core.arrays import Array, Floats
from gradestudio.methods.embedding.graph import INPUT_NAME, build_onnx_model, restore_tokens
from gradestudio.methods.embedding.layout import GRID_SIDE, PATCH_SIDE

_CHANNEL_MEANS = 255 * np.array([0.485, 0.456, 0.406], np.float32)
_CHANNEL_SPREADS = 255 * np.array([0.229, 0.224, 0.225], np.float32)
_STORED_DECIMALS = 4


class PictureEncoder:
    """An inference session that uses `thread_count` threads per picture. Its methods are thread-safe."""

    def __init__(self, weights: Mapping[str, Array], thread_count: int) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Read once, when the runtime initializes.
        import onnxruntime

        onnxruntime.disable_telemetry_events()  # For the Windows backend, which ignores the variable.
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = thread_count
        options.log_severity_level = 3
        # The threads spin between the operators of one picture, but not between pictures.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        self._session = onnxruntime.InferenceSession(build_onnx_model(weights), options, ["CPUExecutionProvider"])
        self._gain, self._bias = weights["layernorm.weight"].copy(), weights["layernorm.bias"].copy()

    def compute_tokens(self, pixels: Array) -> Array:
        """Return the class token, then the patch tokens in row-major order, of `pixels`.

        `pixels` is uint8 RGB with shape (`INPUT_SIDE`, `INPUT_SIDE`, 3).
        """
        patches = ((pixels - _CHANNEL_MEANS) / _CHANNEL_SPREADS).reshape(GRID_SIDE, PATCH_SIDE, GRID_SIDE, -1)
        (output,) = self._session.run(None, {INPUT_NAME: patches.swapaxes(1, 2).reshape(1, GRID_SIDE**2, -1)})
        return restore_tokens(output[0], self._gain, self._bias)

    def compute_embedding(self, pixels: Array) -> Floats:
        """Return the `EMBEDDING_SIZE` values of `pixels`, which is as for `compute_tokens`."""
        tokens = self.compute_tokens(pixels).astype(np.float64)
        return np.concatenate([tokens[0], tokens[1:].mean(axis=0)]).round(_STORED_DECIMALS)
