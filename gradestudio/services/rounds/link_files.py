"""The files of a round's booth links in the user's data directory, where no undo or restored backup affects them."""

import hashlib
from contextlib import suppress
from pathlib import Path

from gradestudio.core.directories import get_data_directory
from gradestudio.project.records.rounds import Round


def get_link_settings_path(round_: Round) -> Path:
    """Return a path that depends only on immutable fields, so that moving the project keeps its links."""
    round_id = hashlib.sha256(f"{round_.key} {round_.time!r}".encode()).hexdigest()[:32]
    return get_data_directory("booths") / f"{round_id}.json"


def get_expiry_marker_path(round_: Round) -> Path:
    return get_link_settings_path(round_).with_suffix(".expired")


def mark_links_expired(round_: Round) -> None:
    """Make the next server of `round_` issue new links, even if the project returns to a state where it is open."""
    with suppress(OSError):  # the project itself also records the closure
        if get_link_settings_path(round_).exists():
            get_expiry_marker_path(round_).touch()
