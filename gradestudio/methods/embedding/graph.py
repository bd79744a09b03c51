"""Conversion of the weights of DINOv2 ViT-S/14 (Oquab et al. 2023) to an ONNX graph with 8-bit matrix products.

The residual stream is centred and rotated by an orthogonal transform that is folded into the weights (Ashkboos et al.
2024, QuaRot). This does not change the network's function, but removes outlier channels, so quantization needs no
calibration data. No quantization scale depends on another picture.

Stored projects and models depend on this graph's output: a change of the numerics needs a new backbone identifier.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike
from onnx import TensorProto, helper, numpy_helper
from scipy.fft import dct

from gradestudio.core.arrays import Array
from gradestudio.methods.embedding.layout import GRID_SIDE, PATCH_SIDE, TOKEN_WIDTH

INPUT_NAME = "patches"

_LAYER_COUNT = 12
_HEAD_COUNT = 6
_TOKEN_COUNT = 1 + GRID_SIDE**2
_NORM_EPSILON = 1e-6
_CONTRIB_DOMAIN = "com.microsoft"
_MAX_WEIGHT = 64
"""Without VNNI, x86 kernels add two uint8 * int8 products in int16. 2 * 255 * 64 cannot saturate, so the integer
results are equal on all processors."""
_NORMALIZED_SCALE = 1 / 30
"""The quantization step of normalized tokens, which covers 4.2 standard deviations."""
_NORMALIZED_ZERO_POINT = 128
_GELU_MINIMUM = -0.171
_GELU_ZERO_POINT = 32


def build_onnx_model(weights: Mapping[str, Array]) -> bytes:
    """Return the serialized model for `weights`, which have the tensor names of `transformers.Dinov2Model`.

    Its input has shape (1, patches, values): normalized RGB patches in row-major order. Its output has shape
    (1, 1 + patches, `TOKEN_WIDTH`), and must be passed to `restore_tokens`.
    """
    graph = _GraphBuilder()
    tokens = _add_patch_embedding(graph, weights)
    for index in range(_LAYER_COUNT):
        prefix = f"encoder.layer.{index}."
        layer = {name.removeprefix(prefix): array for name, array in weights.items() if name.startswith(prefix)}
        tokens = graph.add_node("Add", tokens, _add_attention(graph, tokens, layer))
        tokens = graph.add_node("Add", tokens, _add_perceptron(graph, tokens, layer))
    output = graph.add_normalization(tokens)
    definition = helper.make_graph(
        graph.nodes,
        "dinov2",
        [helper.make_tensor_value_info(INPUT_NAME, TensorProto.FLOAT, [1, GRID_SIDE**2, 3 * PATCH_SIDE**2])],
        [helper.make_tensor_value_info(output, TensorProto.FLOAT, [1, _TOKEN_COUNT, TOKEN_WIDTH])],
        graph.constants,
    )
    opsets = [helper.make_opsetid("", 21), helper.make_opsetid(_CONTRIB_DOMAIN, 1)]
    return bytes(helper.make_model(definition, opset_imports=opsets, ir_version=10).SerializeToString())


def restore_tokens(output: Array, gain: Array, bias: Array) -> Array:
    """Undo the rotation of the model's `output`, and apply the `gain` and `bias` of the final layer normalization."""
    return np.asarray(_rotate_channels(output) * gain + bias)


class _GraphBuilder:
    """Collects nodes and constants. Each method returns the name of the tensor that it adds."""

    def __init__(self) -> None:
        self.nodes: list[Any] = []
        self.constants: list[Any] = []

    def add_constant(self, values: ArrayLike, dtype: DTypeLike = np.float32) -> str:
        name = f"constant_{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.asarray(values, dtype), name))
        return name

    def add_node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        name = f"node_{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [name], **attributes))
        return name

    def add_normalization(self, tokens: str) -> str:
        """Add an RMS normalization, which equals a layer normalization because `tokens` are centred."""
        gain = self.add_constant(np.ones(TOKEN_WIDTH))
        return self.add_node("SimplifiedLayerNormalization", tokens, gain, epsilon=_NORM_EPSILON, axis=-1)

    def add_quantized_normalization(self, tokens: str) -> str:
        scale, zero_point = self.add_constant(_NORMALIZED_SCALE), self.add_constant(_NORMALIZED_ZERO_POINT, np.uint8)
        return self.add_node("QuantizeLinear", self.add_normalization(tokens), scale, zero_point)

    def add_quantized_weights(self, matrix: Array) -> tuple[str, str]:
        """Add `matrix`, of shape (inputs, outputs), as int8 values and one scale per output."""
        scales = np.abs(matrix).max(axis=0) / _MAX_WEIGHT
        return self.add_constant(np.rint(matrix / scales), np.int8), self.add_constant(scales)

    def add_integer_product(self, inputs: str, scale: float, zero_point: int, matrix: Array, bias: str = "") -> str:
        values, scales = self.add_quantized_weights(matrix)
        arguments = inputs, values, self.add_constant(scale), scales, self.add_constant(zero_point, np.uint8), "", bias
        return self.add_node("MatMulIntegerToFloat", *arguments, domain=_CONTRIB_DOMAIN)

    def add_input_projection(self, normalized: str, matrix: Array, bias: Array) -> str:
        """Add an affine map of the output of `add_quantized_normalization`."""
        bias_name = self.add_constant(bias)
        return self.add_integer_product(normalized, _NORMALIZED_SCALE, _NORMALIZED_ZERO_POINT, matrix, bias_name)


