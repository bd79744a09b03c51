"""GUI infrastructure: background jobs, the project session, base pages, theme and language."""
