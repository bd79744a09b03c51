"""Distance-based classifiers, nearest-neighbour search and novelty detection."""
