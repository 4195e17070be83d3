"""Splits an object that never escapes into a local for each field, as `a + b * 2` on a vector class needs."""

from collections import defaultdict

from mypy.nodes import TypeInfo

from pythonscript.compiler import ir
from pythonscript.compiler.graphs import reached
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import is_plain_class
from pythonscript.compiler.passes.optimise.definitions import Definitions
from pythonscript.compiler.passes.optimise.splicing import replace_statements
from pythonscript.compiler.passes.uses import count_mentions

_PLAIN = ir.SCALARS | {ir.VARIANT}

Fields = dict[str, ir.NativeType]
"""In the order of the constructor's parameters."""
_Parts = dict[ir.Local, dict[str, ir.Local]]


def split_objects(definitions: Definitions, scope: ir.Scope) -> None:
    """Its locals must each be assigned once, and otherwise only have their fields read."""
    assignments = [
        (each.local, each.value)
        for block in ir.blocks(scope.body)
        for each in block
        if isinstance(each, ir.Assign) and each.local and isinstance(each.value, ir.New | ir.LocalRef)
    ]
    made = [(local, new) for local, new in assignments if isinstance(new, ir.New)]
    candidates = [(local, new, fields) for local, new in made if (fields := fields_of(definitions, new))]
    if not candidates:
        return
    nodes = ir.walk(*scope.body)
    copies: defaultdict[ir.Local | None, list[ir.Local]] = defaultdict(list)
    for local, value in assignments:
        copies[ir.local_of(value)].append(local)
    mentions, reads = count_mentions(nodes), _reads(nodes)
    has_handlers = any(isinstance(node, ir.Try) for node in nodes)
    parts: _Parts = {}
    for first, new, fields in candidates:
        # While its arguments are evaluated, nothing may see the fields of the object before.
        is_atomic = first.is_temporary or not (has_handlers or first in ir.walk(new))
        holders = reached([first], copies.__getitem__)
        if is_atomic and all(
            each in scope.locals
            and {*reads[each]} <= {*fields}
            and mentions[each] == 1 + len(reads[each]) + len(copies[each])
            for each in holders
        ):
            for each in sorted(holders, key=scope.locals.index):
                parts[each] = {
                    name: ir.Local(f"{each.name}_{name}", fields[name], True, True) for name in fields
                }
    if parts:
        _replace(scope, parts)


def _reads(nodes: list[ir.Node]) -> defaultdict[ir.Local | None, list[str]]:
    """The fields of each local that are read, other than by a lambda or to be changed."""
    targets = [node.target for node in nodes if isinstance(node, ir.Assign)]
    lambdas = [node for node in nodes if isinstance(node, ir.Lambda)]
    exposed = set(ir.walk(*lambdas, *(each for each in targets if isinstance(each, ir.Field))))
    reads: defaultdict[ir.Local | None, list[str]] = defaultdict(list)
    for node in nodes:
        if isinstance(node, ir.Field) and (local := ir.local_of(node.owner)) not in exposed:
            reads[local].append(node.name)
    return reads


def fields_of(definitions: Definitions, new: ir.New) -> Fields:
    """Empty unless making it only stores a number or a string in each."""
    is_named = isinstance(new.cls, ir.Global) and new.cls.stable
    fields = initialised_fields(definitions, new.ty.info) if is_named and new.ty.info else {}
    are_scalars = all(each.ty.is_number or each.ty.kind == "str" for each in new.arguments)
    return fields if len(fields) == len(new.arguments) and are_scalars else {}


def initialised_fields(definitions: Definitions, info: TypeInfo) -> Fields:
    """Empty unless the class's `__init__` only stores each of its parameters."""
    if not is_plain_class(info) or definitions.overrides(info, "_init"):
        return {}
    initialiser = next(iter(definitions.versions(info, "_init")), None)
    if not initialiser or initialiser.cls.base or initialiser.cls.ty.info is not info:
        return {}
    variables = {each.name: each for each in initialiser.cls.variables if not (each.getter or each.setter)}
    code, fields = initialiser.code, {}
    if len(code.body) != len(code.parameters):
        return {}
    for statement, parameter in zip(code.body, code.parameters, strict=True):
        match statement:
            case ir.Assign(ir.Field(ir.SelfRef(), name), ir.LocalRef(parameter.local)) if name in variables:
                if (variables[name].annotation or ir.VARIANT) == parameter.local.annotation:
                    fields[name] = parameter.local.annotation
    return fields if len(fields) == len(code.body) and {*fields.values()} <= _PLAIN else {}


def _replace(scope: ir.Scope, parts: _Parts) -> None:
    def assigned(statement: ir.Stmt) -> list[ir.Stmt] | None:
        if not isinstance(statement, ir.Assign) or not statement.local or statement.local not in parts:
            return None
        source = ir.local_of(statement.value)
        values = map(ir.ref, parts[source].values()) if source else statement.value.operands()[:-1]
        pairs = zip(parts[statement.local].values(), values, strict=True)
        return [ir.Assign(ir.ref(part, value.ty), value, line=statement.line) for part, value in pairs]

    def read(node: Expr) -> Expr:
        if isinstance(node, ir.Field) and (local := ir.local_of(node.owner)) and local in parts:
            return ir.ref(parts[local][node.name], node.ty)
        return node

    replace_statements(scope.body, assigned)
    for statement in scope.body:
        ir.rewrite(statement, read)
    made = (part for each in parts.values() for part in each.values())
    scope.locals[:] = [*(local for local in scope.locals if local not in parts), *made]
