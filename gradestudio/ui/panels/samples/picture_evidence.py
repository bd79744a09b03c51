"""The heat map and the most similar graded pictures of the current sample."""

from functools import partial

import numpy as np
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QCheckBox

from gradestudio.core.i18n import tr
from gradestudio.services.pictures.heat_map import HeatMap, compute_sample_heat_map
from gradestudio.services.pictures.similar import find_similar_to_sample
from gradestudio.services.samples.sheet import SampleSheet
from gradestudio.services.samples.summaries import get_picture_hash
from gradestudio.services.training.embeddings import find_embedding_block
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.widgets.backbone_prompt import run_with_backbone
from gradestudio.ui.widgets.basics import create_label
from gradestudio.ui.widgets.image_view import ImageView, convert_to_qimage
from gradestudio.ui.widgets.similar_pictures import SIMILAR_COUNT, SimilarPicturesWidget


class SampleEvidence:
    """Owns the widgets, which the caller lays out. They are hidden unless the project has an embedding."""

    def __init__(self, panel: Panel) -> None:
        self._panel = panel
        self._sheet: SampleSheet | None = None
        self._row: int | None = None
        self.heat_map_view = ImageView(tr("Heat map"))
        self.heat_map_box = QCheckBox(tr("Heat map"))
        self.heat_map_box.setToolTip(tr("The regions behind the grade that the newest model gives this picture."))
        self.caption_label = create_label(variant="small", word_wrap=True)
        self.similar_pictures = SimilarPicturesWidget(panel)
        for widget in self.heat_map_view, self.heat_map_box, self.caption_label, self.similar_pictures:
            widget.hide()
        self.heat_map_box.clicked.connect(self._toggle_heat_map)
        self.similar_pictures.sample_activated.connect(lambda key: panel.session.select_samples(np.array([key])))

    def show_row(self, sheet: SampleSheet, row: int | None) -> None:
        if (sheet is self._sheet) and row == self._row:
            return
        snapshot, attribute = sheet.snapshot, sheet.attribute
        is_available = attribute is not None and find_embedding_block(snapshot) is not None
        self._sheet, self._row = sheet, row if is_available else None
        self.heat_map_box.setVisible(is_available)
        self.similar_pictures.setVisible(is_available)
        if self._row is None or row is None or attribute is None:
            self.similar_pictures.clear_pictures()
        else:
            self.similar_pictures.show_search(
                self._panel.session.project,
                attribute,
                lambda context: find_similar_to_sample(snapshot, attribute, row, SIMILAR_COUNT),
            )
        self._update_heat_map()

    def _toggle_heat_map(self, is_checked: bool) -> None:
        if is_checked:
            run_with_backbone(self._panel, self._update_heat_map)
        else:
            self._update_heat_map()

    def _update_heat_map(self) -> None:
        sheet, row = self._sheet, self._row
        is_shown = self.heat_map_box.isChecked() and row is not None
        self.heat_map_view.setVisible(is_shown)
        self.caption_label.setVisible(is_shown)
        self.heat_map_view.set_image(QImage())
        self.caption_label.clear()
        if is_shown and sheet and sheet.attribute and row is not None and get_picture_hash(sheet.snapshot, row):
            task = partial(compute_sample_heat_map, self._panel.session.project, sheet.snapshot, sheet.attribute, row)
            self._panel.start_job("heat map", task, self._show_heat_map, tr("Heat map"))
        else:
            self._panel.cancel_job("heat map")

    def _show_heat_map(self, heat_map: HeatMap) -> None:
        self.heat_map_view.set_image(convert_to_qimage(heat_map.image))
        self.caption_label.setText(heat_map.caption)
