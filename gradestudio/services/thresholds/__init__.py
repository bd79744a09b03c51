"""Interactive tuning of ε-voting: the stored settings and the metrics computed from them."""
