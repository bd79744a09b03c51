"""Feature selection on a project: running searches, storing them and summarizing features."""
