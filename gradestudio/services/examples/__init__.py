"""The built-in example projects and their generated pictures."""
