"""The manual, installed with the program for F1."""
