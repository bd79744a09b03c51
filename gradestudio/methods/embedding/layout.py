"""The dimensions of the backbone's input and output."""

PATCH_SIDE = 14
GRID_SIDE = 16
INPUT_SIDE = PATCH_SIDE * GRID_SIDE
TOKEN_WIDTH = 384
EMBEDDING_SIZE = 2 * TOKEN_WIDTH
"""An embedding is the class token followed by the mean patch token."""
