"""Utilities for all layers: errors, translation, task progress and atomic file writes."""
