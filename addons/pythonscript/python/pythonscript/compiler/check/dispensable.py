"""Files that a game can ship without, and that are left out if they do not compile."""

import ast
from collections.abc import Callable, Iterator

from pythonscript.compiler.check.sources import Source, imported_module, module_name
from pythonscript.compiler.graphs import reached


def left_out(
    sources: list[Source],
    refused: set[str],
    is_excluded: Callable[[str], bool],
    is_editor_class: Callable[[str], bool],
) -> set[str]:
    """The paths in `refused` that the game does not need, and those of the files that import them."""
    paths = {module_name(path): path for path in {*refused, *(source.path for source in sources)}}
    imports = {source.path: {paths[name] for name in source.imports & paths.keys()} for source in sources}

    def with_imports(first: set[str]) -> set[str]:
        return reached(first, lambda path: imports.get(path, ()))

    roots = {path for path in paths.values() if path.endswith(".py") and is_excluded(path)}
    roots |= _editor_scripts(sources, is_editor_class)
    # A scene may use any exposed class. Other modules are reached only by importing them.
    helpers = with_imports(roots) - {source.path for source in sources if any(_exposed_bases(source))}
    needed = with_imports(set(paths.values()) - roots - helpers)
    return {path for path in (roots | helpers) - needed if with_imports({path}) & (refused - needed)}


def _editor_scripts(sources: list[Source], is_editor_class: Callable[[str], bool]) -> set[str]:
    """Those whose class extends one of the editor's, itself or through another script."""
    bases = {source.path: set(_exposed_bases(source)) for source in sources}
    exposing = {
        f"{source.module}.{each.name}": source.path for source in sources for each in _exposed(source)
    }

    def ancestors(path: str) -> set[str]:
        return reached(bases[path], lambda name: bases.get(exposing.get(name, ""), ()))

    return {
        path
        for path in bases
        if any(name.startswith("godot.") and is_editor_class(name[6:]) for name in ancestors(path))
    }


def _exposed(source: Source) -> Iterator[ast.ClassDef]:
    for statement in source.tree.body:
        if isinstance(statement, ast.ClassDef):
            decorators = (
                each.func if isinstance(each, ast.Call) else each for each in statement.decorator_list
            )
            if "godot.exposed" in (_full_name(source, each) for each in decorators):
                yield statement


def _exposed_bases(source: Source) -> Iterator[str]:
    return (_full_name(source, base) for definition in _exposed(source) for base in definition.bases)


def _full_name(source: Source, reference: ast.expr) -> str:
    """What the file's imports make of a name. One that has no import is taken for `godot`'s."""
    first, dot, rest = ast.unparse(reference).partition(".")
    for statement in source.tree.body:
        for alias in statement.names if isinstance(statement, ast.Import | ast.ImportFrom) else []:
            if (alias.asname or alias.name.partition(".")[0]) != first:
                continue
            if isinstance(statement, ast.Import):
                return (alias.name if alias.asname else first) + dot + rest
            assert isinstance(statement, ast.ImportFrom)
            return f"{imported_module(statement, source.path)}.{alias.name}{dot}{rest}"
    return f"godot.{first}"
