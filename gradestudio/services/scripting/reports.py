"""Rendering of a report for the Python API, which leaves the caller's process free of Qt."""

import os
import pickle
import subprocess
import sys

from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.services.reports.model import Report


def render_in_subprocess(report: Report, suffix: str, context: TaskContext) -> bytes:
    """Return the content of `report` as a file with `suffix`, rendered by a child interpreter."""
    command = [sys.executable, "-P", "-m", "gradestudio.ui.reports", suffix]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    process = subprocess.run(command, input=pickle.dumps(report), capture_output=True, env=environment, check=False)
    if process.returncode:
        reason = process.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise UserError(tr("The report could not be rendered: {reason}", reason=reason))
    return process.stdout
