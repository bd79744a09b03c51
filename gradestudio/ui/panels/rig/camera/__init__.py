"""The Camera and Inspect views."""
