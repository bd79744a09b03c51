"""The feedback loop of a sorting line: audits of lots, and challengers that are retrained on them."""
