"""Score models: regression on the score or the rank of a grade, and on grade indicators."""
