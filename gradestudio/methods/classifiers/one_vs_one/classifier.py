"""One-versus-one: a binary classifier per pair of grades, combined by one of six rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import comb
from typing import Any

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.classifiers.core.predictor import Prediction
from gradestudio.methods.classifiers.core.preprocessing import SCALINGS, PreprocessingPredictor
from gradestudio.methods.classifiers.core.scorer import PreprocessedData, Scorer, compute_probabilities
from gradestudio.methods.classifiers.core.serialization import require_valid
from gradestudio.methods.classifiers.linear.layers import apply_sigmoid
from gradestudio.methods.classifiers.neighbours.search import NeighbourSamples, NeighbourTree
from gradestudio.methods.classifiers.one_vs_one import aggregation, base_learners
from gradestudio.methods.classifiers.one_vs_one.aggregation import PairwiseScoreMatrix
from gradestudio.methods.classifiers.one_vs_one.coupling import combine_pairwise_odds, raise_winner_scores
from gradestudio.methods.classifiers.registry.one_vs_one import AGGREGATION_RULES
from gradestudio.methods.dataset import TrainingSet, check_finite_features

_DRCW_NEIGHBOURS = 5
_MAX_BLOCK_PAIRS = 2**26  # Cancellation is checked between blocks.


@dataclass(frozen=True, eq=False)
class OneVsOnePredictor(PreprocessingPredictor):
    """`rule` selects the grade. Rule scores are not probabilities, so those come from coupling."""

    kind = "one-versus-one"

    pairs: Scorer
    """Outputs the log-odds for each pair of the grades that had training samples."""
    neighbours: NeighbourSamples
    rule: str

    @property
    def block_rows(self) -> int:
        search_rows = max(16, _MAX_BLOCK_PAIRS // len(self.neighbours.grades))
        matrix_rows = max(1, 2**19 // len(self._trained_grades) ** 2)
        return min(super().block_rows, self.pairs.block_rows, search_rows, matrix_rows)

    def predict_block(self, x: Floats, context: TaskContext) -> Floats:
        return self._predict_block_by_rules(x, [self.rule])[0]

    def predict_by_rules(self, x: Floats, rules: Sequence[str], context: TaskContext = DEFAULT_CONTEXT) -> list[Floats]:
        x, block_rows = self._validate_input(x), self.block_rows
        check_finite_features(x)
        results = np.empty((len(rules), len(x), self.n_grades))
        for start in range(0, len(x), block_rows):
            context.report_progress(start / len(x))
            results[:, start : start + block_rows] = self._predict_block_by_rules(x[start : start + block_rows], rules)
        return list(results)

    def compute_score_matrix(self, sample: Floats) -> PairwiseScoreMatrix:
        columns = self.preprocessor.transform_clipped(self._validate_input(sample[None]))
        matrix = self._build_matrices(self.pairs.compute_scores(columns))
        confidences = np.full((self.n_grades, self.n_grades), np.nan)
        confidences[np.ix_(self._trained_grades, self._trained_grades)] = matrix[0]
        np.fill_diagonal(confidences, np.nan)
        scores = {rule: self._compute_rule_scores(rule, matrix, columns) for rule in AGGREGATION_RULES}
        return PairwiseScoreMatrix(
            confidences,
            {rule: rule_scores[0] for rule, rule_scores in scores.items()},
            {rule: int(self._decide_winners(rule_scores).grades[0]) for rule, rule_scores in scores.items()},
            self.rule,
        )

    def validate(self) -> None:
        super().validate()
        require_valid("rule", isinstance(self.rule, str) and self.rule in AGGREGATION_RULES)
        require_valid("grade_counts", len(self._trained_grades) > 1)
        require_valid("pairs", isinstance(self.pairs, Scorer))
        require_valid("neighbours", isinstance(self.neighbours, NeighbourSamples))
        self.pairs.require_dimensions(self.preprocessor.n_columns, comb(len(self._trained_grades), 2))
        self.neighbours.require_compatible(self.preprocessor, self.grade_counts)

    def _predict_block_by_rules(self, x: Floats, rules: Sequence[str]) -> list[Floats]:
        columns = self.preprocessor.transform_clipped(x)
        log_odds = self.pairs.compute_scores(columns)
        matrices, scores = self._build_matrices(log_odds), combine_pairwise_odds(log_odds, len(self._trained_grades))
        results = []
        for rule in rules:
            winners = self._decide_winners(self._compute_rule_scores(rule, matrices, columns)).grades
            adjusted_scores = raise_winner_scores(scores.copy(), self._trained_indices[winners])
            results.append(compute_probabilities(adjusted_scores, 1.0, self.grade_counts))
        return results

    def _build_matrices(self, log_odds: Floats) -> Floats:
        first, second = self._pair_indices
        matrices = np.zeros((len(log_odds), len(self._trained_grades), len(self._trained_grades)))
        matrices[:, first, second] = confidences = apply_sigmoid(log_odds)
        matrices[:, second, first] = 1 - confidences
        return matrices

    def _compute_rule_scores(self, rule: str, matrices: Floats, columns: Floats) -> Floats:
        """Return the scores of `rule`, shape (samples, all grades), with NaN for excluded grades."""
        if rule == "vote":
            trained_scores = aggregation.aggregate_votes(matrices)
        elif rule == "wv":
            trained_scores = aggregation.aggregate_weighted_votes(matrices)
        elif rule == "lvpc":
            trained_scores = aggregation.aggregate_valued_preferences(matrices, self.grade_counts[self._trained_grades])
        elif rule == "nd":
            trained_scores = aggregation.aggregate_non_dominance(matrices)
        elif rule == "dcs":
            rows = self._search_tree.find_nearest(columns, 6 * len(self._trained_grades)).rows
            grades = self._trained_indices[self.neighbours.grades[rows]]
            is_nearby = aggregation.find_nearby_grades(grades, len(self._trained_grades))
            trained_scores = aggregation.aggregate_nearby_votes(matrices, is_nearby)
        else:
            neighbours_by_grade = (tree.find_nearest(columns, _DRCW_NEIGHBOURS) for tree in self._search_trees_by_grade)
            distances = [np.sqrt(neighbours.distances).mean(axis=1) for neighbours in neighbours_by_grade]
            trained_scores = aggregation.aggregate_by_distance(matrices, np.column_stack(distances))
        scores = np.full((len(matrices), self.n_grades), np.nan)
        scores[:, self._trained_grades] = trained_scores
        return scores

    def _decide_winners(self, scores: Floats) -> Prediction:
        return self.decide_grades(np.where(np.isnan(scores), -1, scores))

    @cached_property
    def _trained_grades(self) -> Ints:
        return np.flatnonzero(self.grade_counts)

    @cached_property
    def _trained_indices(self) -> Ints:
        """The index of each grade among the trained grades."""
        return np.cumsum(self.grade_counts > 0) - 1

    @cached_property
    def _pair_indices(self) -> tuple[Ints, ...]:
        return np.triu_indices(len(self._trained_grades), 1)

    @cached_property
    def _search_tree(self) -> NeighbourTree:
        return NeighbourTree(self.neighbours.columns)

    @cached_property
    def _search_trees_by_grade(self) -> list[NeighbourTree]:
        columns, grades = self.neighbours.columns, self.neighbours.grades
        return [NeighbourTree(columns[grades == grade]) for grade in self._trained_grades]


def fit_predictor(
    data: TrainingSet, seed: int, context: TaskContext, rule: str, base: str, scaling: str, **settings: Any
) -> OneVsOnePredictor:
    prepared = PreprocessedData.from_data(data, SCALINGS[scaling], context)
    pairs = base_learners.fit_pairwise_scorer(prepared.data, context, seed, base, **settings)
    neighbours = NeighbourSamples.from_data(data, prepared.preprocessor)
    return OneVsOnePredictor(data.n_features, data.grade_counts, prepared.preprocessor, pairs, neighbours, rule)
