"""ε-voting classifiers: a training sample votes on each feature that is within ε of its value."""
