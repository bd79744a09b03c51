"""Linear classifiers and the dense layers that store them."""
