"""A compiled builder of decision trees: entropy splits for a single tree, Gini splits for the trees of a forest.

Unless thresholds are random, the columns are sorted once, so a node orders its samples in linear time. The random
stream, the tie rule and the order of the sums match scikit-learn's, so both build the same tree from the same seed.
The exception is an entropy tree with fractional weights, where rounding breaks ties differently. Row indices are
unsigned, which avoids Numba's negative-index check.
"""

from dataclasses import dataclass
from math import isqrt, log
from typing import Any, Self

import numpy as np

from gradestudio.core.arrays import Array, Floats, Ints
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.classifiers.core.jit import compile_exact_kernel
from gradestudio.methods.classifiers.trees.arrays import TreeEnsemble, to_float32
from gradestudio.methods.dataset import TrainingSet

MAX_RANDOM_INTEGER = 2**31 - 1
_MAX_PURE_IMPURITY = float(np.finfo(np.float64).eps)
_LOG_2 = log(2)
_MIN_VALUE_GAP = np.float32(1e-7)
# The top six bits of this de Bruijn sequence, shifted left by 0 to 63, are distinct.
_DE_BRUIJN_SEQUENCE = np.uint64(0x03F79D71B4CB0A89)
_BIT_INDICES = np.argsort(_DE_BRUIJN_SEQUENCE << np.arange(64, dtype=np.uint64)).astype(np.uint64)
_ONE, _WORD_SHIFT, _BIT_MASK = np.uint64(1), np.uint64(6), np.uint64(63)


@dataclass(frozen=True, eq=False)
class TreeBuilder:
    """A training set in the layout of the kernels. The tables have shape (columns, samples)."""

    values: Array
    ranks: Array
    """The position of each row in the sorted column; equal values have distinct ranks. Empty for random thresholds."""
    rows_by_rank: Array
    grades: Array
    n_grades: int

    @classmethod
    def from_data(cls, data: TrainingSet, use_random_thresholds: bool, context: TaskContext) -> Self:
        values = to_float32(data.x.T)
        ranks, rows_by_rank = np.empty((2, 0 if use_random_thresholds else len(values), len(data)), np.uint32)
        for column in range(len(ranks)):
            context.raise_if_cancelled()
            rows_by_rank[column] = order = values[column].argsort()
            ranks[column, order] = np.arange(len(data))
        return cls(values, ranks, rows_by_rank, data.y.astype(np.uint32), data.n_grades)

    def build_gini_tree(self, weights: Floats, leaf_samples: int, seed: int) -> TreeEnsemble:
        """Build a tree whose outputs are probabilities. Each split tries the square root of the number of columns.

        `weights` must be whole numbers, unless thresholds are random. Each leaf has at least `leaf_samples` rows.
        """
        return self._build_tree(weights, np.empty(0), isqrt(len(self.values)), leaf_samples, len(weights), seed)

    def build_entropy_tree(self, weights: Floats, leaf_samples: int, max_depth: int, seed: int) -> TreeEnsemble:
        """Build a tree whose outputs are the leaves' weights by grade. Each split tries all columns."""
        counts = np.arange(len(weights) + 1, dtype=np.float64)
        xlogx_table = counts * np.log(np.maximum(counts, 1))
        return self._build_tree(weights, xlogx_table, len(self.values), leaf_samples, max_depth, seed)

    def _build_tree(
        self, weights: Floats, xlogx_table: Floats, columns_per_split: int, leaf_samples: int, max_depth: int, seed: int
    ) -> TreeEnsemble:
        tables = self.values, self.ranks, self.rows_by_rank, xlogx_table
        samples = (weights > 0).nonzero()[0].astype(np.uint32), self.grades, weights
        options = self.n_grades, columns_per_split, leaf_samples, max_depth, max(seed, 1)
        return TreeEnsemble.from_nodes(*_build_nodes(*tables, *samples, *options))


@compile_exact_kernel
def _advance_xorshift(state: int) -> int:
    """Return the next state of Marsaglia's 32-bit xorshift generator."""
    state ^= (state << 13) & 0xFFFFFFFF
    state ^= state >> 17
    return state ^ (state << 5) & 0xFFFFFFFF


@compile_exact_kernel
def _find_lowest_bit(word: Any) -> Any:
    return _BIT_INDICES[(word & (~word + _ONE)) * _DE_BRUIJN_SEQUENCE >> np.uint64(58)]


