"""Reads a module's table from a `const`, if its name is in capitals and the program never changes it.

The engine finds a static variable by name from any other class, and knows neither its type nor its size.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import INT
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions

_Key = tuple[ir.ScriptName, str]
_LOOKUPS = ("get", "has", "find", "count", "keys", "values")
_COPIES = """
    + == != len size is_empty duplicate slice join sample choices PyDicts.from_keys PyDicts.items PySets.of
    PyLists.of PyLists.place PyLists.repeat PyLists.reversed PyLists.slice PyLists.sorted
    PyLists.sorted_natively
"""
_COPYING = frozenset(_COPIES.split())
"""Operations that neither change nor keep an operand, but might tell a read-only one from a list."""


class Tables:
    def __init__(self, scripts: list[ir.Script]) -> None:
        self._scripts = {script.name: script for script in scripts}
        self._values = {
            (script.name, each.name): each.value for script in scripts for each in script.body.constants
        }
        self._variables = {
            (script.name, each.name): each
            for script in scripts
            for each in script.body.variables
            if _is_table(each, script.body)
        }

    def make_constant(self, definitions: Definitions, hot: set[Definition]) -> None:
        names = {name for _, name in self._variables}
        readers: defaultdict[_Key, list[Definition]] = defaultdict(list)
        for script in self._scripts.values():
            self._exclude_exposed(ir.walk(*_initial_values(script.body)), script.name)
        for function in definitions.functions:
            if mentions := [node for node in function.nodes[ir.Global] if node.name in names]:
                self._exclude_exposed(ir.walk(function.code), function.script.name)
                if function in hot or function.has(ir.For, ir.While):
                    for key in dict.fromkeys(_key(node, function.script.name) for node in mentions):
                        readers[key].append(function)
        for key in [key for key in readers if key in self._variables]:
            name = self._add_constant(key)
            for function in readers[key]:
                self._redirect(function, key, name)

    def value_of(self, node: Expr, function: Definition) -> Expr | None:
        """The display that a constant was made from."""
        return self._values.get(_key(node, function.script.name)) if isinstance(node, ir.Global) else None

    def _exclude_exposed(self, nodes: list[ir.Node], script: ir.ScriptName) -> None:
        changed = {place for node in nodes if isinstance(node, ir.Assign) for place in _places(node.target)}
        for node in nodes:
            harmless = () if node in changed else (_looked_into(node), *_copied_by(node))
            for part in node.children:
                if isinstance(part, ir.Global) and part not in harmless:
                    self._variables.pop(_key(part, script), None)

    def _add_constant(self, key: _Key) -> str:
        script, variable = self._scripts[key[0]], self._variables[key]
        name, display = f"_{script.name.alias}_{variable.name}", variable.value
        assert display
        if ir.is_primitive(display, "PySets.of"):
            display = ir.dictionary((item, ir.literal(True)) for item in _distinct(display.operands()[0]))
        else:
            variable.value = ir.method(ir.Global(name, ty=display.ty), "duplicate", [], display.ty)
        self._values[script.name, name] = display = ir.rewrite(display, lambda node: node.plain)
        script.body.constants.append(ir.ConstDef(name, display, line=variable.line))
        return name

    def _redirect(self, function: Definition, key: _Key, name: str) -> None:
        display = self._values[key[0], name]
        size = len(display.operands()) // (2 if isinstance(display, ir.DictLiteral) else 1)

        def is_table(node: Expr | None) -> bool:
            return isinstance(node, ir.Global) and _key(node, function.script.name) == key

        def constant(table: Expr | None, node: Expr) -> Expr:
            return node.with_fields({"name": name, "purity": ir.Purity.STABLE}) if node is table else node

        def changed(node: Expr) -> Expr:
            match node:
                case ir.Primitive(
                    "PyNumbers.mod", [turn, ir.Call(ir.Global("len"), [table]) | ir.MethodCall(table, "size")]
                ):
                    if is_table(table) and turn.ty == INT and _varies(turn):
                        return replace(ir.native("posmod", [turn, ir.literal(size)], INT), natural=True)
                case ir.Index(_, at) if not _varies(at):
                    return node  # The parser would look it up, and object if it were missing.
                case ir.Index(table, ir.Call(ir.Global("posmod"), [_, ir.Const(value=modulus)])):
                    if is_table(table) and isinstance(display, ir.ListLiteral) and modulus == size:
                        node = replace(node, may_fail=False)
            if is_table(source := _looked_into(node)):
                return ir.with_operands(node, map(partial(constant, source), node.operands()))
            return node

        ir.rewrite(function.code, changed)
        for loop in function.nodes[ir.For]:
            loop.items = constant(loop.items if is_table(loop.items) else None, loop.items)
        function.refresh()


def _key(node: ir.Global, script: ir.ScriptName) -> _Key:
    if isinstance(node.namespace, ir.ScriptRef):
        return node.namespace.script, node.name
    return script, "" if node.namespace else node.name


def _is_table(variable: ir.VarDef, cls: ir.Class) -> bool:
    """GDScript may change a class's variable, but cannot reach a module's under CPython."""
    is_of_class = cls.ty.info and cls.ty.info.get(variable.name)
    if not variable.is_static or not variable.name.isupper() or is_of_class:
        return False
    match variable.value:
        case ir.Primitive("PySets.of", [ir.ListLiteral(items)]):
            return bool(items) and all(item.constant and item.value is not None for item in items)
        case ir.ListLiteral(items) | ir.DictLiteral(items):
            return bool(items) and all(map(_is_immutable, items))
    return False


def _is_immutable(item: Expr) -> bool:
    return all(map(_is_immutable, item.items)) if isinstance(item, ir.TupleLiteral) else item.constant


def _distinct(display: Expr) -> list[Expr]:
    return list({item.value: item for item in display.operands()}.values())


def _initial_values(cls: ir.Class) -> Iterator[ir.Node]:
    for member in (*cls.variables, *cls.definitions):
        if isinstance(member, ir.Class):
            yield from _initial_values(member)
        elif isinstance(member, ir.VarDef):
            yield member


def _places(target: Expr) -> Iterator[Expr]:
    yield target
    if isinstance(target, ir.Index | ir.Field):
        yield from _places(target.operands()[0])


def _looked_into(node: ir.Node) -> Expr | None:
    """The operand that would do as well if it were read-only."""
    match node:
        case ir.For(items=table) | ir.Index(table) | ir.Binary(_, "in" | "not in", table):
            return table
        case ir.MethodCall(ir.Primitive("PyRandom.shared"), "choice", [table]):
            return table
        case ir.MethodCall(table, name) if name in _LOOKUPS:
            return table
    return None


def _copied_by(node: ir.Node) -> tuple[Expr, ...]:
    match node:
        case ir.MethodCall(receiver, name) if receiver.ty.kind in ("list", "dict", "set", "str", "random"):
            return node.operands() if name in _COPYING else ()
        case ir.Primitive(name, [first, *_]) | ir.Call(ir.Global(name, None), [first]) if name in _COPYING:
            return (first,) if name == "len" or isinstance(node, ir.Primitive) else ()
        case ir.Binary(operator=name) if name in _COPYING:
            return node.operands()
    return ()


def _varies(node: Expr) -> bool:
    return any(isinstance(each, ir.LocalRef | ir.SelfRef) for each in ir.walk(node))
