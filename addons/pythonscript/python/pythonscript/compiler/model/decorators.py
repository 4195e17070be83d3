"""Writes out what the program's own decorators stand for, in mypy's tree.

A decorated function becomes a variable: `f = decorator(_undecorated_f)`. A decorated method stays a method,
so that the engine can call it and a subclass can override it. It passes its arguments on to such a variable.
An inner function that is defined twice, as in the two branches of an `if`, becomes a variable too.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from mypy import nodes as n
from mypy import types as t
from mypy.server.subexpr import get_subexpressions

from pythonscript.compiler.check import stdlib_index
from pythonscript.compiler.model import syntax, wrappers
from pythonscript.compiler.model.types import convert

DEFERRED, AWAITING = "functools.<deferred>", "functools.<awaiting>"
"""Built-ins that go around a decorator whose wrapper calls an `async def` without awaiting it."""

_DECLARING = {
    "abc.abstractmethod",
    "godot.export",
    "godot.rpc",
    "godot.tool_button",
    "typing.final",
    "typing.overload",
    "typing.override",
    "typing_extensions.override",
}
_BINDING = {"builtins.classmethod", "builtins.property", "builtins.staticmethod", "functools.cached_property"}
_ANY = t.AnyType(t.TypeOfAny.special_form)


@dataclass(frozen=True)
class DecoratedMethod:
    undecorated: n.FuncDef
    variable: n.Var
    """Of the module. It holds what the decorators give."""
    value: n.Expression


def _name(decorator: n.Expression) -> str:
    return syntax.fullname(decorator) or syntax.callee_name(decorator)


def _binds(decorator: n.Expression) -> bool:
    is_accessor = isinstance(decorator, n.MemberExpr) and decorator.name in ("getter", "setter", "deleter")
    return is_accessor or _name(decorator) in _BINDING


def applied(definition: n.Decorator) -> list[n.Expression]:
    """The decorators that are called when the program runs, outermost first."""
    return [d for d in definition.original_decorators if not _binds(d) and _name(d) not in _DECLARING]


def parts(node: n.Node | None) -> list[n.Decorator]:
    """The definitions that have decorators. A property and an overloaded function have several."""
    if not isinstance(node, n.OverloadedFuncDef):
        return [node] if isinstance(node, n.Decorator) else []
    return [part for part in dict.fromkeys([*node.items, node.impl]) if isinstance(part, n.Decorator)]


def is_out_of_order(definition: n.Decorator) -> bool:
    """Whether a decorator is given what `@property` or its like has made."""
    order = definition.original_decorators
    return any(_binds(d) for each in applied(definition) for d in order[order.index(each) :])


class Decorators:
    def __init__(self, trees: list[n.MypyFile], types: dict[n.Expression, t.Type]) -> None:
        self._trees, self._types = trees, types
        self.methods: dict[n.FuncDef, DecoratedMethod] = {}
        """By the method that takes its place."""
        self.names: dict[n.FuncDef, tuple[str, str]] = {}
        """The name and the full name that each undecorated function had."""
        self.class_methods: set[n.FuncDef] = set()
        """Undecorated ones. Each has become a static method whose first parameter is the class."""
        self.holders: set[n.SymbolNode | None] = set()
        """Variables that are likely to hold a function, whatever their type."""
        self.contained: set[n.SymbolNode | None] = set()
        """Inner functions, and their variables, that a decorator of the library's keeps no hold of."""
        self._variables: dict[n.SymbolNode | None, n.Var | n.FuncDef] = {}
        self._written: set[n.Expression] = set()
        """The references that are made here, and so are already right."""
        self._redefined: dict[n.SymbolNode, n.Var] = {}
        """Inner functions that share their name, and the variable that each is assigned to."""
        for tree in trees:
            self._rewrite(tree, tree.defs, is_local=False)
        for tree in trees if self._variables or self.methods else []:
            self._rebind(tree)

    def _rewrite(self, tree: n.MypyFile, body: list[n.Statement], *, is_local: bool) -> None:
        rewritten: list[n.Statement] = []
        for statement in syntax.statements(body) if is_local else []:
            self._note_redefinition(statement)
        for statement in body:
            for function in _functions(statement):
                self._rewrite(tree, function.body.body, is_local=True)
            for block in syntax.blocks(statement):
                self._rewrite(tree, block.body, is_local=is_local)
            own = [part for part in parts(statement) if applied(part) and not is_out_of_order(part)]
            if isinstance(statement, n.ClassDef) and statement.info and not is_local:
                rewritten += [statement, *self._class(tree, statement)]
            elif own and isinstance(statement, n.SymbolNode):
                rewritten += self._function(tree, statement, own[-1], is_local=is_local)
            elif isinstance(statement, n.FuncDef) and statement in self._redefined:
                plain = n.Decorator(statement, [], self._redefined[statement])
                rewritten += self._function(tree, statement, plain, is_local=True)
            else:
                rewritten.append(statement)
        body[:] = rewritten

    def _note_redefinition(self, statement: n.Statement) -> None:
        function = syntax.function_of(statement)
        if function and (first := function.original_def) and isinstance(statement, n.SymbolNode):
            own = first.var if isinstance(first, n.Decorator) else first
            variable = own if isinstance(own, n.Var) else n.Var(own.name, own.type)
            self._redefined[statement] = self._redefined.setdefault(first, variable)

    def _function(
        self, tree: n.MypyFile, symbol: n.SymbolNode, definition: n.Decorator, *, is_local: bool
    ) -> list[n.Statement]:
        function, variable, kind = definition.func, definition.var, n.LDEF if is_local else n.GDEF
        is_single = is_local and symbol not in self._redefined
        variable = self._redefined.get(symbol, variable)
        if is_single and all(_name(each) == "functools.wraps" for each in applied(definition)):
            self._variables[symbol] = function  # It stays the function that it is.
            update = n.ExpressionStmt(self._calls(definition, self._reference(function, kind))[0])
            update.set_line(definition)
            return [function, update]
        if is_single and not (function.is_generator or function.is_coroutine):
            is_kept = not all(stdlib_index.is_library(_name(each)) for each in applied(definition))
            self.contained |= set() if is_kept else {function, variable}
        self._variables[symbol] = variable
        self.holders.add(variable)
        self._rename(function, "_undecorated_", None if is_local else tree.names, tree.fullname)
        value, _ = self._calls(definition, self._reference(function, kind))
        statement: n.Statement = n.ExpressionStmt(value)
        if variable.name != "_":
            target = self._reference(variable, kind)
            target.is_new_def = function.original_def is None
            statement = n.AssignmentStmt([target], value)
        statement.set_line(value)
        return [function, statement]

    def _class(self, tree: n.MypyFile, definition: n.ClassDef) -> Iterator[n.Statement]:
        """Gives the statements that follow it: the calls of those of its decorators that only look at it."""
        for statement in list(definition.defs.body):
            if isinstance(statement, n.ClassDef) and statement.info:
                yield from self._class(tree, statement)
            for function in _functions(statement):
                self._rewrite(tree, function.body.body, is_local=True)
            is_accessor = any(part.func.is_property for part in parts(statement))
            for part in parts(statement):
                if applied(part) and not is_out_of_order(part):
                    self._method(tree, definition, part, is_accessor=is_accessor)
        for decorator in reversed(definition.decorators.copy()):
            if wrappers.gives_back_its_argument(decorator):
                definition.decorators.remove(decorator)
                statement = n.ExpressionStmt(syntax.call_of(decorator, [syntax.name_of(definition.info)]))
                statement.set_line(decorator)
                yield statement

    def _method(
        self, tree: n.MypyFile, cls: n.ClassDef, definition: n.Decorator, *, is_accessor: bool
    ) -> None:
        function, info = definition.func, cls.info
        result = t.get_proper_type(definition.var.type)
        variable = n.Var(
            _unused(f"_{info.name}_{function.name}", tree.names), None if is_accessor else result
        )
        variable._fullname = f"{tree.fullname}.{variable.name}"
        tree.names[variable.name] = n.SymbolTableNode(n.GDEF, variable)
        value, is_async = self._calls(definition, unbound := n.MemberExpr(syntax.name_of(info), ""))
        definition.func = self._stand_in(
            function, variable, result, is_accessor=is_accessor, is_async=is_async
        )
        self.methods[definition.func] = DecoratedMethod(function, variable, value)
        # Its name differs in each class of a hierarchy, so that it overrides nothing.
        self._rename(function, f"_undecorated{len(info.mro) - 1}_", info.names, info.fullname)
        unbound.name = function.name
        self.class_methods |= {function} if function.is_class else set()
        function.is_static, function.is_class = function.is_static or function.is_class, False
        function.is_property = False
        cls.defs.body.append(function)

    def _stand_in(
        self,
        function: n.FuncDef,
        variable: n.Var,
        decorated: t.Type | None,
        *,
        is_accessor: bool,
        is_async: bool,
    ) -> n.FuncDef:
        """`def name(self, *args, **kwargs): return variable(self, *args, **kwargs)`."""
        kept = function.arguments if is_accessor else function.arguments[: int(not function.is_static)]
        formals = [(each.variable.name, each.variable.type, n.ARG_POS) for each in kept]
        formals += [] if is_accessor else [("args", None, n.ARG_STAR), ("kwargs", None, n.ARG_STAR2)]
        arguments = [n.Argument(n.Var(name, type_), None, None, kind) for name, type_, kind in formals]
        given: list[n.Expression] = [self._reference(each.variable, n.LDEF) for each in arguments]
        kinds, unnamed = [each.kind for each in arguments], [None] * len(arguments)
        call: n.Expression = n.CallExpr(self._reference(variable, n.GDEF), given, kinds, [*unnamed])
        statement = n.ReturnStmt(n.AwaitExpr(call) if is_async else call)
        stand_in = n.FuncDef(function.name, arguments, n.Block([statement]))
        for node in (stand_in, statement, call):
            node.set_line(function)
        stand_in._fullname, stand_in.info, stand_in.is_coroutine = function.fullname, function.info, is_async
        stand_in.is_static, stand_in.is_class = function.is_static, function.is_class
        stand_in.is_property = function.is_property
        signature = t.get_proper_type(decorated)
        if is_accessor:
            stand_in.type = function.type
        elif isinstance(signature, t.CallableType):
            result = t.NoneType() if function.name == "__init__" else signature.ret_type
            stand_in.type = t.CallableType([_ANY] * len(kinds), kinds, unnamed, result, signature.fallback)
        return stand_in

    def _rename(self, function: n.FuncDef, prefix: str, table: n.SymbolTable | None, parent: str) -> None:
        self.names[function] = (function.name, function.fullname)
        function._name = _unused(prefix + function.name, table or n.SymbolTable())
        if table is not None:
            function._fullname = f"{parent}.{function.name}"
            table[function.name] = n.SymbolTableNode(n.MDEF if function.info else n.GDEF, function)

    def _calls(self, definition: n.Decorator, value: n.Expression) -> tuple[n.Expression, bool]:
        """The decorators applied to the value, and whether what they give is async."""
        is_async = definition.func.is_coroutine
        for decorator in reversed(applied(definition)):
            wrapper = wrappers.kind_of(decorator)
            self.holders |= wrappers.parameters(decorator)
            if is_async and wrapper is wrappers.Wrapper.PLAIN:
                value = _built_in(AWAITING, syntax.call_of(decorator, [_built_in(DEFERRED, value)]))
            else:
                value = syntax.call_of(decorator, [value])
            value.set_line(decorator)
            is_async = {wrappers.Wrapper.ASYNC: True, wrappers.Wrapper.SPAWNING: False}.get(wrapper, is_async)
        result = convert(definition.var.type)
        if result.kind == "callable" and result.args and result.args[-1].kind != "any":
            is_async = result.args[-1].kind == "coroutine"
        return value, is_async

    def _reference(self, node: n.Var | n.FuncDef, kind: int) -> n.NameExpr:
        reference = n.NameExpr(node.name)
        reference.node, reference.kind, reference.fullname = node, kind, node.fullname
        self._written.add(reference)
        if node.type:
            self._types[reference] = node.type
        return reference

    def _rebind(self, tree: n.MypyFile) -> None:
        for name, symbol in tree.names.items():
            if symbol.node in self._variables:
                tree.names[name] = n.SymbolTableNode(symbol.kind, self._variables[symbol.node])
        expressions = [each for each in get_subexpressions(tree) if each not in self._written]
        used = {each.callee for each in expressions if isinstance(each, n.CallExpr)}
        used |= {each.expr for each in expressions if isinstance(each, n.MemberExpr)}
        for expression in expressions:
            if isinstance(expression, n.RefExpr) and expression.node in self._variables:
                expression.node = self._variables[expression.node]
                self.contained -= set() if expression in used else {expression.node}
            if isinstance(expression, n.MemberExpr) and (method := self._method_object(expression.expr)):
                expression.expr = self._reference(method.variable, n.GDEF)

    def _method_object(self, member: n.Expression) -> DecoratedMethod | None:
        """For `self.method.cache_clear`, whose decorator gave an object."""
        if not (isinstance(member, n.MemberExpr) and isinstance(member.expr, n.RefExpr)):
            return None
        info = syntax.class_named(member.expr) or convert(self._types.get(member.expr)).without_none.info
        symbol = info.get(member.name) if info else None
        function = syntax.function_of(symbol.node) if symbol else None
        method = self.methods.get(function) if function else None
        return method if method and convert(method.variable.type).kind == "object" else None


def _functions(statement: n.Statement) -> list[n.FuncDef]:
    found = (syntax.function_of(part) for part in (statement, *parts(statement)))
    return list(dict.fromkeys(filter(None, found)))


def _unused(name: str, table: n.SymbolTable) -> str:
    return _unused(f"{name}_again", table) if name in table else name


def _built_in(name: str, argument: n.Expression) -> n.Expression:
    reference = n.NameExpr(name)
    reference.node, reference.kind, reference.fullname = n.FuncDef(name, [], n.Block([])), n.GDEF, name
    return syntax.call_of(reference, [argument])
