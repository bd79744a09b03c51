"""A widget with the picture, the grade and the votes of the current sample."""

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from gradestudio.core.i18n import tr
from gradestudio.services.samples.editing import edit_vote
from gradestudio.services.samples.sheet import SampleSheet
from gradestudio.services.samples.summaries import SampleDetails, build_sample_details
from gradestudio.services.training.exclusions import find_excluded_samples
from gradestudio.ui.core import formats
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.core.theme import compute_grade_colours
from gradestudio.ui.panels.samples.picture_evidence import SampleEvidence
from gradestudio.ui.panels.samples.ruling_prompt import prompt_for_ruling
from gradestudio.ui.panels.samples.table_model import format_cell
from gradestudio.ui.widgets.basics import create_column, create_label, create_row
from gradestudio.ui.widgets.table import FieldTable, TableField
from gradestudio.ui.widgets.thumbnail import ThumbnailWidget


class SampleDetailsWidget(QWidget):
    def __init__(self, panel: Panel) -> None:
        super().__init__()
        self._panel = panel
        self.picture = ThumbnailWidget(panel, tr("Picture"))
        self.title_label, self.grade_label = create_label(variant="heading"), create_label(variant="muted")
        self.votes_table = FieldTable(tr("Votes"))
        self.evidence = evidence = SampleEvidence(panel)
        labels = self.title_label, self.grade_label, None, evidence.caption_label, evidence.heat_map_box
        create_row(
            (self.picture, 2),
            (evidence.heat_map_view, 2),
            (create_column(*labels, spacing=2), 2),
            (self.votes_table, 4),
            (evidence.similar_pictures, 4),
            parent=self,
            spacing=14,
        )

    def show_row(self, sheet: SampleSheet, row_index: int | None) -> None:
        """Show row `row_index` of the sheet's snapshot, or clear the widget if it is None."""
        self.picture.setVisible(bool(sheet.snapshot.list_columns("picture")))
        self.votes_table.setVisible(len(sheet.snapshot.experts) > 1)
        self.evidence.show_row(sheet, row_index)
        if row_index is not None:
            self._panel.start_job("current", lambda context: build_sample_details(sheet, row_index), self._show_details)
            return
        self._panel.cancel_job("current")
        self.picture.show_picture("")
        self.title_label.clear()
        self.grade_label.clear()
        self.votes_table.set_fields([])

    def _show_details(self, details: SampleDetails) -> None:
        sheet, votes, attribute = details.sheet, details.votes, details.sheet.attribute
        self.picture.show_picture(details.picture_hash)
        self.title_label.setText(formats.elide_text(format_cell(sheet.columns[0], details.row), self, 180))
        grade_lines = (
            f"{column.title}: {formats.elide_text(format_cell(column, details.row), self, 120) or formats.DASH}"
            for column in sheet.columns[1:5]
            if column.kind in ("result", "reference") or (column.grade_names and column is sheet.columns[1])
        )
        exclusion_lines = [tr("Excluded from training")] if find_excluded_samples(sheet.snapshot)[details.row] else []
        self.grade_label.setText("\n".join([*grade_lines, *exclusion_lines]))
        if attribute is None:
            self.votes_table.set_fields([])
            return
        fill_colours = compute_grade_colours(len(attribute.grades), attribute.ordered)
        sample = int(sheet.snapshot.keys[details.row])

        def get_colour(index: int) -> QColor | None:
            value = votes.values[index]
            return fill_colours[int(value)] if votes.grade_names and value >= 0 else None

        def submit_vote(index: int, text: str) -> None:
            expert, trial = details.experts[index].key, details.trials[index]
            job = self._panel.apply_operation(edit_vote, attribute, sample, expert, trial, text)
            job.succeeded.connect(lambda ruling: prompt_for_ruling(self._panel, ruling))

        texts = [format_cell(votes, index) for index in range(len(details.experts))]
        expert_field = TableField(tr("Expert"), [expert.name for expert in details.experts])
        on_edit = None if attribute.is_derived else submit_vote
        vote_field = TableField(votes.name, texts, get_colour=get_colour, on_edit=on_edit)
        fields = [expert_field, TableField(tr("Trial"), details.trials), vote_field]
        if any(details.revisions):
            origins = [revision.description if revision else "" for revision in details.revisions]
            fields.append(TableField(tr("Origin"), origins, get_tooltip=origins.__getitem__))
        self.votes_table.set_fields(fields)
