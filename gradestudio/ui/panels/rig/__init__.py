"""The Rig tab."""
