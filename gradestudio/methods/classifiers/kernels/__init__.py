"""Kernel classifiers: support vector machines and potential functions."""
