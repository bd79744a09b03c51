"""The columns of a table that is exported from a lot's log."""

FORMAT_1_COLUMNS = (
    *("id", "grade", "gate", "outcome", "reason", "confidence", "asked_gate"),
    *("latency_ms", "seconds", "calibration", "known", "simulated"),
)
LOT_LOG_COLUMNS = (
    *FORMAT_1_COLUMNS,
    *("best_guess", "detail", "shadow_grade", "clock_time", "program", "program_version"),
    *("object", "lot", "grower", "variety", "operator", "shift"),
)
"""The columns that precede the channels."""
