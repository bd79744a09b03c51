"""Consensus rules, and the sample labels that they produce."""
