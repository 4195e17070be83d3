"""isinstance() and type()."""

from dataclasses import replace

from mypy import nodes as n

from pythonscript.compiler.emit.code import (
    Code,
    Prec,
    binary,
    call,
    derived,
    joined,
    literal,
    negated,
    quoted,
)
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import ANY, BOOL, INT, STR, Ty, instance_of, is_engine
from pythonscript.compiler.refusals import Unsupported

from . import annotations, comparisons, expressions
from .context import Context

_VARIANT_TYPES = {
    "builtins.bool": "BOOL",
    "builtins.int": "INT",
    "builtins.float": "FLOAT",
    "builtins.str": "STRING",
    "builtins.bytes": "PACKED_BYTE_ARRAY",
}
_HELPERS = {f"builtins.{name}": f"PyValues.is_{name}" for name in ("list", "tuple", "dict")}


def _typeof(subject: Code, name: str) -> Code:
    return binary(call("typeof", [subject], INT), "==", Code(f"TYPE_{name}", INT, stable=True), BOOL)


def is_instance(cx: Context, subject: Code, info: n.TypeInfo, *, exactly: bool = False) -> Code:
    """`subject` may be mentioned more than once."""
    name = info.fullname
    if name == "builtins.int" and not exactly:
        may_be_bool = subject.ty.has("any", "bool") or any(option.maybe_bool for option in subject.ty.options)
        return joined("or", [_typeof(subject, "INT"), *([_typeof(subject, "BOOL")] if may_be_bool else [])])
    if name in _VARIANT_TYPES:
        return _typeof(subject, _VARIANT_TYPES[name])
    if name in _HELPERS:
        return call(_HELPERS[name], [subject], BOOL)
    if name in ("builtins.set", "builtins.frozenset"):
        frozen = derived(f"{subject.atom}.is_read_only()", BOOL, [subject])
        return joined(
            "and", [call("PyValues.is_set", [subject], BOOL), frozen if "frozen" in name else negated(frozen)]
        )
    if name == "builtins.object" and not exactly:
        return literal(True)
    if info.is_protocol and cx.program.owns(info):
        names = [cx.names.of_member(None, member) for member in info.protocol_members]
        has = [derived(f"{quoted(member)} in {subject.atom}", BOOL, [subject], Prec.IN) for member in names]
        return joined("and", [call("is_instance_valid", [subject], BOOL), *has])
    ty = instance_of(info)
    if (
        ty.kind not in ("object", "value")
        or info.is_protocol
        or not (is_engine(info) or cx.program.owns(info))
    ):
        raise Unsupported(
            f"compiled code cannot tell whether a value is a `{info.name}`", "Test for a concrete class"
        )
    cls = Code(annotations.class_reference(cx, info), ANY, stable=True)
    held = subject.ty.solid
    is_related = held.kind == "object" and held.info is not None and held.info in info.mro
    # `is` does not parse where GDScript can see that it must be false.
    is_type = not annotations.is_deferred(cx, info)
    if is_related and is_type and not annotations.may_be_freed(cx.unit, held) and subject.text != "self":
        test = binary(subject, "is", cls, BOOL)
    elif ty.kind == "value":
        test = binary(call("typeof", [subject], INT), "==", Code(f"typeof({cls.text}())", INT), BOOL)
    else:
        test = call("is_instance_of", [subject, cls], BOOL)
    if exactly and ty.kind == "object":
        others = [negated(is_instance(cx, subject, kin)) for kin in cx.program.descendants[info]]
        if is_engine(info):
            raise Unsupported("the exact class of an engine object cannot be tested", "Use isinstance()")
        return joined("and", [test, *others])
    return test


def _alternatives(classes: n.Expression) -> list[n.Expression]:
    if isinstance(classes, n.TupleExpr):
        return [each for item in classes.items for each in _alternatives(item)]
    if isinstance(classes, n.OpExpr) and classes.op == "|":
        return _alternatives(classes.left) + _alternatives(classes.right)
    return [classes]


def isinstance_call(cx: Context, site: n.CallExpr) -> Code:
    subject = cx.reusable(expressions.unnarrowed(cx, site.args[0]))
    tests = []
    for wanted in _alternatives(site.args[1]):
        if info := syntax.class_named(wanted):
            tests.append(is_instance(cx, subject, info))
        elif syntax.is_none(wanted):
            tests.append(comparisons.is_none(subject))
        elif cx.type_of(wanted).kind == "class":
            tests.append(call("is_instance_of", [subject, expressions.value(cx, wanted)], BOOL))
        else:
            raise Unsupported("isinstance() needs its classes written out", "Name each class in the call")
    return joined("or", tests)


def issubclass_call(cx: Context, site: n.CallExpr) -> Code:
    bases = [syntax.class_named(base) for base in _alternatives(site.args[1])]
    if not all(base and cx.program.owns(base) and not base.is_protocol for base in bases):
        raise Unsupported(
            "issubclass() needs the project's classes written out", "Name each class in the call"
        )
    wanted = ", ".join(annotations.class_reference(cx, base) for base in bases if base)
    cls = cx.temporary(call("Py.live", [expressions.value(cx, site.args[0])], ANY), "cls")
    with cx.block(f"while {cls.text} is Script and {cls.text} not in [{wanted}]:"):
        cx.emit(f"{cls.text} = {cls.text}.get_base_script()")
    return Code(f"{cls.text} is Script", BOOL, Prec.COMPARE)


def subject_of_type(expression: n.Expression) -> n.Expression | None:
    """`x`, given `type(x)` or `x.__class__`."""
    if isinstance(expression, n.CallExpr) and syntax.callee_name(expression) == "builtins.type":
        return expression.args[0] if len(expression.args) == 1 else None
    return (
        expression.expr if isinstance(expression, n.MemberExpr) and expression.name == "__class__" else None
    )


def exact_type_test(cx: Context, left: n.Expression, operator: str, right: n.Expression) -> Code | None:
    """`type(x) is int`, `type(x) in (int, float)` and `type(x) is type(y)`."""
    subject, other = subject_of_type(left), subject_of_type(right)
    if subject is None or operator not in ("is", "is not", "==", "!=", "in", "not in"):
        return None
    classes = [syntax.class_named(each) for each in _alternatives(right)]
    if other:
        a, b = (type_name(cx, code) for code in cx.ordered(expressions.later(cx, subject, other)))
        test = binary(a, "==", b, BOOL)
    elif all(classes):
        value = cx.reusable(expressions.unnarrowed(cx, subject))
        test = joined("or", [is_instance(cx, value, info, exactly=True) for info in classes if info])
    else:
        return None
    return negated(test) if operator in ("is not", "!=", "not in") else test


def class_of(cx: Context, subject: Code) -> Code:
    if not all(option.kind == "object" and cx.program.owns(option.info) for option in subject.ty.options):
        raise Unsupported(f"the class of a `{subject.ty}` cannot be used as a value", "Use isinstance()")
    return replace(
        derived(f"{subject.atom}.get_script()", Ty("class", info=subject.ty.info), [subject]),
        stable=subject.stable,
    )


def type_name(cx: Context, subject: Code) -> Code:
    if subject.ty.kind in ("int", "str") and subject.ty.info:
        return literal(subject.ty.name)
    cx.facts.tell("class names")
    return call("PyRepr.type_name", [subject], STR)


def class_name_of(cx: Context, cls: Code) -> Code:
    if cls.ty.solid.info and not cx.program.owns(cls.ty.solid.info):
        raise Unsupported("only the project's classes keep their names", "Store the name as a string")
    cx.facts.tell("class names")
    return derived(f"{cls.atom}._type_name()", STR, [cls])
