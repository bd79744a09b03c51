"""The camera in capture, inspection and sorting."""