@compile_exact_kernel
def _sort_ranks(ranks: Array, rows: Array, words: Array, summary_words: Array, sorted_ranks: Array) -> None:
    """Write `ranks[rows]` to `sorted_ranks` in ascending order, through a two-level bitset that is left empty."""
    for i in range(len(rows)):
        rank = np.uint64(ranks[rows[i]])
        word_index = rank >> _WORD_SHIFT
        words[word_index] |= _ONE << (rank & _BIT_MASK)
        summary_words[word_index >> _WORD_SHIFT] |= _ONE << (word_index & _BIT_MASK)
    count = np.uint64(0)
    for summary_index in range(len(summary_words)):
        summary, summary_words[summary_index] = summary_words[summary_index], 0
        while summary:
            word_index = np.uint64(summary_index) << _WORD_SHIFT | _find_lowest_bit(summary)
            summary &= summary - _ONE
            word, words[word_index] = words[word_index], 0
            while word:
                sorted_ranks[count] = word_index << _WORD_SHIFT | _find_lowest_bit(word)
                word &= word - _ONE
                count += _ONE


@compile_exact_kernel
def _find_gini_threshold(
    sorted_ranks: Array,
    rows_by_rank: Array,
    values: Array,
    grades: Array,
    weights: Floats,
    totals: Floats,
    left_totals: Floats,
    leaf_samples: int,
) -> tuple[float, float]:
    """Return the least weighted sum of two children's Gini impurities, and its threshold.

    `totals` holds the node's weight by grade, and `left_totals` is a buffer of the same size.
    """
    left_weight = right_weight = left_squares = right_squares = 0.0
    for grade in range(len(totals)):
        left_totals[grade] = 0
        right_weight += totals[grade]
        right_squares += totals[grade] * totals[grade]
    best_cost, best_threshold, next_row = np.inf, 0.0, rows_by_rank[sorted_ranks[0]]
    for left_count in range(1, len(sorted_ranks) - leaf_samples + 1):
        row, next_row = next_row, rows_by_rank[sorted_ranks[left_count]]
        weight, row_grade = weights[row], grades[row]
        left_total = left_totals[row_grade]
        left_squares += weight * (2 * left_total + weight)
        right_squares -= weight * (2 * (totals[row_grade] - left_total) - weight)
        left_totals[row_grade] = left_total + weight
        left_weight, right_weight = left_weight + weight, right_weight - weight
        cost = right_weight * _compute_impurity(right_squares, right_weight)
        cost += left_weight * _compute_impurity(left_squares, left_weight)
        if (cost < best_cost) & (left_count >= leaf_samples) & (values[next_row] > values[row] + _MIN_VALUE_GAP):
            best_cost, best_threshold = cost, values[row] / 2 + values[next_row] / 2
    return best_cost, best_threshold


@compile_exact_kernel
def _find_entropy_threshold(
    sorted_ranks: Array,
    rows_by_rank: Array,
    values: Array,
    grades: Array,
    weights: Floats,
    totals: Floats,
    left_totals: Floats,
    leaf_samples: int,
    xlogx_table: Floats,
    best_cost: float,
) -> tuple[float, float]:
    """Like `_find_gini_threshold`, but for entropy in bits, and it returns `best_cost` unless a split costs less.

    A running sum screens the splits. Its rounding would break ties, so those near the best are evaluated in full.
    """
    left_weight = right_weight = grade_terms = 0.0
    for grade in range(len(totals)):
        left_totals[grade] = 0
        right_weight += totals[grade]
        grade_terms += _compute_xlogx(totals[grade], xlogx_table)
    tolerance = 1e-9 * (abs(_compute_xlogx(right_weight, xlogx_table)) + 1)
    best_threshold, next_row = 0.0, rows_by_rank[sorted_ranks[0]]
    for left_count in range(1, len(sorted_ranks) - leaf_samples + 1):
        row, next_row = next_row, rows_by_rank[sorted_ranks[left_count]]
        weight, total, old_total = weights[row], totals[grades[row]], left_totals[grades[row]]
        left_totals[grades[row]] = new_total = old_total + weight
        grade_terms += _compute_xlogx(new_total, xlogx_table) + _compute_xlogx(total - new_total, xlogx_table)
        grade_terms -= _compute_xlogx(old_total, xlogx_table) + _compute_xlogx(total - old_total, xlogx_table)
        left_weight, right_weight = left_weight + weight, right_weight - weight
        weight_terms = _compute_xlogx(left_weight, xlogx_table) + _compute_xlogx(right_weight, xlogx_table)
        if weight_terms - grade_terms > best_cost * _LOG_2 + tolerance:
            continue
        if left_count < leaf_samples or values[next_row] <= values[row] + _MIN_VALUE_GAP:
            continue
        left_entropy = right_entropy = 0.0
        for grade in range(len(totals)):
            left_entropy += _compute_entropy_term(left_totals[grade] / left_weight)
            right_entropy += _compute_entropy_term((totals[grade] - left_totals[grade]) / right_weight)
        cost = right_weight * right_entropy + left_weight * left_entropy
        if cost < best_cost:
            best_cost, best_threshold = cost, values[row] / 2 + values[next_row] / 2
    return best_cost, best_threshold


