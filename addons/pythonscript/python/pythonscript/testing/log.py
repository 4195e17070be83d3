"""What the engine logs during a test."""

import re

from pythonscript.runtime.logger import PythonLogRecorder

listener, record = PythonLogRecorder.create()
expected: list[str] = []


def take_faults(*, need_expected: bool) -> list[str]:
    """The errors that the test has not claimed, and its claims that no error met."""
    logged, record.errors = record.errors, []
    faults = [
        f"The engine logged an error: {error}"
        for error in logged
        if not any(re.search(pattern, error) for pattern in expected)
    ]
    if need_expected:
        faults += [
            f"No logged error matched {pattern!r}."
            for pattern in expected
            if not any(re.search(pattern, error) for error in logged)
        ]
    return faults


def forget_test() -> None:
    for lines in (record.warnings, record.output, expected):
        lines.clear()
