import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from gradestudio.core.errors import UserError
from gradestudio.core.files import write_atomically


@pytest.fixture(params=["hard links", "no hard links"])
def output_path(request, tmp_path, monkeypatch):
    def reject_link(path, target):
        raise OSError(errno.EPERM, "Operation not permitted")

    if request.param == "no hard links":
        monkeypatch.setattr(Path, "hardlink_to", reject_link)
    return tmp_path / "output.csv"


def test_the_second_of_two_concurrent_writers_fails_and_replaces_nothing(output_path):
    with pytest.raises(UserError, match="already exists"), write_atomically(output_path, replace=False) as slow_path:
        slow_path.write_text("slow")
        with write_atomically(output_path, replace=False) as fast_path:
            fast_path.write_text("fast")
        assert slow_path.exists()
    assert output_path.read_text() == "fast"
    assert list(output_path.parent.iterdir()) == [output_path]


def test_write_removes_only_orphaned_drafts(tmp_path):
    script = (
        "import os, pathlib, sys; from gradestudio.core.files import write_atomically\n"
        "with write_atomically(pathlib.Path(sys.argv[1])): os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", script, tmp_path / "killed.gstudio"], check=True)
    assert len(list(tmp_path.iterdir())) == 1
    other_host_draft, user_file = tmp_path / ".0123456789ab-00000000-999999999.draft.csv", tmp_path / ".my.draft.csv"
    old_draft = tmp_path / ".0123456789ab.draft.gstudio-journal"
    for path in other_host_draft, user_file, old_draft:
        path.touch()
    for path in user_file, old_draft:
        os.utime(path, (0, 0))
    with write_atomically(tmp_path / "output.csv"):
        pass
    assert set(tmp_path.iterdir()) == {other_host_draft, user_file, tmp_path / "output.csv"}
