"""A simulated user with an empty home directory, a private X display and a clean environment."""

import csv
import io
import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from installer.common import check_condition

COMMAND_TIMEOUT_SECONDS = 600


@dataclass(frozen=True)
class IsolatedUser:
    home: Path
    display: str
    uid: int | None

    @contextmanager
    def start_process(self, *command: str | Path) -> Iterator[subprocess.Popen[str]]:
        with subprocess.Popen(
            command,
            cwd=self.home,
            env={"HOME": str(self.home), "PATH": "/usr/bin:/bin", "LANG": "C.UTF-8", "DISPLAY": self.display},
            user=self.uid,
            group=self.uid,
            extra_groups=None if self.uid is None else [],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        ) as process:
            try:
                yield process
            finally:
                process.kill()

    def run_command(self, *command: str | Path) -> str:
        """Run `command` and return its stdout; raise `BuildError` on failure or a traceback."""
        with self.start_process(*command) as process:
            stdout, stderr = process.communicate(timeout=COMMAND_TIMEOUT_SECONDS)
        succeeded = process.returncode == 0 and "Traceback" not in stderr
        check_condition(succeeded, f"{' '.join(map(str, command))} exited with status {process.returncode}:\n{stderr}")
        return stdout

    def read_command_rows(self, *command: str | Path) -> list[dict[str, str]]:
        """Run `command` and parse its stdout as CSV."""
        return list(csv.DictReader(io.StringIO(self.run_command(*command))))


@contextmanager
def create_isolated_user(uid: int | None = None) -> Iterator[IsolatedUser]:
    xvfb_command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset"]
    xvfb_command += ["-screen", "0", "1366x768x24"]
    with (
        TemporaryDirectory(prefix="проба 试 ") as home,
        subprocess.Popen(xvfb_command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server,
    ):
        try:
            assert server.stdout
            if uid is not None:
                os.chown(home, uid, uid)
            yield IsolatedUser(Path(home), f":{server.stdout.readline().strip()}", uid)
        finally:
            server.terminate()