def _add_patch_embedding(graph: _GraphBuilder, weights: Mapping[str, Array]) -> str:
    kernel = weights["embeddings.patch_embeddings.projection.weight"].transpose(2, 3, 1, 0).reshape(-1, TOKEN_WIDTH)
    positions = weights["embeddings.position_embeddings"][0]
    offsets = _resize_positions(positions[1:]) + weights["embeddings.patch_embeddings.projection.bias"]
    patches = graph.add_node("MatMul", INPUT_NAME, graph.add_constant(_to_stream_basis(kernel)))
    patches = graph.add_node("Add", patches, graph.add_constant(_to_stream_basis(offsets)))
    class_token = graph.add_constant(_to_stream_basis(weights["embeddings.cls_token"] + positions[0]))
    return graph.add_node("Concat", class_token, patches, axis=1)


def _add_attention(graph: _GraphBuilder, tokens: str, layer: Mapping[str, Array]) -> str:
    normalized = graph.add_quantized_normalization(tokens)
    query, key, value = (
        _fold_normalization(layer, f"attention.attention.{name}", "norm1") for name in ("query", "key", "value")
    )
    context = graph.add_node(
        "MultiHeadAttention",
        graph.add_input_projection(normalized, *query),
        graph.add_input_projection(normalized, *key),
        graph.add_input_projection(normalized, *map(_rotate_heads, value)),
        num_heads=_HEAD_COUNT,
        domain=_CONTRIB_DOMAIN,
    )
    gain = layer["layer_scale1.lambda1"]
    matrix = _to_stream_basis(_rotate_heads(layer["attention.output.dense.weight"]).T * gain)
    bias = graph.add_constant(_to_stream_basis(layer["attention.output.dense.bias"] * gain))
    quantized_weights = graph.add_quantized_weights(matrix)
    return graph.add_node("DynamicQuantizeMatMul", context, *quantized_weights, "", bias, domain=_CONTRIB_DOMAIN)


def _add_perceptron(graph: _GraphBuilder, tokens: str, layer: Mapping[str, Array]) -> str:
    normalized = graph.add_quantized_normalization(tokens)
    hidden = graph.add_input_projection(normalized, *_fold_normalization(layer, "mlp.fc1", "norm2"))
    hidden = graph.add_node("FastGelu", hidden, domain=_CONTRIB_DOMAIN)
    # A few tokens have far larger activations than the others, so each token gets its own scale.
    minus_one = graph.add_constant([-1], np.int64)
    maxima = graph.add_node("ReduceMax", hidden, minus_one)
    scales = graph.add_node("Mul", maxima, graph.add_constant(1 / (255 - _GELU_ZERO_POINT)))
    scales = graph.add_node("Max", scales, graph.add_constant(-_GELU_MINIMUM / _GELU_ZERO_POINT))
    zero_points = graph.add_constant(np.full(_TOKEN_COUNT, _GELU_ZERO_POINT), np.uint8)
    hidden = graph.add_node("QuantizeLinear", hidden, graph.add_node("Reshape", scales, minus_one), zero_points, axis=1)
    gain = layer["layer_scale2.lambda1"]
    output = graph.add_integer_product(hidden, 1, _GELU_ZERO_POINT, _to_stream_basis(layer["mlp.fc2.weight"].T * gain))
    bias = graph.add_constant(_to_stream_basis(layer["mlp.fc2.bias"] * gain))
    return graph.add_node("Add", graph.add_node("Mul", output, scales), bias)


def _fold_normalization(layer: Mapping[str, Array], name: str, norm_name: str) -> tuple[Array, Array]:
    """Return the (inputs, outputs) matrix and the bias of the dense layer `name`, with the gain and bias before it."""
    matrix = layer[f"{name}.weight"]
    bias = layer[f"{name}.bias"] + (matrix * layer[f"{norm_name}.bias"]).sum(axis=1)
    return _to_stream_basis(matrix * layer[f"{norm_name}.weight"]).T, bias


def _rotate_channels(values: Array) -> Array:
    """Apply the orthonormal DCT-IV, which is its own inverse, along the last axis."""
    return np.asarray(dct(values, type=4, norm="ortho"))


def _to_stream_basis(values: Array) -> Array:
    return _rotate_channels(values - values.mean(axis=-1, keepdims=True))


def _rotate_heads(values: Array) -> Array:
    return _rotate_channels(values.reshape(*values.shape[:-1], _HEAD_COUNT, -1)).reshape(values.shape)


def _resize_positions(positions: Array) -> Array:
    """Resample the square grid of `positions` to `GRID_SIDE`, like PyTorch's bicubic interpolation."""
    side, sharpness = round(len(positions) ** 0.5), -0.75
    centres = (np.arange(GRID_SIDE) + 0.5) * side / GRID_SIDE - 0.5
    taps = np.floor(centres).astype(int)[:, None] + np.arange(-1, 3)
    distances = np.abs(centres[:, None] - taps)
    inner = ((sharpness + 2) * distances - sharpness - 3) * distances**2 + 1
    outer = sharpness * (((distances - 5) * distances + 8) * distances - 4)
    coefficients, taps = np.where(distances <= 1, inner, outer), taps.clip(0, side - 1)
    rows = np.einsum("it,itjc->ijc", coefficients, positions.reshape(side, side, -1)[taps])
    return np.asarray(np.einsum("jt,ijtc->ijc", coefficients, rows[:, taps]).reshape(GRID_SIDE**2, -1))
