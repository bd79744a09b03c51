"""Sample pictures: decoding, matching to samples, import and feature extraction."""
