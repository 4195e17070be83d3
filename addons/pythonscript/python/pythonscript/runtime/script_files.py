"""The state of each script file: its last good class, and whether its newest text runs."""

import sys
from _thread import get_ident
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
        self._postponed: str | None = None
        self._preloading: set[int] = set()  # Threads.

    @property
    def script_class(self) -> ScriptClass | None:
        """A broken save leaves this as it was, so that open scenes and live instances lose nothing."""
        self._catch_up()
        cls = getattr(importer.modules.get(self.file), "_exposed_", None)
        return ScriptClass.of(cls) if cls else None

    def works(self) -> bool:
        self._catch_up()
        return not self.broken

    def _catch_up(self) -> None:
        if self._postponed is not None:
            self.update(self._postponed)

    def update_when_needed(self, source: str) -> None:
        """A scene needs its scripts only once it is instantiated, which is seldom on a pool thread."""
        has_statics = "@staticmethod" in source or "@classmethod" in source  # They are called unannounced.
        if self.source is None and not has_statics and importer.on_pool_thread():
            self._postponed = source
        else:
            self.update(source)

    def update(self, source: str) -> None:
        """Runs `source`, unless it is what ran last. An error is logged, and leaves the file `broken`."""
        if source == self.source and not self.broken:
            self._postponed = None
            return
        before = self.source
        try:
            self._run(source)
        except (Exception, SystemExit) as error:
            if source != before:
                errors.report(error, pause=before is None)
            self.broken = True
        else:
            self.broken = False
        self.source, self._postponed = source, None
        for listener in on_change:
            listener()

    def fail(self, error: Exception) -> None:
        errors.report(error, pause=False)
        self.broken = True

    def fail_to_read(self, error: Exception, notice: str) -> None:
        """`notice` stands for the text. Each save of any file tries this one again, which is not logged."""
        if self.source != notice:
            errors.report(error, pause=False)
        self.source, self.broken = notice, True

    def _run(self, source: str) -> None:
        if importer.has_run(self.file):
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
            cached = self._preload() if importer.on_pool_thread() else []
            importer.import_path(self.path)
            cached.clear()

    def _preload(self) -> list[object]:
        from pythonscript.runtime import pool_threads

        if get_ident() in self._preloading:  # It loads a resource that has this script.
            return []
        self._preloading.add(get_ident())
        try:
            return pool_threads.preload(self.path)
        finally:
            self._preloading.discard(get_ident())


def file_at(path: str) -> ScriptFile:
    """`path` is a res:// path, or any other name for a script that exists only in memory."""
    return files.get(path) or files.setdefault(path, ScriptFile(path))
