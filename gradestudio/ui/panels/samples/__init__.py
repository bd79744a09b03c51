"""The Samples tab: the sample table, a scatter plot and per-grade histograms."""