@compile_exact_kernel
def _compute_xlogx(x: float, xlogx_table: Floats) -> float:
    """Return x log x, from `xlogx_table` if `x` is one of its indices."""
    index = min(max(int(x), 0), len(xlogx_table) - 1)
    table_value: float = xlogx_table[np.uint64(index)]
    return table_value if x == index or x < 0 else x * log(x)


@compile_exact_kernel
def _compute_entropy_term(share: float) -> float:
    return -share * (log(share) / _LOG_2) if share > 0 else 0.0


@compile_exact_kernel
def _compute_impurity(sum_of_squares: float, weight: float) -> float:
    """Return the Gini impurity of a node, given the `sum_of_squares` of its weights by grade."""
    return 1 - sum_of_squares / (weight * weight)


@compile_exact_kernel
def _partition_rows(rows: Array, values: Array, threshold: float) -> int:
    """Move the `rows` whose value is at most `threshold` to the front, and return their number."""
    left_count, right_start = 0, len(rows)
    while left_count < right_start:
        row = rows[np.uint64(left_count)]
        if values[row] <= threshold:
            left_count += 1
        else:
            right_start -= 1
            rows[np.uint64(left_count)], rows[np.uint64(right_start)] = rows[np.uint64(right_start)], row
    return left_count


@compile_exact_kernel
def _evaluate_partition(
    rows: Array,
    left_count: int,
    grades: Array,
    weights: Floats,
    totals: Floats,
    node_weight: float,
    left_totals: Floats,
) -> tuple[float, float, float]:
    """Return the weighted sum of the impurities of `rows[:left_count]` and of the other rows, then each impurity."""
    is_left_smaller = 2 * left_count <= len(rows)
    left_weight = 0.0 if is_left_smaller else node_weight
    for grade in range(len(totals)):
        left_totals[grade] = 0.0 if is_left_smaller else totals[grade]
    for i in range(left_count if is_left_smaller else len(rows) - left_count):
        row = rows[np.uint64(i if is_left_smaller else len(rows) - 1 - i)]
        weight = weights[row] if is_left_smaller else -weights[row]
        left_totals[grades[row]] += weight
        left_weight += weight
    left_squares, right_squares, right_weight = 0.0, 0.0, node_weight - left_weight
    for grade in range(len(totals)):
        left_total, right_total = left_totals[grade], totals[grade] - left_totals[grade]
        left_squares, right_squares = left_squares + left_total * left_total, right_squares + right_total * right_total
    left, right = _compute_impurity(left_squares, left_weight), _compute_impurity(right_squares, right_weight)
    # Cancellation can make a weight negative.
    return right_weight * right + left_weight * left if min(left_weight, right_weight) > 0 else np.inf, left, right


