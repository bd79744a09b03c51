"""A confusion matrix with its metrics, for the Matrix tab and the external scoring page."""
