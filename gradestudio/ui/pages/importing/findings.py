"""The summary and the list of messages in an import preview."""

from collections.abc import Iterable
from itertools import islice

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from gradestudio.core.i18n import tr, trn
from gradestudio.services.importing.preview import ImportPreview
from gradestudio.services.importing.score_scales import describe_score_scale
from gradestudio.tables import Table
from gradestudio.ui.core.theme import get_colours

_MAX_MESSAGES = 1000


def summarize_table_import(table: Table, preview: ImportPreview) -> str:
    summary = preview.summary
    if preview.read_question:
        return tr("{file} can be read in two ways. Answer the question under the table.", file=table.name)
    if summary is None:
        return tr("{file} cannot be imported as it stands.", file=table.name)
    if preview.is_noop:
        return tr("The project already holds all of this table.")
    sample_count, feature_count = summary.samples_added, summary.features_added
    vote_count, reference_count = summary.votes_added, summary.references_added
    count_texts = (
        sample_count and trn("{n} sample", "{n} samples", sample_count),
        feature_count and trn("{n} feature", "{n} features", feature_count),
        vote_count and trn("{n} vote", "{n} votes", vote_count),
        reference_count and trn("{n} reference grade", "{n} reference grades", reference_count),
    )
    additions = [str(text) for text in count_texts if text]
    sentences = [tr("{file} adds: {things}.", file=table.name, things=", ".join(additions))] if additions else []
    if matched_count := summary.samples_joined:
        sentences.append(
            trn("It joins {n} sample of the project.", "It joins {n} samples of the project.", matched_count)
        )
    return " ".join(sentences)


class FindingsListWidget(QListWidget):
    """Lists an import's errors, then its warnings, then its notices."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setWordWrap(True)
        self.setSpacing(2)
        self.setAccessibleName(name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setLayoutMode(QListWidget.LayoutMode.Batched)
        self.setBatchSize(20)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)

    @property
    def messages(self) -> list[str]:
        return [self.item(index).text() for index in range(self.count())]

    def show_preview(self, table: Table, preview: ImportPreview) -> None:
        findings, warnings = preview.findings, []
        if findings:
            warnings = [*findings.differences, *(column.reason for column in findings.excluded_columns)]
            warnings += findings.suspected_features.values()
        notices = findings.notices if findings else table.notices
        self.show_messages(
            preview.errors,
            map(str, warnings),
            [*notices, *map(describe_score_scale, preview.new_score_attributes)],
            tr("Every cell was read as it stands."),
        )

    def show_messages(
        self, errors: Iterable[str], warnings: Iterable[str], notices: Iterable[str], placeholder: str
    ) -> None:
        self.clear()
        self._add_messages(errors, get_colours().danger)
        self._add_messages(warnings, get_colours().caution)
        self._add_messages(notices, get_colours().text)
        if not self.count():
            self._add_messages([placeholder], get_colours().muted)

    def _add_messages(self, sentences: Iterable[str], colour: str) -> None:
        for sentence in islice(sentences, _MAX_MESSAGES):
            QListWidgetItem(sentence, self).setForeground(QColor(colour))
