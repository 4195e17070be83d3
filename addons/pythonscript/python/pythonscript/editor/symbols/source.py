"""Symbols that the project's own files define."""

import ast
import builtins
import inspect
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property, lru_cache, partial
from itertools import zip_longest
from typing import NamedTuple

from pythonscript.editor import parsing
from pythonscript.editor.symbols import engine, inference, library
from pythonscript.editor.symbols.model import Kind, Parameter, Shape, Symbol, page_of
from pythonscript.runtime.imports import absolute_module

builtin_members = cache(library.shape_of(builtins).members)
_parse = lru_cache(maxsize=64)(parsing.parse_leniently)


class Imports(NamedTuple):
    """How to follow an import: to a module, or to one of its names."""

    shape_of: Callable[[str], Shape | None]
    member: Callable[[str, str], Symbol | None]


class Scope:
    """The names that a module, a class or a function binds. The first binding of each is the one used."""

    imports: Imports

    def __init__(self, node: ast.Module | ast.ClassDef | parsing.Function, outer: "Scope | None") -> None:
        self.node = node
        self.outer = outer
        if outer:
            self.imports = outer.imports
        self.path: str = outer.path if outer else ""
        self.page = ""

    @cached_property
    def symbols(self) -> dict[str, Symbol]:
        found: dict[str, Symbol] = {}
        for symbol in self._bindings():
            found.setdefault(symbol.name, symbol)
        return found

    def find(self, name: str) -> Symbol | None:
        return next((table[name] for table in self.visible() if name in table), None)

    def visible(self) -> Iterator[dict[str, Symbol]]:
        """From the innermost outwards. A method does not see its class's names."""
        scope: Scope | None = self
        while scope:
            if scope is self or not isinstance(scope, Class):
                yield scope.symbols
            scope = scope.outer
        yield builtin_members()

    def _bindings(self) -> Iterator[Symbol]:
        for node, doc in _statements(self.node.body):
            if isinstance(node, ast.Import | ast.ImportFrom):
                yield from _imported(node, self.path, self.imports)
            elif isinstance(node, ast.ClassDef):
                yield Class(node, self).symbol()
            elif isinstance(node, parsing.Function):
                yield self._function(node)
            elif isinstance(node, ast.For) and isinstance(node.target, ast.Name):
                item = ast.Subscript(node.iter, ast.Constant(0))
                yield self.define(node.target.id, Kind.VARIABLE, node, partial(self.shape_of, item))
            else:
                for target in _targets(node):
                    if isinstance(target, ast.Name):
                        yield self.assigned(target.id, node, doc)

    def shape_of(self, node: ast.expr | None) -> Shape | None:
        return inference.shape_of(node, self.find)

    def annotated(self, node: ast.expr | None) -> Shape | None:
        return inference.shape_of_annotation(node, self.find)

    def define(
        self, name: str, kind: Kind, node: ast.stmt | ast.arg, shape: Callable[[], Shape | None]
    ) -> Symbol:
        return Symbol(name, kind, _not_circular(shape), page=self.page, path=self.path, line=node.lineno)

    def assigned(self, name: str, node: ast.stmt, doc: str) -> Symbol:
        value, annotation = getattr(node, "value", None), getattr(node, "annotation", None)
        kind = Kind.VARIABLE if not self.page else Kind.CONSTANT if name.isupper() else Kind.MEMBER
        symbol = self.define(name, kind, node, lambda: self.annotated(annotation) or self.shape_of(value))
        symbol.doc, symbol.annotation = doc, _text(annotation)
        if isinstance(value, ast.Call) and parsing.called_name(value) == "signal":
            symbol.kind = Kind.SIGNAL
            symbol.parameters = [Parameter(key.arg or "", _text(key.value)) for key in value.keywords]
        elif isinstance(value, ast.Call) and parsing.called_name(value) == "export" and value.args:
            defaults = [*value.args[1:], *(key.value for key in value.keywords if key.arg == "default"), None]
            symbol.annotation, symbol.default = _text(value.args[0]), _text(defaults[0])
        elif kind is Kind.CONSTANT:
            symbol.default = _text(value)
        return symbol

    def _function(self, node: parsing.Function) -> Symbol:
        decorators = set(map(parsing.called_name, node.decorator_list))
        kind = Kind.MEMBER if decorators & {"property", "export", "cached_property"} else Kind.FUNCTION
        symbol = self.define(node.name, kind, node, partial(self.annotated, node.returns))
        symbol.doc, symbol.annotation = ast.get_docstring(node) or "", _text(node.returns)
        has_self = isinstance(self, Class) and "staticmethod" not in decorators
        symbol.parameters = _parameters(node.args)[has_self:]
        return symbol


class Module(Scope):
    def __init__(self, path: str, source: str, imports: Imports) -> None:
        self.tree = _parse(source)
        super().__init__(self.tree, None)
        self.path, self.page, self.imports = path, page_of(path), imports

    def members(self) -> dict[str, Symbol]:
        return self.symbols


