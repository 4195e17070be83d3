"""Assignment in all its forms, and `del`."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from mypy import nodes as n
from mypy.operators import op_methods
from mypy.server.subexpr import get_subexpressions

from pythonscript.compiler.emit.code import NULL, Code, call, derived, literal
from pythonscript.compiler.model import slots, syntax
from pythonscript.compiler.model.slots import Slot
from pythonscript.compiler.model.types import ANY, Ty, convert, is_engine, list_of, union
from pythonscript.compiler.refusals import Unsupported

from . import (
    attributes,
    closures,
    dispatch,
    displays,
    engine,
    expressions,
    flows,
    keys,
    loops,
    members,
    operators,
    records,
    reductions,
    references,
    sets,
    subscripts,
    variables,
)
from .context import Context


@dataclass
class Place:
    """A target whose object and index have been evaluated."""

    read: Callable[[], Code]
    write: Callable[[Code], None]
    text: str = ""
    """What stands left of `=`, if the write is a plain assignment."""


def lower(cx: Context, statement: n.AssignmentStmt) -> None:
    if isinstance(statement.rvalue, n.TempNode) or is_type_definition(statement):
        return
    target = statement.lvalues[0]
    value = statement.rvalue
    if isinstance(target, n.TupleExpr | n.ListExpr) and isinstance(value, n.TupleExpr | n.ListExpr):
        has_star = any(isinstance(item, n.StarExpr) for item in (*target.items, *value.items))
        if len(statement.lvalues) == 1 and len(value.items) == len(target.items) and not has_star:
            return _parallel(cx, target.items, value.items)
    code = _value_for(cx, statement.rvalue, target)
    for target in statement.lvalues:
        code = cx.temporary(code) if len(statement.lvalues) > 1 and not code.stable else code
        assign(cx, target, code)


def is_type_definition(statement: n.AssignmentStmt) -> bool:
    value = statement.rvalue
    analyzed = value.analyzed if isinstance(value, n.CallExpr) else None
    if isinstance(analyzed, n.NamedTupleExpr | n.EnumCallExpr):
        raise Unsupported("a class made by a call cannot be compiled", "Write it with `class`")
    return statement.is_alias_def or isinstance(analyzed, n.TypeVarLikeExpr | n.NewTypeExpr | n.TypedDictExpr)


def _value_for(cx: Context, value: n.Expression, target: n.Expression) -> Code:
    node = target.node if isinstance(target, n.RefExpr) else None
    wanted = (convert(node.type) if isinstance(node, n.Var) else cx.type_of(target)).solid
    if wanted.kind == "callable":
        return closures.callable_value(cx, value, wanted.args[:-1] if wanted.args else None)
    if isinstance(target, n.TupleExpr | n.ListExpr) and not cx.type_of(value).has("tuple", "list", "object"):
        return loops.array_of(cx, value)
    return expressions.value(cx, value)


def _parallel(cx: Context, targets: list[n.Expression], values: list[n.Expression]) -> None:
    """`a, b = x, y`: every value is evaluated before any target is assigned."""
    read = {e.node for value in values for e in get_subexpressions(value) if isinstance(e, n.NameExpr)}
    names = [t.node for t in targets if isinstance(t, n.NameExpr) and t.kind == n.LDEF and t.node not in read]
    if len(names) == len(targets) and not any(cx.facts.ask("boxed", name) for name in names):
        for target, value in zip(targets, values, strict=True):
            assign(cx, target, _value_for(cx, value, target))
        return
    codes = []
    for target, value in zip(targets, values, strict=True):
        code = _value_for(cx, value, target)
        codes.append(code if code.constant else cx.temporary(code))
    for target, code in zip(targets, codes, strict=True):
        assign(cx, target, code)


def walrus(cx: Context, expression: n.AssignmentExpr) -> Code:
    assign(cx, expression.target, _value_for(cx, expression.value, expression.target))
    return references.read(cx, expression.target)


def assign(cx: Context, target: n.Expression, item: "loops.Item") -> None:
    if isinstance(target, n.TupleExpr | n.ListExpr):
        star = next((at for at, part in enumerate(target.items) if isinstance(part, n.StarExpr)), None)
        if isinstance(item, Code) or star is not None or len(item) != len(target.items):
            item = tuple(unpacked(cx, loops.whole(item), len(target.items), star))
        for part, value in zip(target.items, item, strict=True):
            part = part.expr if isinstance(part, n.StarExpr) else part
            if not (isinstance(part, n.NameExpr) and part.name == "_" and part.is_special_form):
                assign(cx, part, value)
        return
    code = loops.whole(item)
    if isinstance(target, n.IndexExpr) and isinstance(target.index, n.SliceExpr):
        items = cx.hold(loops.array_of(cx, cx.given(code)), "items")
        return _splice(cx, target, target.index, items)
    parts = [cx.aside(partial(expressions.value, cx, part)) for part in _parts(target)]
    code, *evaluated = cx.sequence([([], code), *parts], any_order=True)
    _place(cx, target, evaluated).write(code)


def unpacked(cx: Context, code: Code, size: int, star: int | None = None) -> list[Code]:
    ty = code.ty.solid
    if flows.is_named_tuple(ty) and ty.info and star is None:
        held = cx.temporary(code, "parts")
        return [members.of_value(cx, held, field.name) for field in records.fields(cx.program, ty.info)]
    is_sized = all(option.fixed and len(option.args) == size for option in ty.options) and star is None
    if not is_sized:
        items = loops.array_of(cx, cx.given(code))
        extra = [literal(size)] if star is None else [literal(size - 1), literal(True)]
        code = call("PyLists.sized", [items.plain, *extra], items.ty)
    is_own = code.text in {local.mark for local in cx.all_locals if local.is_temporary}
    held = code if is_own else cx.temporary(code.plain, "parts")
    parts = []
    for at in range(size):
        if at == star:
            end = f", {at + 1 - size}" if at + 1 < size else ""
            parts.append(Code(f"{held.text}.slice({at}{end})", list_of(held.ty.item)))
        else:
            item = union(option.args[at] for option in ty.options) if is_sized else held.ty.item
            parts.append(Code(f"{held.text}[{at if star is None or at < star else at - size}]", item))
    return parts


def _splice(cx: Context, target: n.IndexExpr, where: n.SliceExpr, items: Code) -> None:
    subject, *bounds = subscripts.bounds(cx, target.base, where)
    if subject.ty.kind != "list":
        raise Unsupported(f"a slice of a `{subject.ty}` cannot be changed in compiled code", "Use a list")
    cx.emit(call("PyLists.splice", [subject, items.plain, *bounds], ANY).text)


def _parts(target: n.Expression) -> list[n.Expression]:
    if isinstance(target, n.IndexExpr):
        return [target.base, target.index]
    is_of_object = isinstance(target, n.MemberExpr) and not members.is_module(target.expr)
    return [target.expr] if isinstance(target, n.MemberExpr) and is_of_object else []


def _plain_place(cx: Context, read: Code, declared: Ty, slot: Slot | None) -> Place:
    def write(code: Code) -> None:
        cx.emit(f"{read.text} = {flows.store(cx, code, declared, slot).text}")

    return Place(lambda: read, write, read.text)


def _place(cx: Context, target: n.Expression, parts: list[Code]) -> Place:
    if isinstance(target, n.IndexExpr):
        return _item_place(cx, *parts)
    if isinstance(target, n.MemberExpr) and parts:
        return _member_place(cx, target, parts[0])
    assert isinstance(target, n.RefExpr) and isinstance(target.node, n.Var)
    symbol = target.node
    if symbol is cx.self_symbol or symbol in cx.fixed:
        raise Unsupported(f"`{symbol.name}` cannot be reassigned", "Use another variable")
    if target.kind == n.LDEF or symbol.name == "_":
        return Place(partial(variables.read, cx, symbol), partial(variables.write, cx, symbol))
    return _plain_place(cx, references.read(cx, target), convert(symbol.type), Slot(symbol))


def _item_place(cx: Context, base: Code, index: Code) -> Place:
    ty = base.ty.solid
    if ty.has("object"):
        return Place(
            partial(subscripts.item_of, cx, base, index),
            lambda code: expressions.discard(
                cx, operators.special_method(cx, base, "__setitem__", index, code)
            ),
        )
    if ty.is_packed:  # GDScript would write the array back to an engine property; Python changes a copy.
        base = cx.hold(base, "items")
    if ty.kind == "dict":
        base, index = keys.key_in(cx, base, flows.store(cx, index, ty.item))
    index = operators.number(index) if ty.kind in ("list", "value") else index
    item = ty.value if ty.kind == "dict" else ty.item
    return _plain_place(cx, derived(f"{base.atom}[{index.text}]", item, [base, index]), item, None)


def _member_place(cx: Context, target: n.MemberExpr, owner: Code) -> Place:
    program, name = cx.program, target.name
    ty = owner.ty.solid
    info = ty.info
    if ty.kind == "class" and info and program.defines(info, name):
        read = attributes.assignable(cx, target.expr, info, name)
        return _plain_place(
            cx, read, members.declared_type(info, name), slots.member_slot(program, info, name)
        )
    if ty.kind == "object" and info and not info.is_protocol and members.is_scripted(program, info, name):
        return _field_place(cx, owner, info, name)
    if ty.kind == "object" and info and any(map(is_engine, info.mro)):
        api = program.api(info)
        if engine.api_name(name) not in api.properties:
            raise Unsupported(
                f"`{name}` is a method or a signal of the engine's",
                f"To shadow it with a field, annotate the field: `self.{name}: bool = ...`",
            )
        text = members.spelled(cx, owner, engine.api_name(name))
        wanted = engine.property_type(api, engine.api_name(name))
        return Place(
            partial(engine.member, cx, owner, name),
            lambda code: cx.emit(f"{text} = {engine.passed(cx, code, wanted, checked=False).text}"),
            text,
        )
    if not all(option.kind in ("any", "object") for option in ty.options):
        raise Unsupported(f"an attribute of a `{ty}` cannot be assigned", "Make a new value instead")
    read = replace(members.of_value(cx, owner, name), text=f"{owner.atom}.{members.dynamic_name(cx, name)}")
    return _plain_place(cx, read, read.ty, slots.member_slot(program, None, name))


def _field_place(cx: Context, owner: Code, info: n.TypeInfo, name: str) -> Place:
    node = info[name].node
    if syntax.function_of(node) and not members.is_property(node):
        raise Unsupported(
            f"the method `{name}` cannot be replaced", "Keep a Callable in a field of another name"
        )
    read = members.of_value(cx, owner, name)
    declared, slot = members.settable_type(info, name), slots.member_slot(cx.program, info, name)
    if members.is_property(node) and owner.text == "self" and cx.function == name:
        setter = members.setter_name(name)
        return Place(
            lambda: read, lambda code: cx.emit(f"{setter}({flows.store(cx, code, declared, slot).text})")
        )
    return _plain_place(cx, read, declared, slot)


def augmented(cx: Context, statement: n.OperatorAssignmentStmt) -> None:
    target, operator = statement.lvalue, statement.op
    if isinstance(target, n.IndexExpr) and isinstance(target.index, n.SliceExpr):
        raise Unsupported("an operator cannot be applied to a slice in place", "Write `a[i:j] = a[i:j] + b`")
    parts = [
        cx.hold(expressions.value(cx, part))
        if _may_act(statement)
        else cx.reusable(expressions.value(cx, part))
        for part in _parts(target)
    ]
    place = _place(cx, target, parts)
    current = place.read()
    current = current.typed(flows.tested(current.ty, cx.type_of(target)))
    if _in_place(cx, place, current, operator, statement.rvalue):
        return
    left, right = cx.ordered([lambda: current, *expressions.later(cx, statement.rvalue)], any_order=True)
    method = f"__i{op_methods[operator][2:]}"
    if left.ty.kind == "object" and left.ty.info and cx.program.defines(left.ty.info, method):
        return place.write(operators.special_method(cx, left, method, right))
    is_open = not left.ty.is_number and not right.ty.is_number and operators.is_unknown(left.ty)
    if is_open and operator in operators.ANY_OPERATORS:
        return place.write(dispatch.operate(left, method, right))
    result = operators.apply(cx, left, operator, right)
    place.write(result)
    last = cx.lines[-1]
    written = f"{last.assigns.mark} = {last.text}" if last.assigns else last.text
    if written == f"{left.text} = {result.text}":
        last.text, last.assigns = reductions.assignment_text(left, operator, result), None


def _may_act(statement: n.OperatorAssignmentStmt) -> bool:
    return any(
        isinstance(e, n.CallExpr | n.AwaitExpr | n.AssignmentExpr)
        for e in get_subexpressions(statement.rvalue)
    )


def _in_place(cx: Context, place: Place, current: Code, operator: str, value: n.Expression) -> bool:
    """`+=` and its kin change a list, dict or set itself, which other names for it must see."""
    ty = current.ty
    if not (ty.is_packed or ty.kind in ("list", "dict") or (ty.kind == "set" and not sets.is_frozen(ty))):
        return False
    if ty.is_packed:
        raise Unsupported(f"`{operator}=` on a `{ty}` cannot be compiled", "Use append_array()")
    is_property = current.effects
    current = cx.hold(current, "items")
    if ty.kind == "dict":
        cx.emit(displays.merge(cx, current, reductions.entries(cx, value)).text)
    elif ty.kind == "set":
        cx.emit(
            sets.change(
                cx, current, sets.OPERATORS[operator], [loops.array_of(cx, value, ordered=False)]
            ).text
        )
    elif operator == "+":
        displays.extend(cx, current, value)
    else:
        cx.emit(
            f"{current.text}.assign({operators.apply(cx, current, '*', expressions.value(cx, value)).text})"
        )
    if is_property or "PyEngine" in place.read().text:
        place.write(current)
    return True


def delete(cx: Context, statement: n.DelStmt) -> None:
    for target in syntax.leaves([statement.expr]):
        if isinstance(target, n.NameExpr) and target.kind == n.LDEF:
            continue
        if not isinstance(target, n.IndexExpr):
            raise Unsupported("only items and local variables can be deleted", "Assign None instead")
        if isinstance(target.index, n.SliceExpr):
            _splice(cx, target, target.index, NULL)
            continue
        base, index = cx.ordered(expressions.later(cx, target.base, target.index), any_order=True)
        if base.ty.kind == "dict":
            code = call("PyDicts.pop", list(keys.key_in(cx, base, index)), ANY, effects=True)
        elif base.ty.kind == "list":
            code = call("PyLists.pop", [base, operators.number(index)], ANY, effects=True)
        else:
            code = operators.special_method(cx, base, "__delitem__", index)
        expressions.discard(cx, code)
