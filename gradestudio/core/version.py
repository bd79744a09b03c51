"""The application version, importable from any layer."""

VERSION = "0.1.0"
