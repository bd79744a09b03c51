"""Image analysis: segmentation of objects, and their colour, shape and texture."""
