"""Spectra in users' files: JCAMP-DX, SPC, instrument text exports, and tables with one spectrum a column."""
