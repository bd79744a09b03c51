"""Device services: connecting, capturing samples, calibrating and sorting."""
