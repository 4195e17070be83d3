"""`__rmul__ = __mul__` in a class body, as the method that it means, on the same line."""

import ast
from collections.abc import Iterator

from pythonscript.compiler.check.special_names import SPECIAL_METHODS


def with_aliases_defined(text: str, tree: ast.Module) -> str:
    lines = text.split("\n")
    for cls in (each for each in tree.body if isinstance(each, ast.ClassDef)):
        for statement, name, method in _aliases(cls):
            line = lines[statement.lineno - 1]
            if "".join(line.partition("#")[0].split()) == f"{name}={method.name}":
                indent = line.removesuffix(line.lstrip())
                lines[statement.lineno - 1] = indent + _forwarding(cls, name, method)
    return "\n".join(lines)


def _aliases(cls: ast.ClassDef) -> Iterator[tuple[ast.stmt, str, ast.FunctionDef]]:
    methods: dict[str, ast.FunctionDef] = {}
    for statement in cls.body:
        match statement:
            case ast.FunctionDef(decorator_list=[]) if _takes_plain_arguments(statement.args):
                methods[statement.name] = statement
            case ast.Assign(targets=[ast.Name(name)], value=ast.Name(original)) if original in methods:
                if not _is_ignored(name):
                    yield statement, name, methods[original]


def _is_ignored(name: str) -> bool:
    """Whether it is a special name that means nothing to Python, such as `__div__`."""
    is_known = name in SPECIAL_METHODS or any(hasattr(kind, name) for kind in (int, list, set, type))
    return name.startswith("__") and not is_known


def _takes_plain_arguments(parameters: ast.arguments) -> bool:
    is_positional = not (parameters.vararg or parameters.kwarg or parameters.kwonlyargs)
    return is_positional and all(isinstance(default, ast.Constant) for default in parameters.defaults)


def _forwarding(cls: ast.ClassDef, name: str, method: ast.FunctionDef) -> str:
    given = ", ".join(each.arg for each in (*method.args.posonlyargs, *method.args.args))
    result = f" -> {ast.unparse(method.returns)}" if method.returns else ""
    return f"def {name}({ast.unparse(method.args)}){result}: return {cls.name}.{method.name}({given})"
