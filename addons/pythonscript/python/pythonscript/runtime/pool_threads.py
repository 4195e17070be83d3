"""Running a module on one of the engine's pool threads, which load resources in the background.

A pool thread that waits in `load()` takes on other loads meanwhile. If it holds a module's import lock, one
of those may see that module half run, or wait for a thread that waits for the lock. So it must not wait.
"""

import ast
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import godot
from pythonscript.runtime import encoding, importer, imports, paths

_PATIENCE = 20


def preload(path: str) -> list[object]:
    """Loads what the file and its imports will load by a literal path. The result keeps those cached."""
    found = dict.fromkeys(_literal_loads(path, set()))
    return [godot.ResourceLoader.load(each) for each in found if godot.ResourceLoader.exists(each)]


def load_aside(path: str) -> object:
    """For a path that is worked out as the module runs: a plain thread takes on no other loads."""
    executor = ThreadPoolExecutor(1)
    try:
        return executor.submit(godot.ResourceLoader.load, path).result(_PATIENCE)
    except TimeoutError:
        raise TimeoutError(
            f"{path} and this module are each waiting for the other to load in the background; "
            "load it in a method, or write its path as a literal"
        ) from None
    finally:
        executor.shutdown(wait=False)


def _literal_loads(path: str, seen: set[str]) -> Iterator[str]:
    file = paths.to_file(path)
    if path in seen or importer.has_run(file):
        return
    seen.add(path)
    with suppress(OSError, SyntaxError, ValueError):  # Running it will say what is wrong.
        for node in _at_import(ast.parse(encoding.read_source(file))):
            for module in imports.files_of(node, path):
                yield from _literal_loads(module, seen)
            match node:
                case ast.Call(ast.Name("load") | ast.Attribute(attr="load"), [ast.Constant(str(target)), *_]):
                    yield target


def _at_import(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
        for child in ast.iter_child_nodes(node):
            yield from _at_import(child)
