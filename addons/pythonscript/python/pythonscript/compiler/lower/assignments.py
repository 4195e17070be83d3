"""Assignment in all its forms, and `del`."""

from functools import partial

from mypy import nodes as n
from mypy.operators import op_methods
from mypy.server.subexpr import get_subexpressions

from pythonscript.compiler.emit.code import NULL, Code, call, literal
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import ANY, convert, list_of, union
from pythonscript.compiler.refusals import Unsupported

from . import (
    closures,
    dispatch,
    displays,
    expressions,
    flows,
    keys,
    loops,
    members,
    narrowing,
    operators,
    places,
    records,
    reductions,
    references,
    sets,
    subscripts,
)
from .context import Context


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
    narrowing.check_copy(cx, value)
    return displays.as_written(cx, value)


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
    parts = [cx.aside(partial(expressions.value, cx, part)) for part in places.parts(target)]
    code, *evaluated = cx.sequence([([], code), *parts], any_order=True)
    places.place(cx, target, evaluated).write(code)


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


def augmented(cx: Context, statement: n.OperatorAssignmentStmt) -> None:
    target, operator = statement.lvalue, statement.op
    if isinstance(target, n.IndexExpr) and isinstance(target.index, n.SliceExpr):
        raise Unsupported("an operator cannot be applied to a slice in place", "Write `a[i:j] = a[i:j] + b`")
    parts = [
        cx.hold(expressions.value(cx, part))
        if _may_act(statement)
        else cx.reusable(expressions.value(cx, part))
        for part in places.parts(target)
    ]
    place = places.place(cx, target, parts)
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


def _in_place(cx: Context, place: "places.Place", current: Code, operator: str, value: n.Expression) -> bool:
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
