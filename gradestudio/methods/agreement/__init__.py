"""Agreement statistics: between experts, within an expert, and against the reference."""
