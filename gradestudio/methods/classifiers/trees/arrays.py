"""Decision trees stored as flat arrays, and their compiled traversal."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gradestudio.core.arrays import Array, Floats, Ints
from gradestudio.methods.classifiers.core.jit import configure_kernel
from gradestudio.methods.classifiers.core.scorer import Scorer, require_bounded_array
from gradestudio.methods.classifiers.core.serialization import require_array, require_indices, require_valid

_MAX_FLOAT32_MAGNITUDE = 1e30  # Sums of such values are still finite in float32.
# Samples that traverse a tree in lockstep, so that the CPU overlaps their memory reads.
_INTERLEAVED_SAMPLES = 16
_OPERATIONS_PER_TRAVERSAL = 100


@dataclass(frozen=True, eq=False)
class TreeEnsemble(Scorer):
    """The nodes of all trees in one table. Each tree maps a sample to one row of `outputs`."""

    kind = "trees"

    roots: Ints
    columns: Ints
    thresholds: Array
    """A float32 value above the threshold goes to the second child."""
    children: Ints
    """Shape (nodes, 2). Children follow their parent, and a leaf is its own child."""
    leaf_rows: Ints
    outputs: Floats

    @classmethod
    def from_nodes(
        cls, columns: Ints, thresholds: Floats, children: Ints, leaf_rows: Ints, outputs: Floats
    ) -> TreeEnsemble:
        """Build a single tree from arrays in which leaves have negative `children`."""
        is_leaf = children[:, 0] < 0
        return cls(
            np.zeros(1, np.int32),
            np.where(is_leaf, 0, columns).astype(np.int32),
            _round_down_to_float32(thresholds),
            np.where(is_leaf[:, None], np.arange(len(is_leaf))[:, None], children).astype(np.int32),
            leaf_rows.astype(np.int32),
            outputs,
        )

    @classmethod
    def from_ensembles(cls, ensembles: Sequence[TreeEnsemble]) -> TreeEnsemble:
        node_offsets = np.cumsum([0, *(len(trees.columns) for trees in ensembles[:-1])]).tolist()
        row_offsets = np.cumsum([0, *(len(trees.outputs) for trees in ensembles[:-1])]).tolist()
        return cls(
            np.concatenate([trees.roots + offset for trees, offset in zip(ensembles, node_offsets, strict=True)]),
            np.concatenate([trees.columns for trees in ensembles]),
            np.concatenate([trees.thresholds for trees in ensembles]),
            np.concatenate([trees.children + offset for trees, offset in zip(ensembles, node_offsets, strict=True)]),
            np.concatenate([trees.leaf_rows + offset for trees, offset in zip(ensembles, row_offsets, strict=True)]),
            np.concatenate([trees.outputs for trees in ensembles]),
        )

    def compute_scores(self, columns: Floats) -> Floats:
        """Return the sum of the leaf outputs over all trees."""
        sums = np.zeros((len(columns), self.outputs.shape[1]))
        self.accumulate_scores(sums, to_float32(columns))
        return sums

    def accumulate_scores(self, sums: Floats, x: Array) -> None:
        """Add the leaf outputs to `sums`. `x` must be float32 and have every column that the trees use."""
        _add_leaf_outputs(
            x,
            self.roots,
            self.columns.view(np.uint32),  # Unsigned: avoids Numba's negative-index check.
            self.thresholds,
            self.children.view(np.uint32),
            self.leaf_rows,
            self.outputs,
            sums,
        )

    def require_dimensions(self, n_columns: int, n_outputs: int) -> None:
        require_indices("columns", self.columns, n_columns)
        require_valid("outputs", self.outputs.shape[1] == n_outputs)

    def validate(self) -> None:
        require_array("roots", self.roots, np.int32, None)
        require_array("columns", self.columns, np.int32, None)
        n_nodes = len(self.columns)
        require_array("thresholds", self.thresholds, np.float32, n_nodes)
        require_array("children", self.children, np.int32, n_nodes, 2)
        require_array("leaf_rows", self.leaf_rows, np.int32, n_nodes)
        require_bounded_array("outputs", self.outputs, None, None)
        require_indices("roots", self.roots, n_nodes)
        require_indices("children", self.children, n_nodes)
        require_indices("leaf_rows", self.leaf_rows, len(self.outputs))
        # A traversal must not loop or enter the next tree, so no node is visited twice.
        child_offsets = self.children - np.arange(n_nodes, dtype=np.int32)[:, None]
        require_valid("children", ((child_offsets > 0).all(axis=1) | (child_offsets == 0).all(axis=1)).all())
        require_valid("roots", len(self.roots) and (np.diff(self.roots) > 0).all())
        max_children = np.maximum.reduceat(self.children, self.roots).max(axis=1)
        require_valid("children", (max_children[:-1] < self.roots[1:]).all())


def to_float32(x: Floats) -> Array:
    return np.clip(x, -_MAX_FLOAT32_MAGNITUDE, _MAX_FLOAT32_MAGNITUDE).astype(np.float32, order="C")


def _round_down_to_float32(thresholds: Floats) -> Array:
    """Return float32 thresholds that split float32 values exactly as `thresholds` does."""
    nearest = thresholds.astype(np.float32)
    return np.where(nearest > thresholds, np.nextafter(nearest, np.float32(-np.inf)), nearest)


@configure_kernel(lambda x, roots, *_: len(x) * len(roots) * _OPERATIONS_PER_TRAVERSAL, is_exact=True)
def _add_leaf_outputs(
    x: Array,
    roots: Array,
    columns: Array,
    thresholds: Array,
    children: Array,
    leaf_rows: Array,
    outputs: Array,
    sums: Array,
) -> None:
    nodes = np.empty(_INTERLEAVED_SAMPLES, dtype=np.uint32)
    for root in roots:
        for first in range(0, len(x), _INTERLEAVED_SAMPLES):
            count = min(_INTERLEAVED_SAMPLES, len(x) - first)
            nodes[:] = root
            has_moved = True
            while has_moved:
                has_moved = False
                for i in range(count):
                    node = nodes[i]
                    is_above = x[np.uint64(first + i), columns[node]] > thresholds[node]
                    nodes[i] = child = children[node, np.uint8(is_above)]
                    has_moved |= child != node
            for i in range(count):
                row = leaf_rows[nodes[i]]
                for output in range(outputs.shape[1]):
                    sums[first + i, output] += outputs[row, output]
