"""Corruption detection. SQLite checks its own structure, but not the content of a row."""

import sqlite3
import zlib

_CONTENT_TABLES = ("records", "cells", "votes")


def compute_checksum(*fields: bytes | memoryview | str | int | None) -> int:
    """Return the CRC-32 of `fields`. A field that is not binary is hashed by its `repr`."""
    crc = 0
    for field in fields:
        data = field if isinstance(field, bytes | memoryview) else repr(field).encode()
        crc = zlib.crc32(data, crc)
    return crc


def verify_checksum(row: tuple[bytes | str | int | None, ...]) -> None:
    """Raise `ValueError` unless `row[-1]` is the CRC-32 of `row[:-1]`."""
    if (computed := compute_checksum(*row[:-1])) != row[-1]:
        raise ValueError(f"checksum mismatch: stored={row[-1]!r}, computed={computed}")


def is_database_consistent(database: sqlite3.Connection) -> bool:
    """Return whether the tables pass SQLite's integrity check and have no dangling references.

    Blobs are skipped: they may total gigabytes, and are verified when read.
    """
    checks = (f"PRAGMA integrity_check({table})" for table in ("changes", "counters", *_CONTENT_TABLES))
    violation_queries = (
        *(f"{table} WHERE change NOT IN (SELECT id FROM changes)" for table in _CONTENT_TABLES),
        "changes WHERE state NOT IN ('done', 'undone', 'abandoned', 'kept')",
        "cells WHERE first_sample >= (SELECT next FROM counters WHERE name = 'sample')",
    )
    return all(database.execute(check).fetchall() == [("ok",)] for check in checks) and not any(
        database.execute(f"SELECT 1 FROM {query} LIMIT 1").fetchall() for query in violation_queries
    )
