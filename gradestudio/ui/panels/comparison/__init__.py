"""The Compare tab: configures and runs a model comparison, and shows its results."""
