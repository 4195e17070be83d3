"""Follows values through a set of functions, and finds which pairs are better unboxed."""

from collections import defaultdict
from collections.abc import Sequence
from math import inf

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions
from pythonscript.compiler.passes.optimise.unboxing.shapes import (
    ITEM,
    PAIR,
    VALUE,
    Shape,
    container,
    foreign,
    is_pair,
)
from pythonscript.compiler.passes.optimise.unboxing.signatures import (
    Signature,
    shape_of,
    signature_of,
)

_MAKE, _SEARCH, _READ, _UNBOX, _BOX = 100, 60, -5, -100, -170
"""The nanoseconds that each saves, roughly, if the pair is unboxed."""
_REPEATED = 8.0
_BRANCH = 0.5

Use = tuple[ir.Node, int]
"""A statement or an expression, and which of its operands."""


class Flow:
    """An operand whose type is a pair can be converted where it is used. Any other ties its two ends."""

    def __init__(self, definitions: Definitions, private: set[Definition], fields: set[ir.VarDef]) -> None:
        """Only analysed code calls the `private` functions, or sees these fields."""
        self._definitions, self._private = definitions, private
        self._fields = fields
        self.shapes: defaultdict[Expr | ir.Local | ir.Scope | ir.VarDef, Shape] = defaultdict(Shape)
        """That of a scope is its result's."""
        self.wanted: dict[Use, Shape] = {}
        """For each operand that can be converted."""
        self.tested: set[Use] = set()
        """The operands that are only tested for truth."""
        self.entries: set[ir.Local] = set()
        """The parameters of other functions that can be converted on entry."""
        self.calls: dict[Expr, Definition] = {}
        """Of private functions."""
        self._conversions: list[tuple[Shape, Shape, float]] = []
        self._times = 0.0

    def add(self, function: Definition, *, is_hot: bool) -> None:
        self._function, self._times = function, float(is_hot)
        self._enter(function.code, is_private=function in self._private)

    def settle(self, *, may_box: bool) -> None:
        for given, wanted, _ in self._conversions:
            if not given.is_fixed and not wanted.is_fixed:
                given.join(wanted)
        for given, wanted, times in self._conversions:
            if given.root is not wanted.root:
                given.root.gain += _BOX * times if may_box else -inf
                wanted.root.gain += _UNBOX * times

    def _enter(self, scope: ir.Scope, *, is_private: bool) -> None:
        self._scope = scope
        self.shapes[scope].root.may_be_none |= not ir.leaves_block(scope.body)
        if not is_private or any(isinstance(each, ir.StartGenerator) for each in scope.body):
            self.shapes[scope].escape()
        if not is_private:
            references = [node for node in ir.walk(*scope.body) if isinstance(node, ir.LocalRef)]
            for local in (each.local for each in scope.parameters):
                if isinstance(scope, ir.Function) and _is_always_a_pair(local, references):
                    self.entries.add(local)
                    self._convert(foreign(), self.shapes[local])
                else:
                    self.shapes[local].escape()
        for parameter in scope.parameters:
            if parameter.default or parameter.is_rest:
                self.shapes[parameter.local].escape()
        self._block(scope.body, self._times)

    def _block(self, block: Sequence[ir.Stmt], times: float) -> None:
        outer = self._times
        for statement in block:
            self._times = times
            self._statement(statement)
        self._times = outer

    def _statement(self, statement: ir.Stmt) -> None:
        times = self._times
        repeated = max(times, 1) * _REPEATED
        match statement:
            case ir.Assign():
                self._pass(statement, 0, statement.value, self._place(statement.target))
            case ir.Eval():
                self._value(statement.value)
            case ir.Return(value=Expr() as value):
                self._pass(statement, 0, value, self.shapes[self._scope])
            case ir.Return():
                self.shapes[self._scope].root.may_be_none = True
            case ir.If():
                self._block(statement.branches, times)
            case ir.Branch() | ir.Handler():
                if statement.test:
                    self._test(statement, 0, statement.test)
                self._block(statement.body, times * _BRANCH)
            case ir.While():
                self._times = repeated
                self._test(statement, 0, statement.test)
                self._block(statement.body, repeated)
            case ir.For():
                items = container()
                self._pass(statement, 0, statement.items, items)
                items.part(ITEM).join(self.shapes[statement.local])
                self._block(statement.body, repeated)
            case ir.Try():
                self.shapes[statement.error].escape()
                self._block(
                    [*statement.body, *statement.handlers, *statement.orelse, *statement.final], times
                )
            case ir.Raise():
                self._pass_rarely(statement, 0, statement.message)
            case ir.Yield():
                self._pass(statement, 0, statement.value, foreign())
                for local in filter(None, (statement.sent, statement.thrown)):
                    self.shapes[local].escape()

    def _pass(self, user: ir.Node, at: int, operand: Expr, wanted: Shape) -> None:
        given = self._value(operand)
        if not is_pair(operand.ty):
            return given.join(wanted)
        self.wanted.setdefault((user, at), wanted).join(wanted)
        wanted.root.may_be_none |= operand.ty != PAIR
        self._convert(given, wanted)

    def _pass_rarely(self, user: ir.Node, at: int, operand: Expr) -> None:
        times, self._times = self._times, 0
        self._pass(user, at, operand, foreign())
        self._times = times

    def _convert(self, given: Shape, wanted: Shape) -> None:
        for at in range(2):
            wanted.part(at).escape()
        self._conversions.append((given, wanted, self._times))

    def _test(self, user: ir.Node, at: int, operand: Expr) -> None:
        self._value(operand)
        self.tested.add((user, at))

    def _place(self, target: Expr) -> Shape:
        if not isinstance(target, ir.Index):
            return self._value(target)
        self.shapes[target].join(self._item(target, is_store=True))
        return self.shapes[target]

    def _value(self, node: Expr) -> Shape:
        """A node may stand in several places."""
        if ir.is_null(node):
            return _none()
        if node.ty.kind in ("list", "dict", "set", "object"):  # Nothing will ask about it.
            return self._result(node)
        shape = self.shapes[node]
        shape.join(self._result(node))
        return shape

    def _result(self, node: Expr) -> Shape:
        match node:
            case ir.LocalRef():
                return self.shapes[node.local]
            case ir.MethodCall(ir.PrimitiveRef("Py.EMPTY_SET"), "duplicate"):
                return container()
            case ir.Primitive("PyDicts.pop", [ir.DictLiteral([]), key]):  # It only raises.
                self._pass_rarely(node, 1, key)
                return Shape()
            case ir.TupleLiteral() | ir.ListLiteral() | ir.DictLiteral():
                return self._display(node)
            case ir.Index():
                return self._item(node, is_store=False)
            case ir.Field(owner) if field := self._hidden_field(node):
                self._pass(node, 0, owner, foreign())
                return self.shapes[field]
            case ir.Choice():
                shape = Shape()
                self._test(node, 0, node.test)
                self._pass(node, 1, node.then, shape)
                self._pass(node, 2, node.otherwise, shape)
                return shape
            case ir.Truth() | ir.Logical() | ir.Unary(operator="not"):
                for at, operand in enumerate(node.operands()):
                    self._test(node, at, operand)
            case ir.Await() | ir.Spawn():
                self._value(node.operand).escape()
            case ir.Lambda():
                scope, times, self._times = self._scope, self._times, max(self._times, 1) * _REPEATED
                self._enter(node, is_private=False)
                self._scope, self._times = scope, times
            case _ if node.operands() or isinstance(node, ir.CALLS):
                return self._operation(node)
        return foreign()

    def _hidden_field(self, node: ir.Field) -> ir.VarDef | None:
        field = self._definitions.variable_of(node, self._function)
        return field if field in self._fields else None

    def _display(self, node: Expr) -> Shape:
        operands = node.operands()
        shape = Shape() if is_pair_display(node) else container()
        shape.gain = _MAKE * self._times
        for at, operand in enumerate(operands):
            key: str | int = at if node.ty.kind == "tuple" else ITEM
            if isinstance(node, ir.DictLiteral):
                key = VALUE if at % 2 else ITEM
            self._pass(node, at, operand, shape.part(key))
        return shape

    def _item(self, node: ir.Index, *, is_store: bool) -> Shape:
        ty, at = node.base.ty.without_none, node.index.value
        if part_read(node) is not None and not is_store:
            self._value(node.base).root.gain += _READ * self._times
            return foreign()
        base = container() if ty.kind in ("list", "tuple", "dict", "set") else foreign()
        self._pass(node, 0, node.base, base)
        if ty.kind not in ("dict", "set"):
            self._pass(node, 1, node.index, foreign())
            is_known = ty.fixed and type(at) is int and -len(ty.args) <= at < len(ty.args)
            return base.part(at % len(ty.args) if is_known and isinstance(at, int) else ITEM)
        key = base.part(ITEM)
        key.root.gain += _SEARCH * self._times
        self._pass(node, 1, node.index, key)
        if node.may_fail and not is_store and node.index.ty != PAIR:
            key.escape()  # The error would show it.
        return base.part(VALUE)

    def _operation(self, node: Expr) -> Shape:
        callee = callee_of(node, self._function, self._definitions)
        operands = list(enumerate(node.operands()))
        if callee and callee in self._private:
            self.calls[node] = callee
            if not isinstance(node, ir.Call):
                self._pass(node, *operands.pop(), foreign())
            for (at, operand), parameter in zip(operands, callee.code.parameters, strict=False):
                self._pass(node, at, operand, self.shapes[parameter.local])
            return foreign() if isinstance(node, ir.New) else self.shapes[callee.code]
        if isinstance(node, ir.MethodCall):
            operands.insert(0, operands.pop())
        elif isinstance(node, ir.New):
            self._pass(node, *operands.pop(), foreign())
        signature = signature_of(node, callee)
        if signature and len(operands) <= len(signature.operands):
            # `heapq` reads the first items of other tuples.
            looks_inside = bool(callee and callee.is_of_heapq) and operands[0][1].ty.item != PAIR
            return self._apply(signature, node, operands, container() if looks_inside else Shape())
        for at, operand in operands:
            self._pass(node, at, operand, foreign())
        return foreign()

    def _apply(self, signature: Signature, node: Expr, operands: list[tuple[int, Expr]], a: Shape) -> Shape:
        letters = {"a": a}
        is_linear = any(operand.ty.kind == "list" for _, operand in operands)
        a.gain = _SEARCH * self._times * signature.searches * (_REPEATED if is_linear else 1)
        for (at, operand), term in zip(operands, signature.operands, strict=False):
            self._pass(node, at, operand, shape_of(term, letters))
        result = shape_of(signature.result, letters)
        if signature.may_give_none and "b" in letters:
            letters["b"].root.may_be_none = True
        return result


def callee_of(node: ir.Node, caller: Definition, definitions: Definitions) -> Definition | None:
    """If there can be only one."""
    if isinstance(node, ir.New) and node.ty.info and definitions.final_class(node.ty.info):
        return next(iter(definitions.versions(node.ty.info, "_init")), None)
    return definitions.only_callee(node, caller)


def _none() -> Shape:
    shape = Shape()
    shape.may_be_none = True
    return shape


def is_pair_display(node: ir.Node) -> bool:
    if not isinstance(node, ir.TupleLiteral | ir.ListLiteral) or node.ty != PAIR:
        return False
    return tuple(item.ty for item in node.items) == PAIR.args


def part_read(node: Expr) -> int | None:
    """For `pair[0]` or `pair[1]`, that index."""
    match node:
        case ir.Index(base, ir.Const(value=int(at))) if base.ty == PAIR and -2 <= at < 2:
            return at % 2
    return None


def _is_always_a_pair(local: ir.Local, references: list[ir.LocalRef]) -> bool:
    types = {each.ty for each in references if each.local is local}
    return local.annotation == ir.NativeType("Array") and types == {PAIR}
