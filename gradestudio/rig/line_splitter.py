"""Splits a byte stream into lines in bounded memory."""


class LineSplitter:
    """Splits at CR, LF or CRLF. Skips empty lines and drops lines over `max_length` bytes."""

    def __init__(self, max_length: int = 8192, *, drop_first: bool = False) -> None:
        """`drop_first` drops the first line, for a device that is mid-line when the port opens."""
        self._max_length = max_length
        self._partial_line = b""
        self._is_dropping = drop_first
        self.overlong_count = 0
        """Number of lines that exceeded `max_length`."""

    def discard_partial_line(self) -> None:
        """Discard the incomplete line, if any, up to its terminator."""
        if self._partial_line:
            self._partial_line, self._is_dropping = b"", True

    def feed_bytes(self, data: bytes) -> list[bytes]:
        """Return the lines that `data` completes, without their terminators."""
        *complete_lines, self._partial_line = (self._partial_line + data.replace(b"\r", b"\n")).split(b"\n")
        if self._is_dropping and complete_lines:
            self._is_dropping = False
            del complete_lines[0]
        self.overlong_count += sum(len(line) > self._max_length for line in complete_lines)
        if len(self._partial_line) > self._max_length:
            self.overlong_count += not self._is_dropping
            self._partial_line, self._is_dropping = b"", True
        return [line for line in complete_lines if 0 < len(line) <= self._max_length]
