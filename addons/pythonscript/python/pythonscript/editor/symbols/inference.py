"""The shape of an expression."""

import ast
from collections.abc import Callable

from pythonscript.editor import parsing
from pythonscript.editor.symbols import engine, library
from pythonscript.editor.symbols.model import Shape, Symbol

Names = Callable[[str], Symbol | None]

_TYPE_ARGUMENT = {
    "export": 0,
    "cast": 0,
    "get_node": 1,
    "get_node_or_null": 1,
    "load": 1,
    "onready": 1,
    "instantiate": 0,
}
_GIVES_ITS_OWNER = ("new", "duplicate", "copy")
_WRAPPERS = ("Final", "ClassVar", "Optional", "type")


def symbol_of(node: ast.expr, names: Names) -> Symbol | None:
    if isinstance(node, ast.Attribute):
        owner = shape_of(node.value, names)
        return owner.members().get(node.attr) if owner else None
    return names(node.id) if isinstance(node, ast.Name) else None


def shape_of(node: ast.expr | None, names: Names) -> Shape | None:
    match node:
        case ast.Name() | ast.Attribute():
            symbol = symbol_of(node, names)
            return symbol.shape() if symbol else None
        case ast.Call():
            return _result_of(node, names)
        case ast.Subscript(value, index):
            whole = shape_of(value, names)
            return whole if whole is None or isinstance(index, ast.Slice) else whole.item
        case ast.Constant(value) if value is not None:
            return library.shape_of(type(value))
        case ast.JoinedStr():
            return library.shape_of(str)
        case ast.List(items):
            return library.shape_of(list, shape_of(items[0], names) if items else None)
        case ast.ListComp(item):
            return library.shape_of(list, shape_of(item, names))
        case ast.Dict() | ast.DictComp():
            return library.shape_of(dict)
        case ast.BinOp(left=part) | ast.UnaryOp(operand=part) | ast.IfExp(body=part) | ast.Await(part):
            return shape_of(part, names)
    return None


def _result_of(call: ast.Call, names: Names) -> Shape | None:
    name = parsing.called_name(call)
    if name in _TYPE_ARGUMENT and len(call.args) > _TYPE_ARGUMENT[name]:
        return shape_of_annotation(call.args[_TYPE_ARGUMENT[name]], names)
    if name == "get_children" and call.args:
        return library.shape_of(list, shape_of_annotation(call.args[0], names))
    if name == "signal":
        return engine.shape_of("Signal")
    if name in _GIVES_ITS_OWNER and isinstance(call.func, ast.Attribute):
        return shape_of(call.func.value, names)
    return shape_of(call.func, names)


def shape_of_annotation(node: ast.expr | None, names: Names) -> Shape | None:
    match node:
        case ast.Constant(str(text)):
            body = parsing.parse_leniently(text).body
            return (
                shape_of_annotation(body[0].value, names) if body and isinstance(body[0], ast.Expr) else None
            )
        case ast.BinOp(left, _, right):
            return shape_of_annotation(left, names) or shape_of_annotation(right, names)
        case ast.Subscript(generic, argument):
            last = argument.elts[-1] if isinstance(argument, ast.Tuple) and argument.elts else argument
            item = shape_of_annotation(last, names)
            if parsing.called_name(generic) in _WRAPPERS:
                return item
            return (shape_of(generic, names) or library.shape_of(tuple))._replace(item=item)
    return shape_of(node, names)
