"""Widget that selects and reads a table file, for pages that need no project."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gradestudio.core.i18n import tr, trn
from gradestudio.tables import Table, read_table
from gradestudio.tables.questions import get_question
from gradestudio.ui.core import formats
from gradestudio.ui.core.jobs import Job
from gradestudio.ui.widgets import dialogs
from gradestudio.ui.widgets.basics import CollapsibleSection, create_button, create_column, create_label, create_row
from gradestudio.ui.widgets.parent_page import find_parent_page
from gradestudio.ui.widgets.read_options import ReadOptionsForm
from gradestudio.ui.widgets.read_question import ReadQuestionWidget


class TableSourceWidget(QWidget):
    table_changed = Signal()
    """Emitted when `table` changes. It is None from the start of a read until the read succeeds."""

    def __init__(self) -> None:
        super().__init__()
        self.table: Table | None = None
        self._path: Path | None = None
        self.choose_button = create_button(tr("Choose a table…"), self.choose_file)
        self.name_label = create_label(tr("or drop one here"), "muted")
        self.notices_label = create_label(variant="muted", word_wrap=True)
        self.form = ReadOptionsForm()
        self.question_widget = ReadQuestionWidget()
        self.question_widget.answered.connect(lambda name, value: self.form.set_option(name, value))
        container = QWidget()
        self._form_layout = create_row(self.form, None, parent=container)
        self.options_section = CollapsibleSection(tr("Reading options"), container)
        create_column(
            create_row(self.choose_button, (self.name_label, 1)),
            self.notices_label,
            self.question_widget,
            self.options_section,
            parent=self,
        )
        self.notices_label.hide()
        self.options_section.hide()

    def choose_file(self) -> None:
        if path := dialogs.prompt_open_path(self, tr("Choose a table"), dialogs.get_table_file_types()):
            self.open_file(path)

    def open_file(self, path: Path) -> None:
        # Reset the options: overrides for one file do not apply to the next.
        old_form, self.form = self.form, ReadOptionsForm()
        self._form_layout.replaceWidget(old_form, self.form)
        old_form.deleteLater()
        self.form.options_changed.connect(self._read_table)
        self._path = path
        self.options_section.show()
        self._read_table()

    def watch_for_question(self, job: Job, job_name: str) -> None:
        """If `job` fails on ambiguous content, ask the question here instead of showing the page's error banner."""

        def show_question(error: object) -> None:
            if question := get_question(error):
                find_parent_page(self).banner.clear_message(job_name)
                self.question_widget.show_question(question)

        job.user_error_raised.connect(show_question)

    def _read_table(self) -> None:
        if path := self._path:
            self._set_table(None)
            task = partial(read_table, path, self.form.options)
            job = find_parent_page(self).start_job("read", task, self._set_table, tr("Opening {file}", file=path.name))
            self.watch_for_question(job, "read")

    def _set_table(self, table: Table | None) -> None:
        self.table = table
        self.question_widget.show_question(None)
        name = formats.elide_text(self._path.name if self._path else "", self, 200)
        if table:
            self.form.show_table(table)
            name = trn("{file}: {n} row", "{file}: {n} rows", table.row_count, file=name)
        self.name_label.setText(name)
        self.notices_label.setText(" ".join(table.notices) if table else "")
        self.notices_label.setVisible(bool(self.notices_label.text()))
        self.table_changed.emit()
