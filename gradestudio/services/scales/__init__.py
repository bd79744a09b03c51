"""Statistics and edits for the scale editor."""
