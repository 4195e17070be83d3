"""Copies the body of one function into another."""

from collections.abc import Callable, Iterator, Mapping
from copy import copy
from dataclasses import replace
from functools import partial

from mypy.nodes import TypeInfo, Var

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.stdlib import is_deque
from pythonscript.compiler.model.types import Ty, convert
from pythonscript.compiler.passes.optimise.definitions import Definition

UNCOPIED = (ir.Lambda, ir.Await, ir.StartGenerator)
"""A function with one of these cannot be given a second version."""
_IMMOVABLE = (ir.Lambda, ir.Await, ir.Spawn, ir.Try)
_DEQUE_STEPS = frozenset(
    {
        "append",
        "appendleft",
        "clear",
        "pop",
        "popleft",
        "_flat",
        "_head",
        "_nth",
        "_tail",
        "_turn_left",
        "_turn_right",
        "_turn_left_by",
        "_turn_right_by",
    }
    | {"__bool__", "__getitem__", "__len__", "__setitem__"}
)


def copied(
    block: list[ir.Stmt],
    change: Callable[[Expr], Expr] = lambda node: node,
    rename: Callable[[ir.Local], ir.Local] = lambda local: local,
) -> list[ir.Stmt]:
    """Of statements that hold no lambda."""

    def part(value: object) -> object:
        if isinstance(value, list):
            return copied(value, change, rename)
        if isinstance(value, Expr):
            return ir.rewrite(value, change)
        return rename(value) if isinstance(value, ir.Local) else value

    copies = list(map(copy, block))
    for statement in copies:
        vars(statement).update({name: part(value) for name, value in vars(statement).items()})
    return copies


def duplicated(code: ir.Function) -> ir.Function:
    """With locals of its own. It must hold no lambda."""
    own = {local: copy(local) for local in (*(each.local for each in code.parameters), *code.locals)}
    return replace(
        code,
        parameters=[
            ir.rewrite(replace(each, local=own[each.local]), partial(with_locals, own))
            for each in code.parameters
        ],
        body=renamed(code.body, own),
        locals=[own[local] for local in code.locals],
    )


def renamed(block: list[ir.Stmt], names: Mapping[ir.Local, ir.Local]) -> list[ir.Stmt]:
    """A copy, with other locals in place of these."""
    return copied(block, partial(with_locals, names), lambda local: names.get(local, local))


def with_locals(names: Mapping[ir.Local, ir.Local], node: Expr) -> Expr:
    local = ir.local_of(node)
    return node.with_fields({"local": names[local]}) if local and local in names else node


def replace_statements(block: list[ir.Stmt], change: Callable[[ir.Stmt], list[ir.Stmt] | None]) -> None:
    """At any depth, but not within the replacements."""
    for inner in list(ir.blocks(block)):
        changes = [(old, change(old)) for old in inner]
        inner[:] = [each for old, new in changes for each in ([old] if new is None else new)]


