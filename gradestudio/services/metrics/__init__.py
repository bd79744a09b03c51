"""Confusion matrices of runs and of external systems: parsing, scoring, summaries and text."""
