"""The command-line interface. Commands print their results as CSV."""
