"""The operations that modify a project. Each runs in one transaction."""
