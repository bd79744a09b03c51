"""Chemometric diagnostics of a run, as plain data for the window, the commands and reports."""
