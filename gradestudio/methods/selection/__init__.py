"""Feature selection: subset searches and their nested cross-validation."""
