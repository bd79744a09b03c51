"""Data protection: backups, the change history and reports of unhandled exceptions."""