@compile_exact_kernel
def _build_nodes(
    values: Array,
    ranks: Array,
    rows_by_rank: Array,
    xlogx_table: Floats,
    rows: Array,
    grades: Array,
    weights: Floats,
    n_grades: int,
    columns_per_split: int,
    leaf_samples: int,
    max_depth: int,
    random_state: int,
) -> tuple[Ints, Floats, Ints, Ints, Floats]:
    """Return the arguments of `TreeEnsemble.from_nodes`, with the nodes in preorder. Reorders `rows`.

    An empty `ranks` selects random thresholds, and an empty `xlogx_table` the Gini criterion.
    """
    n_columns, n_samples = values.shape
    use_random_thresholds, use_entropy, max_nodes = len(ranks) == 0, len(xlogx_table) > 0, 2 * len(rows)
    split_columns, leaf_rows = np.zeros(max_nodes, np.int64), np.zeros(max_nodes, np.int64)
    thresholds, children = np.zeros(max_nodes), np.zeros((max_nodes, 2), np.int64)
    # The leaves' outputs, flattened. In a forest, the pure leaves share the rows of an identity matrix.
    outputs = [1.0 if cell % (n_grades + 1) == 0 else 0.0 for cell in range(0 if use_entropy else n_grades**2)]
    words, summary_words = np.zeros(n_samples // 64 + 1, np.uint64), np.zeros(n_samples // 4096 + 1, np.uint64)
    rank_buffer, totals, left_totals = np.empty_like(rows), np.zeros(n_grades), np.zeros(n_grades)
    candidates = np.arange(n_columns)  # Starts with the columns that are constant in an ancestor of the current node.
    node_count, stack = 0, [(0, len(rows), 0, 0, 0, 0, 1.0)]
    while stack:
        start, end, parent, side, depth, inherited_count, impurity = stack.pop()
        node, node_rows, sorted_ranks = node_count, rows[start:end], rank_buffer[: end - start]
        node_count += 1
        children[parent, side] = node
        children[node, 0] = children[node, 1] = -1
        totals[:] = node_weight = 0.0
        for row in node_rows:
            totals[grades[row]] += weights[row]
            node_weight += weights[row]
        is_pure = totals[grades[node_rows[0]]] == node_weight
        is_mixed = not is_pure if use_entropy or depth == 0 else impurity > _MAX_PURE_IMPURITY
        can_split = is_mixed and len(node_rows) >= 2 * leaf_samples and depth < max_depth

        # Draw columns without replacement. A constant one counts as a draw, but at least one must vary.
        best_cost, column, left_count = np.inf, -1, 0
        skipped_count, constant_count, untried_end, draw_count = 0, inherited_count, n_columns, 0
        while can_split and untried_end > constant_count:
            if draw_count >= columns_per_split and untried_end < n_columns:
                break
            draw_count, random_state = draw_count + 1, _advance_xorshift(random_state)
            found_count = constant_count - inherited_count
            index = skipped_count + (random_state & MAX_RANDOM_INTEGER) % (untried_end - found_count - skipped_count)
            if index < inherited_count:
                skipped_count += 1
                continue
            index += found_count
            column = candidates[index]
            column_values = values[column]
            if use_random_thresholds:
                low = high = column_values[node_rows[0]]
                for row in node_rows:
                    low, high = min(low, column_values[row]), max(high, column_values[row])
            else:
                _sort_ranks(ranks[column], node_rows, words, summary_words, sorted_ranks)
                low = column_values[rows_by_rank[column, sorted_ranks[0]]]
                high = column_values[rows_by_rank[column, sorted_ranks[-1]]]
            if high <= low + _MIN_VALUE_GAP:
                candidates[index], candidates[constant_count] = candidates[constant_count], column
                constant_count += 1
                continue
            untried_end -= 1
            candidates[index], candidates[untried_end] = candidates[untried_end], column
            if use_random_thresholds:
                random_state, span = _advance_xorshift(random_state), np.float64(high) - low
                threshold = span * (random_state & MAX_RANDOM_INTEGER) / MAX_RANDOM_INTEGER + low
                threshold = threshold if threshold < high else np.float64(low)
                left_count = _partition_rows(node_rows, column_values, threshold)
                if min(left_count, len(node_rows) - left_count) < leaf_samples:
                    continue
                cost = _evaluate_partition(node_rows, left_count, grades, weights, totals, node_weight, left_totals)[0]
            else:
                scan = sorted_ranks, rows_by_rank[column], column_values, grades, weights, totals, left_totals
                if use_entropy:
                    cost, threshold = _find_entropy_threshold(*scan, leaf_samples, xlogx_table, best_cost)
                else:
                    cost, threshold = _find_gini_threshold(*scan, leaf_samples)
            if cost < best_cost:
                best_cost, split_columns[node], thresholds[node] = cost, column, threshold

        if best_cost < np.inf:
            if not use_random_thresholds or column != split_columns[node]:
                left_count = _partition_rows(node_rows, values[split_columns[node]], thresholds[node])
            _, left, right = _evaluate_partition(
                node_rows, left_count, grades, weights, totals, node_weight, left_totals
            )
            stack.append((start + left_count, end, node, 1, depth + 1, constant_count, right))
            stack.append((start, start + left_count, node, 0, depth + 1, constant_count, left))
        elif is_pure and not use_entropy:
            leaf_rows[node] = grades[node_rows[0]]
        else:
            leaf_rows[node] = len(outputs) // n_grades
            for total in totals:
                outputs.append(total if use_entropy else total / node_weight)
    nodes, output_table = slice(node_count), np.array(outputs).reshape(-1, n_grades)
    return split_columns[nodes], thresholds[nodes], children[nodes], leaf_rows[nodes], output_table
