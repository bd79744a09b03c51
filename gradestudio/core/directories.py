"""Location of per-user application data, such as backups and logs."""

import os
from pathlib import Path


def get_data_directory(name: str) -> Path:
    """Return subdirectory `name` of `GRADESTUDIO_HOME` or of the user's data directory.

    The directory is not created.
    """
    from platformdirs import user_data_dir

    data_root = os.environ.get("GRADESTUDIO_HOME") or user_data_dir("GradeStudio", appauthor=False)
    return Path(data_root, name)
