"""The classifiers, their registry and their serialized forms."""