class Splice:
    """One call's copy of its callee."""

    def __init__(self, call: Expr, callee: Definition, caller: Definition, scope: ir.Scope) -> None:
        assert isinstance(call, ir.Call | ir.MethodCall)
        self.call, self.callee, self.caller, self.scope = call, callee, caller, scope
        self.receiver = call.receiver if isinstance(call, ir.MethodCall) else None
        self.is_at_home = callee.cls is caller.cls
        self.may_lose_frame = callee.is_generator
        """The traceback of a `raise` in the copy has its own line, but not that of the call."""
        self._locals: dict[ir.Local, ir.Local] = {}
        self._lists: dict[ir.Local, Ty] = {}
        """The parameters that take any iterable, and are given a list or a tuple."""

    def is_possible(self, body: list[ir.Stmt]) -> bool:
        callee, parameters = self.callee, self.callee.code.parameters
        if len(self.call.arguments) > len(parameters) or any(each.is_rest for each in parameters):
            return False
        if callee.script is not self.caller.script and (
            callee.script.is_cyclic or self.caller.script.is_cyclic
        ):
            return False
        if not self.is_at_home and callee.script.parents:
            return False
        nodes = ir.walk(*parameters, *body)
        made = [node.value for node in nodes if isinstance(node, ir.Assign) and node.local]
        return all(map(self._can_move, nodes)) and not any(
            value.effects and may_be_resource(value.ty) for value in (*made, *self.call.operands())
        )

    def _can_move(self, node: ir.Node) -> bool:
        match node:
            case ir.SelfRef(is_super=True):
                return False
            case ir.ScriptRef():
                return self._can_name(node.script)
            case ir.Global(namespace=None) if not self.is_at_home:
                if self.callee.cls.name and node.name in _member_names(self.callee.cls):
                    return False
                if node.name in _member_names(self.callee.script.body):
                    is_ambiguous = node.name in self.callee.script.body.reserved[0]
                    return not is_ambiguous and self._can_name(self.callee.script.name)
                info = self.callee.cls.ty.info
                return not info or not any(name in cls.names for cls in info.mro for name in _spellings(node))
            case ir.Raise():
                return self.callee.is_library or (
                    self.may_lose_frame and self.callee.script is self.caller.script
                )
        return not isinstance(node, _IMMOVABLE)

    def _can_name(self, script: ir.ScriptName) -> bool:
        """Without changing what loads, or when."""
        return script.is_deferred or script == self.caller.script.name or script in self.caller.script.uses

    def _script(self, script: ir.ScriptName) -> ir.ScriptName:
        if script == self.caller.script.name:
            self.caller.script.uses.add(script)
        return script

    def annotation(self, native: ir.NativeType) -> ir.NativeType:
        """As the caller must write it."""
        home = self.callee.script
        is_inner = native.script is None and native.name in _member_names(home.body)
        script = home.name if is_inner and not self.is_at_home else native.script
        if script is None:
            return native
        return replace(native, script=self._script(script)) if self._can_name(script) else ir.VARIANT

    def _local(self, local: ir.Local) -> ir.Local:
        if local not in self._locals:
            is_opaque = local.is_opaque or any(each.local is local for each in self.callee.code.parameters)
            self._locals[local] = ir.Local(local.name, self.annotation(local.annotation), True, is_opaque)
            self.scope.locals.append(self._locals[local])
        return self._locals[local]

    def _stand_in(self, parameter: ir.Local, argument: Expr) -> ir.Local | None:
        """The caller's variable, if GDScript would treat it as it does the parameter."""
        if not isinstance(argument, ir.LocalRef) or not argument.stable:
            return None
        given, wanted = argument.local.annotation, self.annotation(parameter.annotation)
        is_own_class = wanted.script == self.caller.script.name and given == ir.NativeType(wanted.name)
        is_alike = given == wanted or is_own_class
        is_untyped_object = argument.ty.kind == "object" and argument.local.annotation == ir.VARIANT
        return argument.local if is_alike or is_untyped_object else None

    def bindings(self, line: int, *, is_immediate: bool) -> list[ir.Stmt]:
        """Evaluates the arguments. If the body is to run at once, it may use the caller's own variables."""
        code = self.callee.code
        written = set(written_locals(code.body))
        statements: list[ir.Stmt] = []
        for at, parameter in enumerate(code.parameters):
            local, given = parameter.local, self.call.arguments[at : at + 1]
            value = given[0] if given else ir.rewrite(parameter.default or ir.NULL, self._moved)
            if value.ty.kind in ("list", "tuple") and local not in written:
                self._lists[local] = value.ty
            if is_immediate and local not in written and (own := self._stand_in(local, value)):
                self._locals[local] = own
                own.is_opaque = True
            else:
                statements.append(ir.Assign(ir.ref(self._local(local)), value, line=line))
        receiver = self.receiver
        if isinstance(receiver, ir.SelfRef):
            self.receiver = ir.self_ref(receiver.ty)
        elif receiver and not (is_immediate and (_is_variable(receiver) or _is_on_a_deque_field(self.call))):
            held = self._local(ir.Local("receiver"))
            is_last = any(each.effects for each in self.call.arguments)
            statements.insert(len(statements) if is_last else 0, ir.Assign(ir.ref(held), receiver, line=line))
            self.receiver = ir.ref(held, receiver.ty)
        return statements

    def body(self, body: list[ir.Stmt], line: int) -> list[ir.Stmt]:
        """After `bindings`. Code from another file takes the line of the call."""
        self.caller.script.ignored_warnings.update(self.callee.script.ignored_warnings)
        self.caller.absorbed |= {self.callee, *self.callee.absorbed}
        statements = copied(body, self._moved, self._local)
        for node in ir.walk(*statements) if self.callee.script is not self.caller.script else ():
            if isinstance(node, ir.Stmt):
                node.line = line
        return statements

    def _moved(self, node: Expr) -> Expr:
        match node:
            case ir.LocalRef():
                ty = self._lists.get(node.local, node.ty) if node.ty.kind == "iterable" else node.ty
                return node.with_fields({"local": self._local(node.local), "ty": ty})
            case ir.SelfRef() if self.receiver:
                return self.receiver
            case ir.Field(implicit=True) | ir.MethodCall(implicit=True):
                is_own = self.is_at_home and isinstance(self.receiver, ir.SelfRef | None)
                return node if is_own else replace(node, implicit=False)
            case ir.ScriptRef():
                self._script(node.script)
            case ir.Global(namespace=None) if not self.is_at_home:
                if node.name in _member_names(self.callee.script.body):
                    script = self._script(self.callee.script.name)
                    return replace(
                        node, namespace=ir.ScriptRef(script, ty=Ty("class"), purity=ir.Purity.STABLE)
                    )
        return node


