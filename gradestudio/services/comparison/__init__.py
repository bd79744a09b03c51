"""Compares training configurations with each other and with the experts."""
