"""The Matrix tab: a run's confusion matrix, its limits and its one-vs-one scores."""
