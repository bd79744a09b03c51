"""The page that previews how a directory's pictures match the samples, and imports them."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QWidget

from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr, trn
from gradestudio.core.tasks import TaskCancelledError, TaskContext
from gradestudio.project import Project
from gradestudio.project.records.pictures import get_picture_settings, has_picture
from gradestudio.services.pictures.backbone import is_backbone_installed, is_runtime_installed
from gradestudio.services.pictures.directory import PictureDirectory
from gradestudio.services.pictures.importing import (
    MAX_SIDE_CHOICES,
    PictureImportOptions,
    format_picture_errors,
    import_pictures,
)
from gradestudio.services.pictures.loading import TrayPhoto
from gradestudio.services.pictures.preview import (
    OpenedDirectory,
    PictureImportPreview,
    open_picture_directory,
    preview_pictures,
    preview_tray,
)
from gradestudio.services.pictures.stored_embeddings import embed_stored_pictures, format_embedding_failure
from gradestudio.services.pictures.text import format_cut_notice, list_import_results, summarize_picture_plan
from gradestudio.services.training.embeddings import find_embedding_block
from gradestudio.ui.core import formats
from gradestudio.ui.core.jobs import JobRunner
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.pages.importing.base_page import BaseImportPage
from gradestudio.ui.pages.importing.findings import FindingsListWidget
from gradestudio.ui.pages.importing.label_table import LabelTableWidget
from gradestudio.ui.widgets.backbone_prompt import run_with_backbone
from gradestudio.ui.widgets.basics import (
    CollapsibleSection,
    create_card,
    create_column,
    create_combo_box,
    create_label,
    create_row,
)
from gradestudio.ui.widgets.table import FieldTable, TableField
from gradestudio.ui.widgets.tray_overlay import TrayOverlayWidget


class PictureImportPage(BaseImportPage):
    manual_page = "pictures"

    def __init__(self, jobs: JobRunner, source: Path, session: ProjectSession | None) -> None:
        super().__init__(jobs, source, session)
        self._directory: PictureDirectory | None = None
        self._label_notices: list[str] = []
        self._preview: PictureImportPreview | None = None
        self.files_table = FieldTable(tr("Pictures"))
        self.measure_checkbox = QCheckBox(tr("Measure colour, size, shape and texture"))
        self.embed_checkbox = QCheckBox(tr("Add the pretrained embedding"))
        self.embed_checkbox.setToolTip(tr("It usually grades better, and takes 0.1 to 0.2 s a picture."))
        self.embed_checkbox.setChecked(is_runtime_installed() and is_backbone_installed())
        self.grades_checkbox = QCheckBox(tr("The subfolders' names are grades"))
        self.add_samples_checkbox = QCheckBox(tr("Unmatched files become new samples"))
        self.replace_checkbox = QCheckBox(tr("Replace stored pictures and grades"))
        side_options = [(tr("{count} pixels", count=formats.format_count(side)), side) for side in MAX_SIDE_CHOICES]
        self.max_side_combo = create_combo_box(tr("Longer side, at most"), side_options)
        self.findings_list = FindingsListWidget(tr("Remarks on the pictures"))
        self.labels_widget = LabelTableWidget()
        self.split_checkbox = QCheckBox(tr("Trays: one sample for each object"))
        self.tray_overlay, self.tray_label = TrayOverlayWidget(), create_label(variant="muted", word_wrap=True)
        self._tray_card = create_card(self.tray_label, (self.tray_overlay, 1))
        self._tray_card.hide()
        self.measure_checkbox.setChecked(True)
        size_widget, main_widget = QWidget(), QWidget()
        size_label = create_label(self.max_side_combo.accessibleName(), "muted")
        create_row(size_label, self.max_side_combo, None, parent=size_widget)
        size_section = CollapsibleSection(tr("Size of the stored copies"), size_widget)
        checkboxes = self.grades_checkbox, self.add_samples_checkbox, self.replace_checkbox
        feature_checkboxes = self.measure_checkbox, self.embed_checkbox
        create_column((self._tray_card, 3), (create_card(self.files_table), 1), parent=main_widget, spacing=10)
        self._build_layout(
            main_widget,
            create_card(*feature_checkboxes, self.split_checkbox, self.labels_widget, *checkboxes, size_section),
            self._order_card,
            (create_card(create_label(tr("Remarks"), "heading"), (self.findings_list, 1)), 1),
        )
        for checkbox in checkboxes:
            checkbox.hide()
            checkbox.clicked.connect(self._request_preview)
        self.grades_checkbox.toggled.connect(self.labels_widget.setDisabled)
        self.labels_widget.labels_changed.connect(self._request_preview)
        self.split_checkbox.clicked.connect(self._request_preview)
        self.split_checkbox.toggled.connect(self._request_tray_preview)
        self.files_table.selectionModel().currentRowChanged.connect(self._request_tray_preview)
        self.order_widget.order_changed.connect(self._request_preview)
        self.target_combo.activated.connect(self._request_preview)
        self.summary_label.setText(tr("Reading {file}…", file=source.name))
        task = partial(open_picture_directory, source, session.snapshot if session else None)
        job = self.start_job("read", task, self._on_directory_opened, tr("Reading {file}", file=source.name))
        job.cancelled.connect(self.dismissed)
        job.failed.connect(self.summary_label.clear)
        self._update_controls()

    @property
    def _options(self) -> PictureImportOptions:
        attribute = self._session.attribute if self._session and self._target_snapshot else None
        return PictureImportOptions(
            add_samples=self.add_samples_checkbox.isChecked(),
            replace=self.replace_checkbox.isChecked(),
            import_grades=self.grades_checkbox.isChecked(),
            labels=self.labels_widget.labels,
            split_objects=self.split_checkbox.isChecked(),
            order=self.order_widget.order,
            attribute=attribute.name if attribute and not attribute.is_derived else None,
            extract_features=self.measure_checkbox.isChecked(),
            max_side=self.max_side_combo.currentData(),
            skip_invalid=True,
        )

    def _on_directory_opened(self, opened: OpenedDirectory) -> None:
        self._directory, self._label_notices = opened.directory, opened.label_notices
        self.target_combo.setCurrentIndex(int(opened.matches_project))
        self.grades_checkbox.setVisible(bool(self._directory.subdirectories))
        self.labels_widget.offer_table(opened.labels)
        if snapshot := self._target_snapshot:
            self.split_checkbox.setChecked(get_picture_settings(snapshot).processing.splits_objects)
            if has_picture(snapshot).any():
                self.embed_checkbox.setChecked(is_runtime_installed() and bool(find_embedding_block(snapshot)))
            # Where every sample came from a picture, a new picture is a new sample and not a misspelt id.
            self.add_samples_checkbox.setChecked(bool(has_picture(snapshot).all()))
        self._request_preview()

    def _request_tray_preview(self) -> None:
        """Show the objects in the selected photo, or else in the first."""
        files = [file for file in self._directory.files if not file.error] if self._directory else []
        is_shown = self.split_checkbox.isChecked() and bool(files)
        self._tray_card.setVisible(is_shown)
        if not is_shown:
            self.cancel_job("tray")
            return
        name = self.files_table.currentIndex().siblingAtColumn(0).data()
        file = next((file for file in files if file.name == name), files[0])

        def show_tray(tray: TrayPhoto) -> None:
            count, cut_count = len(tray.outlines), len(tray.cut_outlines)
            text = trn("{file} shows {n} object.", "{file} shows {n} objects.", count, file=file.name)
            self.tray_label.setText(f"{text} {format_cut_notice(cut_count)}" if cut_count else text)
            self.tray_overlay.show_picture(tray.rgb)
            self.tray_overlay.show_objects(tray.outlines, tray.cut_outlines)

        task = partial(preview_tray, file)
        self.start_job("tray", lambda context: context.run_task(task), show_tray, tr("Finding the objects"))

    def _request_preview(self) -> None:
        self._preview = None
        if self._directory:
            task = partial(preview_pictures, self._directory, self._target_snapshot, self._options)
            self.start_job("plan", task, self._show_preview, tr("Matching the samples"))
        self._update_controls()

    def _show_preview(self, preview: PictureImportPreview) -> None:
        self._preview, plan, grade_preview = preview, preview.plan, preview.grade_preview
        self.summary_label.setText(summarize_picture_plan(plan))
        titles = tr("File"), tr("Sample"), tr("Outcome"), tr("Grade")
        self.files_table.set_fields([TableField(*pair) for pair in zip(titles, preview.cells, strict=False)])
        differences = grade_preview.findings.differences if grade_preview and grade_preview.findings else []
        self.findings_list.show_messages(
            [*preview.errors, *plan.errors],
            map(str, differences),
            [*self._label_notices, *preview.notices],
            tr("Every file has its sample."),
        )
        self._show_order_prompt(grade_preview.order_prompt if grade_preview else None)
        has_samples = bool(self._target_snapshot and self._target_snapshot.sample_count)
        can_add = has_samples and not plan.options.split_objects
        self.add_samples_checkbox.setVisible(can_add and bool(plan.unmatched_names or plan.added_count))
        self.replace_checkbox.setVisible(bool(plan.occupied_count or differences))
        self.measure_checkbox.setEnabled(not preview.has_picture_features)
        self.measure_checkbox.setChecked(self.measure_checkbox.isChecked() or preview.has_picture_features)
        self._update_controls()

    def _update_controls(self) -> None:
        preview, required_action, hint = self._preview, "", ""
        grade_preview = preview.grade_preview if preview else None
        if grade_preview and grade_preview.order_prompt and self.order_widget.order is None:
            required_action = tr("Say which grade is best.")
        elif grade_preview and grade_preview.summary and grade_preview.summary.values_replaced:
            required_action = "" if self.replace_checkbox.isChecked() else tr("Agree to replace the stored values.")
        if preview and (error_count := len(preview.plan.errors)):
            hint = trn("{n} refused file stays out.", "{n} refused files stay out.", error_count)
        self._update_action_bar(bool(preview and preview.can_import and not required_action), required_action or hint)

    def _start_import(self) -> None:
        if self.embed_checkbox.isChecked():
            run_with_backbone(self, self._write_import)
        else:
            self._write_import()

    def _write_import(self) -> None:
        if not (self._directory and self._preview):  # The options changed during the download.
            return
        should_embed = self.embed_checkbox.isChecked()
        directory, options, grade_preview = self._directory, self._options, self._preview.grade_preview
        options = options if grade_preview and grade_preview.order_prompt else replace(options, order=None)

        def write_import(project: Project, context: TaskContext) -> str:
            plan = import_pictures(project, directory, options, context)
            messages = list(list_import_results(plan)) if plan.errors or plan.pending_count else []
            messages += [format_picture_errors(plan.errors)] if plan.errors else []
            if should_embed and not plan.pending_count:
                try:
                    embed_stored_pictures(project, context)
                except (UserError, TaskCancelledError) as error:  # Raising would discard a new project.
                    messages.append(format_embedding_failure(error))
            elif should_embed and not find_embedding_block(project.snapshot):
                messages.append(tr("No picture is embedded yet: tick “Add the pretrained embedding” again."))
            return " ".join(messages)

        self._start_write_job(directory.name, write_import)
