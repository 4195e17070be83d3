"""Gives new values to the fields of an object that is about to be freed, in place of making another.

It suits `self.position += step` on a vector class. Making an object takes the engine five times as long.
"""

from collections import Counter
from collections.abc import Iterator

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import INT, Ty
from pythonscript.compiler.passes.declarations import is_self_contained
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions
from pythonscript.compiler.passes.optimise.objects import fields_of
from pythonscript.compiler.passes.uses import Uses, count_mentions, is_read_once, written


def recycle_objects(definitions: Definitions, function: Definition, scope: ir.Scope, *, is_hot: bool) -> None:
    if function.code.name == "_init" or function.has(ir.Await):
        return
    classes: set[Ty] = set()
    for block in list(_hot_blocks(scope.body, is_hot=is_hot)):
        for new, steps in list(_stores(block, scope)):
            declared = _declared(definitions, function, scope, steps[-1])
            if declared and (fields := _fields_to_fill(definitions, steps[-1].target, declared, new)):
                _store_in_place(block, steps, new, fields, scope)
                classes.add(new.ty)
    if classes:
        _release_temporaries(scope, classes)


def _declared(
    definitions: Definitions, function: Definition, scope: ir.Scope, store: ir.Assign
) -> ir.NativeType | None:
    """The type of a place that is likely to hold an object already."""
    match store.target:
        case ir.LocalRef(local) if not local.is_temporary:
            first = next(each for block in ir.blocks(scope.body) for each in block if written(each) is local)
            return local.annotation if first is not store or local not in scope.locals else None
        case ir.Field(ir.LocalRef() | ir.SelfRef(), stored=True) as target:
            variable = definitions.variable_of(target, function)
            return variable.annotation if variable and not variable.setter else None
    return None


def _fields_to_fill(
    definitions: Definitions, target: Expr, declared: ir.NativeType, new: ir.New
) -> dict[str, ir.NativeType]:
    """Empty unless all that the target can hold is None or an object just like the new one."""
    cls = definitions.final_class(new.ty.info) if new.ty.info else None
    if not cls or declared.name != cls.name or target.ty.without_none != new.ty:
        return {}
    fields = fields_of(definitions, new)
    stored = {each.name for each in cls.variables if not each.is_static and not each.getter}
    return fields if {*fields} == stored else {}


def _hot_blocks(block: list[ir.Stmt], *, is_hot: bool) -> Iterator[list[ir.Stmt]]:
    if is_hot:
        yield from ir.blocks(block)
        return
    for clause in ir.clauses(block):
        yield from _hot_blocks(ir.body_of(clause), is_hot=not isinstance(clause, ir.Branch))


def _stores(block: list[ir.Stmt], scope: ir.Scope) -> Iterator[tuple[ir.New, list[ir.Assign]]]:
    """Each new object, with the assignments that pass it through temporaries to its place."""
    assignments = [each for each in block if isinstance(each, ir.Assign)]
    for at, first in enumerate(assignments):
        if isinstance(first.value, ir.New):
            steps = [first]
            for later in assignments[at + 1 :]:
                held = ir.local_of(later.value)
                if held and held is steps[-1].local and held.is_temporary and is_read_once(held, scope):
                    steps.append(later)
            yield first.value, steps


def _store_in_place(
    block: list[ir.Stmt],
    steps: list[ir.Assign],
    new: ir.New,
    fields: dict[str, ir.NativeType],
    scope: ir.Scope,
) -> None:
    first, store = steps[0], steps[-1]

    def new_local(name: str, annotation: ir.NativeType, ty: Ty) -> ir.LocalRef:
        scope.locals.append(ir.Local(name, annotation, is_temporary=True, is_opaque=True))
        return ir.ref(scope.locals[-1], ty)

    def assign(target: Expr, value: Expr) -> ir.Stmt:
        return ir.Assign(target, value, line=store.line)

    parts = [new_local(name, fields[name], each.ty) for name, each in zip(fields, new.arguments, strict=True)]
    old = new_local("old", ir.NativeType("RefCounted"), new.ty)
    is_last = ir.binary(ir.method(old, "get_reference_count", [], INT), "==", ir.literal(2))  # With `old`.
    stores = [ir.Field(old, name, stored=True, ty=part.ty) for name, part in zip(fields, parts, strict=True)]
    branches = [
        ir.Branch(ir.joined("and", [old, is_last]), list(map(assign, stores, parts)), line=store.line),
        ir.Branch(None, [assign(store.target, ir.with_operands(new, [*parts, new.cls]))], line=store.line),
    ]
    changes: dict[ir.Stmt, list[ir.Stmt]] = {step: [] for step in steps}
    changes[first] += [ir.Assign(*each, line=first.line) for each in zip(parts, new.arguments, strict=True)]
    changes[store] += [assign(old, store.target), ir.If(branches, line=store.line)]
    block[:] = [each for statement in block for each in changes.get(statement, [statement])]


def _release_temporaries(scope: ir.Scope, classes: set[Ty]) -> None:
    """After their last use, so that they no longer count."""
    everywhere = count_mentions(ir.walk(*scope.body))
    for block in list(ir.blocks(scope.body)):
        stores = (each for each in block if isinstance(each, ir.Assign) and each.value.ty in classes)
        holders = dict.fromkeys(each.local for each in stores if each.local and each.local.is_temporary)
        seen = Counter[ir.Local]()
        for statement in block[:-1] if holders else ():
            seen += (own := count_mentions(ir.walk(statement)))
            for local in holders:
                is_last_use = own[local] and seen[local] == everywhere[local]
                if is_last_use and is_self_contained(block, local, Uses()):
                    release = ir.Assign(ir.ref(local), ir.NULL, line=statement.line)
                    block.insert(block.index(statement) + 1, release)
