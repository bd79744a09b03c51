"""Spectra: preprocessing, axis alignment and recognition."""
