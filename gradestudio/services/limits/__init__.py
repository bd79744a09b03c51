"""Tunes a model to the sorting requirements: limits on nonconforming samples in each bin."""
