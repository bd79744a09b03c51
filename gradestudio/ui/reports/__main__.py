"""Renders the pickled report on standard input to standard output, for a process that must not import Qt."""

import pickle
import sys

from gradestudio.core.tasks import DEFAULT_CONTEXT
from gradestudio.ui.reports.render import render_report

if __name__ == "__main__":
    sys.stdout.buffer.write(render_report(pickle.load(sys.stdin.buffer), sys.argv[1], DEFAULT_CONTEXT))
