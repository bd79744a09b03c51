"""Launches GradeStudio from a checkout, and builds its installers."""
