"""Imports the project's modules, and remembers the source that each was run from."""

import importlib
import marshal
import os
import sys
from _thread import RLock, get_ident
from collections.abc import Callable
from contextlib import suppress
from importlib.machinery import (
    EXTENSION_SUFFIXES,
    ExtensionFileLoader,
    FileFinder,
    ModuleSpec,
    SourceFileLoader,
)
from importlib.util import module_from_spec, source_hash, spec_from_file_location
from types import CodeType, ModuleType

import godot
from pythonscript.runtime import paths
from pythonscript.runtime.encoding import read_source
from pythonscript.runtime.gdscript_classes import GDScriptLoader

modules: dict[str, ModuleType] = {}  # By file.
sources: dict[str, str] = {}  # By file.
stamps: dict[str, tuple[int, int]] = {}  # Each file's time and size when it was last read or looked at.
_running: dict[str, int] = {}  # The thread that is running each file's top level.
_unimportable = RLock()  # Python has a lock for each module, but only for those that it imports by name.
on_compiled: list[Callable[[CodeType], None]] = []


def has_run(file: str) -> bool:
    return file in modules and file not in _running


def is_importing() -> bool:
    return get_ident() in _running.values()


def stamp_of(status: os.stat_result) -> tuple[int, int]:
    return status.st_mtime_ns, status.st_size


def on_pool_thread() -> bool:
    return godot.WorkerThreadPool.get_caller_task_id() >= 0


def compile_source(source: str, file: str) -> CodeType:
    code = _compiled(source, file)
    for listener in on_compiled:
        listener(code)
    return code


def _compiled(source: str, file: str) -> CodeType:
    """Cached by content in .godot: __pycache__ litters the editor, and misses two saves in a second."""
    folder = os.path.join(paths.root(), ".godot", "pythonscript", "bytecode")
    cached = os.path.join(folder, source_hash(os.fsencode(file)).hex())
    key = source_hash(source.encode())
    with suppress(OSError, EOFError, ValueError), open(cached, "rb") as stream:
        if stream.read(len(key)) == key:
            known: CodeType = marshal.loads(stream.read())
            return known
    code = compile(source, file, "exec", dont_inherit=True)
    with suppress(OSError):
        os.makedirs(folder, exist_ok=True)
        with open(f"{cached}.{os.getpid()}", "wb") as partial:
            partial.write(key + marshal.dumps(code))
        os.replace(partial.name, cached)
    return code


class _ProjectLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        stamps.setdefault(self.path, stamp_of(os.stat(self.path)))
        source = sources[self.path] = read_source(self.path)
        _running[self.path] = get_ident()
        modules[self.path] = module
        try:
            exec(compile_source(source, self.path), vars(module))
        except BaseException:
            del modules[self.path]
            raise
        finally:
            _running.pop(self.path, None)


class _ProjectFinder(FileFinder):
    def find_spec(self, fullname: str, target: ModuleType | None = None) -> ModuleSpec | None:
        """A GDScript has the name only if no Python file has, and no folder of scripts."""
        spec = super().find_spec(fullname, target)
        stem = os.path.join(self.path, fullname.rpartition(".")[2])
        if (spec and spec.loader) or not os.path.isfile(f"{stem}.gd"):
            return spec
        if any(name.endswith((".py", ".gd")) for _, _, names in os.walk(stem) for name in names):
            return spec
        return spec_from_file_location(fullname, f"{stem}.gd", loader=GDScriptLoader(fullname, f"{stem}.gd"))


def _find_in(folder: str) -> FileFinder:
    if not paths.in_project(folder) or not os.path.isdir(folder):
        raise ImportError(folder)
    return _ProjectFinder(folder, (ExtensionFileLoader, EXTENSION_SUFFIXES), (_ProjectLoader, [".py"]))


def install() -> None:
    """The project comes last on the path, so that its `select.py` cannot break the standard library."""
    sys.path_hooks.insert(0, _find_in)
    sys.path_importer_cache.pop(paths.root(), None)
    sys.path.append(paths.root())


def _is_importable(name: str, file: str) -> bool:
    """False when the name is not the file's to use, as with `platform.py`, `v1.2/hero.py` or one outside."""
    top = name.partition(".")[0]
    if not file.startswith(os.path.join(paths.root(), *name.split("."))):
        return False
    spec = sys.modules[top].__spec__ if top in sys.modules else importlib.util.find_spec(top)
    places = [spec.origin or "", *(spec.submodule_search_locations or ())] if spec else []
    return any(place.removesuffix(".py") == os.path.join(paths.root(), top) for place in places)


def import_path(path: str) -> ModuleType:
    file, name = paths.to_file(path), paths.module_name(path)
    if has_run(file):
        return modules[file]
    for finder in list(sys.path_importer_cache.values()):  # The file may be newer than their listings.
        if isinstance(finder, FileFinder) and paths.in_project(finder.path):
            finder.invalidate_caches()
    if _is_importable(name, file):
        module = importlib.import_module(name)
        if module.__file__ == file:
            if file not in sources:  # Another loader, such as pytest's, imported it.
                sources[file] = read_source(file)
            return modules.setdefault(file, module)
    with _unimportable:
        if file not in modules:
            loader = _ProjectLoader(path, file)
            spec = spec_from_file_location(path, file, loader=loader)
            assert spec is not None
            sys.modules[path] = module_from_spec(spec)
            loader.exec_module(sys.modules[path])
        return modules[file]


def rebind(old: object, new: object) -> None:
    """Updates what the project's modules imported with `from ... import`."""
    for module in list(modules.values()):
        names = vars(module)
        for key in [key for key, value in names.items() if value is old]:
            names[key] = new
