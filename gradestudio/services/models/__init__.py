"""Trained models: their file format, and prediction on new tables."""
