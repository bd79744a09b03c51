"""Base class of the views in the Matrix tab."""

from abc import abstractmethod

from PySide6.QtWidgets import QWidget

from gradestudio.project.records.training import TrainingRun
from gradestudio.services.training.evaluation import Evaluation
from gradestudio.ui.core.session import ProjectSession


class RunView(QWidget):
    manual_page = "matrix"

    def __init__(self, session: ProjectSession) -> None:
        super().__init__()
        self.session = session

    @abstractmethod
    def show_run(self, run: TrainingRun, evaluation: Evaluation) -> None:
        """Display `run`; called whenever the run or the project changes while this view is active."""
