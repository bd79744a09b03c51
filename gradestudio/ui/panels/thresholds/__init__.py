"""The Thresholds tab: manual ε tuning, two-stage cleaning and per-sample explanations."""
