"""Recognition of the columns that identify a sample, its lot or its date instead of measuring it."""
