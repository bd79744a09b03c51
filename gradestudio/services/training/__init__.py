"""Training and validation of classifiers on a project's data, and the stored runs."""