class Class(Scope):
    node: ast.ClassDef
    outer: Scope

    def __init__(self, node: ast.ClassDef, outer: Scope) -> None:
        super().__init__(node, outer)
        is_script = "exposed" in map(parsing.called_name, node.decorator_list)
        self.page = page_of(self.path) + ("" if is_script else f".{node.name}")
        self._members: dict[str, Symbol] | None = None

    def symbol(self) -> Symbol:
        symbol = self.define(self.node.name, Kind.CLASS, self.node, self.shape)
        symbol.doc = ast.get_docstring(self.node) or ""
        return symbol

    def shape(self) -> Shape:
        return Shape(self.members)

    def inherited(self) -> dict[str, Symbol]:
        members: dict[str, Symbol] = {}
        for base in filter(None, map(self.outer.annotated, reversed(self.node.bases))):
            members |= engine.inherit(base.members())
        return members

    def members(self) -> dict[str, Symbol]:
        if self._members is None:
            self._members = {}  # What a class that inherits from itself sees.
            self._members = self._fields() | self.inherited() | self.symbols
        return self._members

    def _fields(self) -> dict[str, Symbol]:
        """What the methods assign to `self`."""
        fields: dict[str, Symbol] = {}
        for method in self.node.body:
            if isinstance(method, parsing.Function):
                scope = Function(method, self)
                for node, doc in _statements(method.body):
                    for target in _targets(node):
                        if isinstance(target, ast.Attribute) and _text(target.value) == "self":
                            field = scope.assigned(target.attr, node, doc)
                            fields.setdefault(target.attr, replace(field, kind=Kind.MEMBER, page=self.page))
        return fields


class Function(Scope):
    node: parsing.Function

    def _bindings(self) -> Iterator[Symbol]:
        arguments = self.node.args
        for argument in (*arguments.posonlyargs, *arguments.args, *arguments.kwonlyargs):
            symbol = self.define(
                argument.arg, Kind.VARIABLE, argument, partial(self.annotated, argument.annotation)
            )
            symbol.annotation = _text(argument.annotation)
            if isinstance(self.outer, Class) and argument.arg in ("self", "cls"):
                symbol.shape, symbol.annotation = self.outer.shape, self.outer.node.name
            yield symbol
        yield from super()._bindings()
        if isinstance(outer := self.outer, Class):
            yield Symbol("super", Kind.FUNCTION, lambda: Shape(outer.inherited))

    def narrow(self, line: int) -> None:
        """Takes the last `isinstance` above `line` at its word."""
        tests = [node for node in ast.walk(self.node) if isinstance(node, ast.Call) and node.lineno <= line]
        for test in sorted(tests, key=lambda node: node.lineno):
            match test:
                case ast.Call(ast.Name("isinstance"), [ast.Name(name), kind]) if name in self.symbols:
                    self.symbols[name].shape = _not_circular(partial(self.annotated, kind))


def scope_at(module: Module, line: int, column: int) -> Scope:
    """The innermost one. A line below the end of a block is in it if it is indented further."""
    scope: Scope = module
    while True:
        above = [node for node, _ in _statements(scope.node.body) if node.lineno <= line]
        last = above[-1] if above else None
        if isinstance(last, ast.ClassDef) and column > last.col_offset:
            scope = Class(last, scope)
        elif isinstance(last, parsing.Function) and column > last.col_offset:
            scope = Function(last, scope)
            scope.narrow(line)
        else:
            return scope


def _statements(body: Sequence[ast.AST]) -> Iterator[tuple[ast.stmt, str]]:
    """Those of one scope, at any depth, each with the docstring that follows it."""
    for node, following in zip_longest(body, body[1:]):
        if isinstance(node, ast.stmt):
            match following:
                case ast.Expr(ast.Constant(str(doc))):
                    yield node, inspect.cleandoc(doc)
                case _:
                    yield node, ""
        if not isinstance(node, ast.ClassDef | parsing.Function):
            for field in ("body", "cases", "handlers", "orelse", "finalbody"):
                yield from _statements(getattr(node, field, ()))


def _targets(node: ast.stmt) -> list[ast.expr]:
    targets = [node.target] if isinstance(node, ast.AnnAssign | ast.For) else []
    targets += node.targets if isinstance(node, ast.Assign) else []
    return [
        part for target in targets for part in (target.elts if isinstance(target, ast.Tuple) else [target])
    ]


def _imported(node: ast.Import | ast.ImportFrom, path: str, imports: Imports) -> Iterator[Symbol]:
    for alias in node.names:
        name = alias.asname or alias.name.partition(".")[0]
        if isinstance(node, ast.Import):
            yield Symbol(name, Kind.CLASS, partial(imports.shape_of, alias.name if alias.asname else name))
        elif name == "*":
            yield from engine.module_members().values() if node.module == "godot" else ()
        else:
            module = absolute_module(node.module, node.level, path)
            origin = partial(imports.member, module, alias.name)
            yield Symbol(name, Kind.CLASS, _not_circular(partial(_shape_from, origin)), origin=origin)


def _shape_from(origin: Callable[[], Symbol | None]) -> Shape | None:
    symbol = origin()
    return symbol.shape() if symbol else None


def _not_circular(shape: Callable[[], Shape | None]) -> Callable[[], Shape | None]:
    """`node = node.get_parent()` has no shape unless something else gives it one."""
    known: list[Shape | None] = []

    def once() -> Shape | None:
        if not known:
            known.append(None)
            known[0] = shape()
        return known[0]

    return once


def _parameters(arguments: ast.arguments) -> list[Parameter]:
    positional = [*arguments.posonlyargs, *arguments.args]
    defaults = [*[None] * (len(positional) - len(arguments.defaults)), *arguments.defaults]
    pairs = zip([*positional, *arguments.kwonlyargs], [*defaults, *arguments.kw_defaults], strict=True)
    return [Parameter(name.arg, _text(name.annotation), _text(default)) for name, default in pairs]


def _text(node: ast.expr | None) -> str:
    return ast.unparse(node) if node else ""
