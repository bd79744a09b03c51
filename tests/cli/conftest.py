import io

import pandas as pd
import pytest

from gradestudio.cli.main import run_command
from gradestudio.ui.reports.render import render_report
from tests.reports import HtmlReport


class CommandRunner:
    def __init__(self, capture):
        self._capture = capture
        self.stderr = ""

    def __call__(self, *arguments):
        """Run a command, assert that it succeeds, and return its CSV output as a DataFrame of str."""
        status = run_command([str(argument) for argument in arguments], render_report)
        stdout, self.stderr = self._capture.readouterr()
        assert status == 0, self.stderr
        return pd.read_csv(io.StringIO(stdout), dtype=str, na_filter=False) if stdout else None

    def expect_error(self, *arguments):
        """Run a command, assert that it exits with status 2, and return its one-line error message."""
        status = run_command([str(argument) for argument in arguments], render_report)
        stdout, message = self._capture.readouterr()
        assert (status, stdout, message.count("\n")) == (2, "", 1), message
        return message


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return CommandRunner(capsys)


@pytest.fixture
def run_report(cli, qapp, tmp_path):
    """A function that runs the `report` command on a project, and returns the parsed HTML."""

    def write_html_report(project, *options):
        cli("report", project.path, "out.html", "--replace", *options)
        return HtmlReport(tmp_path / "out.html")

    return write_html_report
