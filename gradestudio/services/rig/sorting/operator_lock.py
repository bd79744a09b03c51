"""The PIN that locks a project to the operator screen. It prevents mistakes; it does not encrypt anything."""

import hashlib
import hmac
import secrets
import unicodedata

from msgspec.structs import replace

from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr
from gradestudio.project import Project, Record, Snapshot

MIN_PIN_LENGTH = 4


class OperatorLock(Record, frozen=True, kw_only=True):
    kind = "operator lock"
    is_data = False

    salt: bytes
    pin_hash: bytes
    """The scrypt hash of the PIN with `salt`."""
    is_locked: bool = False
    """Whether the project opens on the operator screen."""
    device: int = 0
    """Key of the sorter that the operator screen controls."""


def get_operator_lock(snapshot: Snapshot) -> OperatorLock | None:
    return next(iter(snapshot.list_records(OperatorLock)), None)


def is_project_locked(snapshot: Snapshot) -> bool:
    lock = get_operator_lock(snapshot)
    return bool(lock and lock.is_locked)


def validate_new_pin(pin: str, repeated_pin: str) -> None:
    """Raise `UserError` unless both are equal, and either empty or at least `MIN_PIN_LENGTH` digits."""
    if pin and not (pin.isdecimal() and len(pin) >= MIN_PIN_LENGTH):
        raise UserError(tr("A PIN has at least {count} digits, and nothing else.", count=MIN_PIN_LENGTH))
    if pin != repeated_pin:
        raise UserError(tr("The two PINs differ."))


def set_pin(project: Project, pin: str) -> None:
    """Store a salted hash of `pin`. An empty `pin` removes the PIN and unlocks the project."""
    validate_new_pin(pin, pin)
    with project.begin_change(
        tr("Set the operator PIN") if pin else tr("Remove the operator PIN"), undoable=False
    ) as change:
        if old_lock := get_operator_lock(change.before):
            change.remove_record(old_lock)
        if pin:
            salt = secrets.token_bytes(16)
            change.put_record(OperatorLock(key=change.allocate_key(), salt=salt, pin_hash=_hash_pin(pin, salt)))


def verify_pin(snapshot: Snapshot, pin: str) -> None:
    """Raise `UserError` if the project has a PIN other than `pin`."""
    lock = get_operator_lock(snapshot)
    if lock and not hmac.compare_digest(lock.pin_hash, _hash_pin(pin, lock.salt)):
        raise UserError(tr("That is not the PIN."))


def set_locked(project: Project, is_locked: bool, device_key: int = 0) -> None:
    """Set whether the project opens on the operator screen. Without a PIN it never does."""
    with project.begin_change(
        tr("Lock the set-up") if is_locked else tr("Unlock the set-up"), undoable=False
    ) as change:
        if lock := get_operator_lock(change.before):
            change.put_record(replace(lock, is_locked=is_locked, device=device_key))


def _hash_pin(pin: str, salt: bytes) -> bytes:
    # Normalized, because an input method may produce full-width digits.
    return hashlib.scrypt(unicodedata.normalize("NFKC", pin).encode(), salt=salt, n=2**14, r=8, p=1, dklen=32)
