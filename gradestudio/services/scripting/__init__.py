"""Requests that identify things by name, as the commands and the Python API make them."""
