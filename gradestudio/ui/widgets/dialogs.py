"""Modal dialogs. File dialogs open in the directory last used, and return None if cancelled."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import QSettings, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from gradestudio.core.files import PROJECT_SUFFIX, find_unused_path
from gradestudio.core.i18n import tr

type FileTypes = Mapping[str, Sequence[str]]
"""Maps the display name of a file type to its suffixes, including the dot."""


def get_table_file_types() -> FileTypes:
    from gradestudio.tables import TABLE_SUFFIXES  # deferred to keep start-up fast

    return {tr("Tables"): sorted(TABLE_SUFFIXES), tr("All files"): [""]}


def prompt_open_path(parent: QWidget, title: str, file_types: FileTypes) -> Path | None:
    dialog = _create_dialog(parent, title, file_types)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return _run_dialog(dialog)


def prompt_open_paths(parent: QWidget, title: str, file_types: FileTypes) -> list[Path]:
    dialog = _create_dialog(parent, title, file_types)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    first_path = _run_dialog(dialog)
    return [first_path, *map(Path, dialog.selectedFiles()[1:])] if first_path else []


def prompt_directory(parent: QWidget, title: str) -> Path | None:
    dialog = _create_dialog(parent, title, {})
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    return _run_dialog(dialog)


def prompt_save_path(parent: QWidget, title: str, file_types: FileTypes, default_name: str) -> Path | None:
    """Prompt for an output path, proposing `default_name`.

    The dialog appends the suffix itself, so that its overwrite confirmation checks the final path.
    """
    dialog = _create_dialog(parent, title, file_types)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    first_suffixes = (suffixes[0] for suffixes in file_types.values())
    suffix_by_filter = dict(zip(_build_name_filters(file_types), first_suffixes, strict=True))
    dialog.setDefaultSuffix(next(iter(suffix_by_filter.values())))
    dialog.filterSelected.connect(lambda name_filter: dialog.setDefaultSuffix(suffix_by_filter[name_filter]))
    dialog.selectFile(re.sub(r'[\\/:*?"<>|.]', "_", default_name))
    return _run_dialog(dialog)


def prompt_new_project_path(parent: QWidget, default_name: str) -> Path | None:
    path = prompt_save_path(parent, tr("New project"), {tr("GradeStudio project"): [PROJECT_SUFFIX]}, default_name)
    return path and find_unused_path(path)  # never overwrite a project


def confirm_close(parent: QWidget, warnings: Sequence[str]) -> bool:
    """Return whether the user agrees to stop the activities that `warnings` describe. The default is not to."""
    return confirm_action(parent, warnings, tr("Stop and close"), tr("Keep open"))


def confirm_action(parent: QWidget, warnings: Sequence[str], accept_text: str, reject_text: str) -> bool:
    """Display `warnings`, and return whether the user clicks `accept_text`. The default is `reject_text`."""
    message_box = QMessageBox(QMessageBox.Icon.Warning, "GradeStudio", "\n".join(warnings), parent=parent)
    message_box.setTextFormat(Qt.TextFormat.PlainText)
    accept_button = message_box.addButton(accept_text, QMessageBox.ButtonRole.DestructiveRole)
    message_box.setDefaultButton(message_box.addButton(reject_text, QMessageBox.ButtonRole.RejectRole))
    message_box.exec()
    message_box.deleteLater()
    return message_box.clickedButton() is accept_button


def _build_name_filters(file_types: FileTypes) -> list[str]:
    return [f"{name} (*{' *'.join(suffixes)})" for name, suffixes in file_types.items()]


def _create_dialog(parent: QWidget, title: str, file_types: FileTypes) -> QFileDialog:
    dialog = QFileDialog(parent, title, str(QSettings().value("folder", str(Path.home()))))
    dialog.setNameFilters(_build_name_filters(file_types))
    return dialog


def _run_dialog(dialog: QFileDialog) -> Path | None:
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    if path:
        QSettings().setValue("folder", str(path.parent))
    return path
