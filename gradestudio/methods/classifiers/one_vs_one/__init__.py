"""One-versus-one classification: a base learner per pair of grades, and aggregation rules."""
