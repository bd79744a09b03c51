"""The tabs of an open project, one package per tab."""
