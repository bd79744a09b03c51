"""The tokens of a round's links, stored in the user's data directory so that no project file or backup holds one."""

import secrets
from collections.abc import Collection
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from gradestudio.core.directories import get_data_directory
from gradestudio.core.errors import UserError
from gradestudio.core.files import create_directory, write_atomically
from gradestudio.core.i18n import tr
from gradestudio.project import Project
from gradestudio.project.records.rounds import Round
from gradestudio.services.rounds.link_files import get_expiry_marker_path, get_link_settings_path

_TOKEN_BYTES = 24


class LinkSettings(msgspec.Struct, frozen=True, kw_only=True):
    host: str = ""
    port: int = 0
    is_https: bool = False
    host_name: str = ""
    """`host` if it is a name, not an address."""
    is_unencrypted_by_choice: bool = False
    certificate_path: str = ""
    key_path: str = ""
    closure_count: int = 0
    """The result of `count_closures` when the tokens were issued."""
    tokens: dict[int, str] = {}
    """By expert key; "" if the link is revoked."""


class LinkStore:
    """One round's `settings`. A file lock, which ends with the process, lets only one server use them."""

    def __init__(self, round_: Round) -> None:
        self._path, self._expiry_marker_path = get_link_settings_path(round_), get_expiry_marker_path(round_)
        self._lock = FileLock(get_private_directory() / f"{self._path.stem}.lock", thread_local=False)
        try:
            self._lock.acquire(timeout=0)
        except Timeout as error:
            raise UserError(
                tr("The booths of “{round}” are already open in another window or command.", round=round_.name)
            ) from error
        self.settings = read_link_settings(round_)

    def close(self) -> None:
        self._lock.release()

    def update_settings(self, **fields: object) -> None:
        settings = msgspec.structs.replace(self.settings, **fields)
        if settings != self.settings:
            write_private_file(self._path, msgspec.json.encode(settings))
            self.settings = settings

    def issue_tokens(self, experts: Collection[int], closure_count: int) -> None:
        """Give a token to each of `experts` who has none.

        Earlier tokens are dropped if they were issued under another `closure_count`, or are marked as expired.
        """
        is_expired = closure_count != self.settings.closure_count or self._expiry_marker_path.exists()
        tokens = {} if is_expired else self.settings.tokens
        new_tokens = {expert: generate_token() for expert in experts}
        self.update_settings(tokens=new_tokens | tokens, closure_count=closure_count)
        self._expiry_marker_path.unlink(missing_ok=True)

    def replace_token(self, expert: int, token: str) -> None:
        """Store `token` for `expert`; "" revokes their link."""
        self.update_settings(tokens=self.settings.tokens | {expert: token})


def generate_token() -> str:
    return secrets.token_urlsafe(_TOKEN_BYTES)


def count_closures(project: Project, round_key: int) -> int:
    """Return the number of stored versions in which the round is closed. Reopening does not reduce it."""
    return sum(version.is_closed for version in project.read_record_versions(Round, round_key))


def read_link_settings(round_: Round) -> LinkSettings:
    """Return the settings with which `round_` was last served; the defaults if they are missing or corrupt."""
    try:
        return msgspec.json.decode(get_link_settings_path(round_).read_bytes(), type=LinkSettings)
    except FileNotFoundError, msgspec.DecodeError:
        return LinkSettings()


def get_private_directory() -> Path:
    """Return the directory of tokens and keys, which only this user can read; create it if it is missing."""
    directory = get_data_directory("booths")
    create_directory(directory.parent)
    directory.mkdir(mode=0o700, exist_ok=True)
    return directory


def write_private_file(path: Path, content: bytes) -> None:
    with write_atomically(path) as temporary_path:
        temporary_path.chmod(0o600)
        temporary_path.write_bytes(content)
