"""The types of a class's plain fields, so that GDScript can write `var n := worm.length`."""

import ast
import sys
from collections.abc import Iterator
from typing import Any

import godot
from pythonscript.runtime import api, importer
from pythonscript.runtime.declarations import OnReady
from pythonscript.runtime.descriptions import evaluated


def declared_in(cls: type) -> dict[str, Any]:
    """From annotations, properties and `onready`, and as mypy infers them from the plainest assignments."""
    names = vars(sys.modules[cls.__module__])
    found = dict(reversed(list(_assigned_in(cls, names))))  # The first assignment counts.
    found |= vars(cls).get("__annotations__", {})
    for name, member in vars(cls).items():
        if isinstance(member, property):
            found[name] = getattr(member.fget, "__annotations__", {}).get("return")
        elif isinstance(member, OnReady):
            found[name] = member.kind or godot.Node
    return {name: evaluated(kind, names) for name, kind in found.items()}


def _assigned_in(cls: type, names: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """mypy does not infer from a method that has no annotations."""
    tree = ast.parse(importer.sources.get(names["__file__"], ""))
    bodies = [each.body for each in tree.body if isinstance(each, ast.ClassDef) and each.name == cls.__name__]
    for method in bodies[-1] if bodies else ():
        if isinstance(method, ast.FunctionDef | ast.AsyncFunctionDef) and method.returns:
            for node in ast.walk(method):
                match node:
                    case ast.AnnAssign(target=ast.Attribute(ast.Name("self"), name)):
                        yield name, ast.unparse(node.annotation)
                    case ast.Assign(targets=[ast.Attribute(ast.Name("self"), name)]):
                        yield name, _type_of(node.value, method)


def _type_of(value: ast.expr, method: ast.FunctionDef | ast.AsyncFunctionDef) -> Any:
    match value:
        case ast.Constant(literal) | ast.UnaryOp(ast.USub(), ast.Constant(literal)):
            return type(literal)
        case ast.Call(ast.Name(name)) if name in api.VALUES:
            return name
        case ast.Attribute(ast.Name(name), constant) if name in api.VALUES:
            return f"type({name}.{constant})"
        case ast.Name(name):
            given = [each.annotation for each in method.args.args if each.arg == name]
            return ast.unparse(given[0]) if given and given[0] else None
    return None