def _is_variable(node: Expr) -> bool:
    return isinstance(node, ir.LocalRef | ir.SelfRef) and node.stable


def is_a_deque_step(call: Expr) -> bool:
    """One of its short methods, on a variable or a field."""
    match call:
        case ir.MethodCall(ir.LocalRef() as deque, name):
            return name in _DEQUE_STEPS and is_deque(deque.ty)
    return _is_on_a_deque_field(call)


def _is_on_a_deque_field(call: Expr) -> bool:
    """And runs none of the program's code, so that the field may be read again."""
    match call:
        case ir.MethodCall(ir.Field(owner, stored=True) as deque, name, arguments) if name in _DEQUE_STEPS:
            return is_deque(deque.ty) and _is_variable(owner) and not any(each.effects for each in arguments)
    return False


def _spellings(node: ir.Global) -> tuple[str, ...]:
    """What it may be called in Python, if it is a static member of a class."""
    return node.name, node.name.rstrip("_")


def _member_names(cls: ir.Class) -> set[str]:
    return {member.name for member in (*cls.constants, *cls.variables, *cls.definitions)}


def written_locals(body: list[ir.Stmt]) -> Iterator[ir.Local | None]:
    """With those that have a part assigned, as in `point.x = 0`, since a vector is passed as a copy."""
    for statement in (each for block in ir.blocks(body) for each in block):
        if isinstance(statement, ir.For):
            yield statement.local
        elif isinstance(statement, ir.Assign):
            target = statement.target
            while isinstance(target, ir.Field | ir.Index) and may_be_vector(target.operands()[0]):
                target = target.operands()[0]
            yield ir.local_of(target)


def may_be_vector(owner: Expr) -> bool:
    """Or any other of the engine's types that is copied when it is passed on."""
    local = ir.local_of(owner)
    return owner.ty.has("value", "any") and not (local and local.annotation.name in ("Array", "Dictionary"))


def may_be_resource(ty: Ty, outer: tuple[TypeInfo, ...] = ()) -> bool:
    """Whether letting go of it may do something, as closing a file does. A copied local lasts longer."""
    if ty.kind != "object" or ty.info is None:
        return ty.kind != "callable" and any(may_be_resource(part, outer) for part in ty.args)
    if ty.info.has_base("godot.Object") or ty.info in outer:
        return ty.info.has_base("godot.RefCounted")
    fields = (symbol.node for cls in ty.info.mro[:-1] for symbol in cls.names.values())
    return any(
        may_be_resource(convert(each.type), (*outer, ty.info)) for each in fields if isinstance(each, Var)
    )
