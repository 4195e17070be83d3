"""The engine's log, for the pytest plugin. It is here since classes can be registered only at start."""

import godot
from pythonscript.runtime.extension import Extension


class PythonLogRecorder(Extension):
    extends = "Logger"

    def __init__(self) -> None:
        self.errors: list[str] = []
        self.warnings: list[str] = []
        self.output: list[str] = []

    def _log_error(
        self,
        function: str,
        file: str,
        line: int,
        code: str,
        rationale: str,
        notify: bool,
        kind: int,
        _: object,
    ) -> None:
        text = f"{rationale or code}\n  at {function} ({file}:{line})"
        (self.warnings if kind == godot.Logger.ERROR_TYPE_WARNING else self.errors).append(text)

    def _log_message(self, message: str, error: bool) -> None:
        self.output.extend(message.splitlines())
