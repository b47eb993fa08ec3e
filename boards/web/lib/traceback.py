"""The one function of CircuitPython's `traceback` that the firmware calls."""

import io
import sys


def format_exception(error: BaseException) -> list[str]:
    report = io.StringIO()
    sys.print_exception(error, report)  # type: ignore[attr-defined]
    return [report.getvalue()]
