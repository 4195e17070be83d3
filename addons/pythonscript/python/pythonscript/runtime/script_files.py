"""The state of each script file: its last good class, and whether its newest text runs."""

import sys
from collections.abc import Callable
from types import ModuleType

from pythonscript.runtime import errors, importer, paths
from pythonscript.runtime.script_class import ScriptClass

files: dict[str, "ScriptFile"] = {}  # By res:// path.
on_change: list[Callable[[], None]] = []


class ScriptFile:
    def __init__(self, path: str) -> None:
        self.path = path
        self.file = paths.to_file(path) if "://" in path else path
        self.source: str | None = None  # The newest text that was tried, whether or not it ran.
        self.broken = False

    @property
    def script_class(self) -> ScriptClass | None:
        """A broken save leaves this as it was, so that open scenes and live instances lose nothing."""
        cls = getattr(importer.modules.get(self.file), "_exposed_", None)
        return ScriptClass.of(cls) if cls else None

    def update(self, source: str) -> None:
        """Runs `source`, unless it is what ran last. An error is logged, and leaves the file `broken`."""
        if source == self.source and not self.broken:
            return
        repeated, self.source = source == self.source, source
        try:
            self._run(source)
        except (Exception, SystemExit) as error:
            if not repeated:
                errors.report(error)
            self.broken = True
        else:
            self.broken = False
        for listener in on_change:
            listener()

    def fail(self, error: Exception) -> None:
        errors.report(error)
        self.broken = True

    def _run(self, source: str) -> None:
        if self.file in importer.modules:
            if importer.sources[self.file] != source:
                from pythonscript.runtime.reloading import rerun

                rerun(self.file, source)
        elif "://" not in self.path:
            module = sys.modules[self.path] = ModuleType(self.path)
            module.__file__ = self.file
            exec(compile(source, self.file, "exec"), vars(module))
            importer.modules[self.file], importer.sources[self.file] = module, source
        # The editor loads every .py that it sees, and must not run those that are not scripts.
        elif "exposed" in importer.compile_source(source, self.file).co_names:
            importer.import_path(self.path)


def file_at(path: str) -> ScriptFile:
    """`path` is a res:// path, or any other name for a script that exists only in memory."""
    if path not in files:
        files[path] = ScriptFile(path)
    return files[path]
