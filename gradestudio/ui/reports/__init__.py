"""Rendering of reports as PDF or HTML, and the UI actions that export them."""
