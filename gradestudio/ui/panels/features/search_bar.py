"""The toolbar that configures a feature search: method, classifier and options."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QCheckBox, QFrame, QSpinBox, QWidget

from gradestudio.core.i18n import tr
from gradestudio.methods.selection.spec import MAX_SIZE_COUNT, METHOD_TITLES, SearchMethod
from gradestudio.project import Attribute, Snapshot
from gradestudio.project.records.training import LabelSource, SelectionConfig, TrainingConfig
from gradestudio.services.selection.feature_summary import FeatureSummary
from gradestudio.services.selection.search import get_feature_costs
from gradestudio.ui.core import formats
from gradestudio.ui.widgets.basics import create_button, create_column, create_combo_box, create_label, create_row
from gradestudio.ui.widgets.classifier_selector import ClassifierSelector
from gradestudio.ui.widgets.classifier_settings import ClassifierSettingsForm

# As fast as nearest centroid, but it accounts for rare grades and correlated features.
_DEFAULT_MODEL = "lda"
BY_COST_KEY, _ALL_METHODS_KEY = "cost", "all"
# The slowest method is last, so that cancelling or rejecting it loses no other result.
_ALL_METHODS: tuple[SearchMethod, ...] = ("ranking", "exact", "random", "forward", "backward")


def _get_method_descriptions() -> dict[str, str]:
    """Return the tooltip of each entry of the method list by key, in display order."""
    return {
        "forward": tr("Adds the feature that helps the classifier most, again and again."),
        "backward": tr("Starts with all features and removes the one that is missed least."),
        BY_COST_KEY: tr("Adds the feature that gains most accuracy for its cost."),
        "ranking": tr("Takes the features that separate the grades best, each on its own."),
        "exact": tr("Finds the subset of each size with the largest separation Φ."),
        "random": tr("Draws subsets at random, and learns which features give a large separation Φ."),
        _ALL_METHODS_KEY: tr("Runs each method in turn, and overlays them."),
    }


class SearchOptionsBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._summary: FeatureSummary | None = None
        self._is_restored = False
        titles = {BY_COST_KEY: tr("Forward, by cost"), _ALL_METHODS_KEY: tr("All five methods")}
        titles |= {method: get_title() for method, get_title in METHOD_TITLES.items()}
        descriptions = _get_method_descriptions()
        self.method_box = create_combo_box(tr("Method"), [(titles[key], key) for key in descriptions])
        for index, description in enumerate(descriptions.values()):
            self.method_box.setItemData(index, formats.escape_html(description), Qt.ItemDataRole.ToolTipRole)
        self.classifier = ClassifierSelector(_DEFAULT_MODEL)
        self.classifier.model_combo.setToolTip(tr("The classifier that judges the subsets"))
        self.max_size_box = QSpinBox(maximum=MAX_SIZE_COUNT)
        self.max_size_box.setSpecialValueText(tr("Automatic"))
        self.max_size_box.setAccessibleName(tr("Largest subset"))
        self.floating_checkbox = QCheckBox(tr("Forward and backward search may take steps back"))
        self.floating_checkbox.setChecked(True)
        self.reference_checkbox = QCheckBox(tr("Learn the reference"))
        self.settings = ClassifierSettingsForm(_DEFAULT_MODEL)
        self.options_popup = QFrame(self, Qt.WindowType.Popup)
        self.options_popup.setProperty("look", "card")
        create_column(
            create_row(create_label(self.max_size_box.accessibleName()), self.max_size_box, None),
            self.floating_checkbox,
            self.reference_checkbox,
            self.settings,
            parent=self.options_popup,
        ).setContentsMargins(14, 12, 14, 12)
        self.options_popup.setMinimumWidth(420)
        self.options_button = create_button(tr("Options…"), self._open_options, "quiet")
        create_row(
            create_label(tr("Method"), "muted"),
            self.method_box,
            create_label(tr("Judged by"), "muted"),
            self.classifier.model_combo,
            self.classifier.rule_combo,
            self.options_button,
            parent=self,
        )
        self.classifier.model_combo.currentIndexChanged.connect(self._reset_settings)
        self.settings.reset_button.clicked.connect(self._reset_settings)

    def show_project(self, snapshot: Snapshot, attribute: Attribute) -> None:
        has_reference_and_votes = bool(snapshot.find_reference_column(attribute) and len(snapshot.vote_log))
        self.reference_checkbox.setVisible(has_reference_and_votes)
        if not has_reference_and_votes:
            self.reference_checkbox.setChecked(False)

    def show_summary(self, summary: FeatureSummary) -> None:
        """Apply the defaults for `summary`, unless the user has changed or restored the settings."""
        previous_defaults = self._get_default_settings()
        self._summary = summary
        if not self._is_restored and self.settings.settings == previous_defaults:
            weighted = self.settings.weighted
            self.settings.show_model(self.classifier.model_name, self._get_default_settings(), weighted)

    def restore_config(self, config: TrainingConfig) -> None:
        self._is_restored = True
        selection_config = config.selection_config or SelectionConfig()
        key = selection_config.method if selection_config.costs is None else BY_COST_KEY
        self.method_box.setCurrentIndex(self.method_box.findData(key))
        self.classifier.select_model(config.model)
        self.settings.show_model(config.model, config.settings, config.weighted)
        self.max_size_box.setValue(selection_config.max_size or 0)
        self.floating_checkbox.setChecked(selection_config.floating)
        self.reference_checkbox.setChecked(config.label_source == "reference")

    def build_base_config(self, attribute: Attribute) -> TrainingConfig:
        """Return a config with the attribute and the target labels, but no search options."""
        label_source: LabelSource | None = "reference" if self.reference_checkbox.isChecked() else None
        return TrainingConfig(attribute=attribute.key, model=_DEFAULT_MODEL, label_source=label_source)

    def build_search_configs(
        self, snapshot: Snapshot, attribute: Attribute, forced: tuple[int, ...], banned: tuple[int, ...]
    ) -> list[TrainingConfig]:
        """Return one config for each search method that the current choice stands for."""
        key = self.method_box.currentData()
        methods = {_ALL_METHODS_KEY: _ALL_METHODS, BY_COST_KEY: ("forward",)}.get(key, (key,))
        return [
            TrainingConfig(
                attribute=attribute.key,
                label_source=self.build_base_config(attribute).label_source,
                model=self.classifier.model_name,
                settings=self.settings.settings,
                weighted=self.settings.weighted,
                selection_config=SelectionConfig(
                    method=method,
                    forced=forced,
                    banned=banned,
                    max_size=self.max_size_box.value() or None,
                    floating=self.floating_checkbox.isChecked(),
                    costs=get_feature_costs(snapshot) if key == BY_COST_KEY else None,
                ),
            )
            for method in methods
        ]

    def _reset_settings(self) -> None:
        self.settings.show_model(self.classifier.model_name, self._get_default_settings())

    def _get_default_settings(self) -> dict[str, object]:
        return self._summary.get_default_settings(self.classifier.model_name) if self._summary else {}

    def _open_options(self) -> None:
        popup_offset = QPoint(0, self.options_button.height() + 4)
        self.options_popup.adjustSize()
        self.options_popup.move(self.options_button.mapToGlobal(popup_offset))
        self.options_popup.show()
        self.max_size_box.setFocus()
