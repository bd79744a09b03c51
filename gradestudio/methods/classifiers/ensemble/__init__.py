"""The `auto` classifier, which selects and blends other classifiers."""
