"""Exceptions whose messages are displayed to the user."""


class UserError(Exception):
    """An error that the user can fix. Its message is one translated line, shown verbatim."""

    command_hint = ""
    """A sentence that a command appends to the message, to name the option that resolves the error."""


class TableError(UserError):
    """A table cannot be read, or lacks the requested content."""


class ProjectError(UserError):
    """A project file cannot be opened or changed."""


class ModelError(UserError):
    """A model file cannot be read."""


class DataError(UserError, ValueError):
    """The data or settings are invalid for a method; scikit-learn expects a `ValueError`."""


class WorkerError(UserError):
    """A worker process terminated unexpectedly."""
