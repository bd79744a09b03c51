"""Descriptive sensory analysis and assessor performance (ISO 11132), on arrays of scores."""
