"""Smoke tests that install the built artifacts outside the checkout and run the main workflow."""
