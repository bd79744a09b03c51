"""Live booths: the HTTP server through which browsers grade a round into an open project."""
