"""Picture embeddings: inference with the DINOv2 backbone, and methods on the resulting vectors."""
