"""The project file: read it through a `Snapshot`, write it through a `Change`."""

from gradestudio.project.change import Change
from gradestudio.project.project import Project
from gradestudio.project.records.core import Attribute, Column, Expert, Grade, Record
from gradestudio.project.snapshot import Snapshot

__all__ = ["Attribute", "Change", "Column", "Expert", "Grade", "Project", "Record", "Snapshot"]
