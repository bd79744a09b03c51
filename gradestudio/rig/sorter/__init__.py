"""GradeStudio's sorter protocol: framing, host, simulator and the sorting loop."""
