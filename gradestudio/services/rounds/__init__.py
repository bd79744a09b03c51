"""Blind grading: experts' grading sessions, round planning, and station files."""
