"""The graphical user interface. No other package imports Qt."""
