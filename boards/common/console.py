"""Lines to and from a computer on the USB console, without ever waiting long for it."""

from __future__ import annotations

import errno

import usb_cdc

_LONGEST_LINE = 64


class Console:
    def __init__(self) -> None:
        assert usb_cdc.console is not None  # boot.py leaves it on
        self._port = usb_cdc.console
        self._port.timeout = 0
        self._port.write_timeout = 2
        self._line = ""

    def read_line(self) -> str | None:
        for _ in range(min(self._port.in_waiting, _LONGEST_LINE)):
            byte = self._port.read(1)
            if byte in (b"\r", b"\n"):
                line, self._line = self._line, ""
                if line:
                    return line
            elif b" " <= byte <= b"~" and len(self._line) < _LONGEST_LINE:
                self._line += byte.decode()
        return None

    def write_line(self, line: str) -> None:
        """Raises OSError if the computer has stopped listening."""
        data = (line + "\r\n").encode()
        if self._port.write(data) != len(data):
            raise OSError(errno.ETIMEDOUT)
