"""Base classes, preprocessing, calibration and serialization shared by the classifiers."""
