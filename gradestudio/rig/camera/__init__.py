"""Cameras and their stand-ins, as sources of frames."""
