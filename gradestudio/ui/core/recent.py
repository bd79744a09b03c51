"""The list of recent projects, and the default location of new ones."""

from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths

_MAX_RECENT_PROJECTS = 8


def list_recent_projects() -> list[Path]:
    stored_paths = QSettings().value("recent", [], list)
    paths = map(Path, stored_paths if isinstance(stored_paths, list) else [])
    return [path for path in paths if path.is_file()]


def add_recent_project(path: Path) -> None:
    paths = dict.fromkeys([path.absolute(), *list_recent_projects()])
    QSettings().setValue("recent", [str(recent_path) for recent_path in paths][:_MAX_RECENT_PROJECTS])


def get_documents_directory() -> Path:
    """Return the directory for new projects that have no source table to be saved next to."""
    documents_path = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return Path(documents_path) / "GradeStudio"
