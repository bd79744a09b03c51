"""Limits on the share of nonconforming samples in a bin: compliance checks and tuning.

A bin holds all samples that are sorted into one grade. A sample in it is nonconforming if its true grade counts against
one of the bin's limits.
"""
