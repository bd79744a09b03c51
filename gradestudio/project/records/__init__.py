"""The record types that a project stores as JSON."""
