"""isinstance() and type()."""

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import native_types, static_names
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.values import displays, logic, mappings
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import exceptions, syntax
from pythonscript.compiler.model.types import ANY, BOOL, INT, STR, Ty, gdscript_path, instance_of, is_engine
from pythonscript.compiler.refusals import Unsupported

_VARIANT_TYPES = {
    "builtins.bool": "BOOL",
    "builtins.int": "INT",
    "builtins.float": "FLOAT",
    "builtins.str": "STRING",
    "builtins.bytes": "PACKED_BYTE_ARRAY",
}
_HELPERS = {f"builtins.{name}": f"PyValues.is_{name}" for name in ("list", "tuple", "dict")}


def is_instance(builder: Builder, subject: Expr, info: n.TypeInfo, *, exactly: bool = False) -> Expr:
    """`subject` may be mentioned more than once."""
    name = info.fullname
    if name == "builtins.int" and not exactly:
        may_be_bool = subject.ty.has("any", "bool") or any(
            option.maybe_bool or option.maybe_float for option in subject.ty.options
        )
        return ir.joined(
            "or", [ir.has_type(subject, "INT"), *([ir.has_type(subject, "BOOL")] if may_be_bool else [])]
        )
    if name in _VARIANT_TYPES:
        return ir.has_type(subject, _VARIANT_TYPES[name])
    if name == "builtins.range":
        return ir.primitive("PyAny.is_range", [subject], BOOL)
    if name == "typing.Iterable":
        return ir.primitive("PyAny.is_iterable", [subject], BOOL)
    if name == "builtins.dict":
        subject = mappings.unwrapped(subject) if exactly else mappings.plain(builder, subject)
    if name in _HELPERS:
        return ir.primitive(_HELPERS[name], [subject], BOOL)
    if name in ("builtins.set", "builtins.frozenset"):
        frozen = ir.method(subject, "is_read_only", [], BOOL)
        return ir.joined(
            "and",
            [
                ir.primitive("PyValues.is_set", [subject], BOOL),
                frozen if "frozen" in name else ir.negated(frozen),
            ],
        )
    if name == "builtins.object" and not exactly:
        return ir.literal(True)
    if info.is_protocol and builder.program.owns(info):
        names = [builder.names.of_member(None, member) for member in info.protocol_members]
        has = [ir.binary(ir.literal(member), "in", subject) for member in names]
        return ir.joined("and", [ir.native("is_instance_valid", [subject], BOOL), *has])
    if gdscript_path(info) and not exactly:
        return ir.native("is_instance_of", [subject, static_names.class_reference(builder, info)], BOOL)
    if exceptions.is_built_in(info):
        return _is_exception(subject, static_names.class_reference(builder, info), exactly=exactly)
    ty = instance_of(info)
    if (
        ty.kind not in ("object", "value")
        or info.is_protocol
        or not (is_engine(info) or builder.program.owns(info))
    ):
        raise Unsupported(
            f"compiled code cannot tell whether a value is a `{info.name}`",
            "Test for `list`, `tuple`, `dict`, `set`, `str` or a class of the project",
        )
    cls = static_names.class_reference(builder, info)
    held = subject.ty.without_none
    is_related = held.kind == "object" and held.info is not None and held.info in info.mro
    # `is` does not parse where GDScript can see that it must be false.
    is_type = not static_names.is_deferred(builder, info)
    if (
        is_related
        and is_type
        and not native_types.may_be_freed(builder.unit, held)
        and not ir.is_self(subject)
    ):
        test = ir.binary(subject, "is", cls, BOOL)
    elif ty.kind == "value":
        test = ir.binary(
            ir.native("typeof", [subject], INT), "==", ir.native("typeof", [ir.call(cls)], INT), BOOL
        )
    else:
        test = ir.native("is_instance_of", [subject, cls], BOOL)
    if exactly and ty.kind == "object":
        others = [ir.negated(is_instance(builder, subject, kin)) for kin in builder.program.descendants[info]]
        if is_engine(info):
            raise Unsupported("the exact class of an engine object cannot be tested", "Use `isinstance(...)`")
        return ir.joined("and", [test, *others])
    return test


def _is_exception(subject: Expr, cls: Expr, *, exactly: bool) -> Expr:
    test = ir.native("is_instance_of", [subject, cls], BOOL)
    return ir.joined("and", [test, *[ir.binary(ir.method(subject, "get_script"), "==", cls)] * exactly])


def _has_script(builder: Builder, info: n.TypeInfo | None) -> bool:
    return builder.program.owns(info) or exceptions.is_built_in(info)


def _alternatives(classes: n.Expression) -> list[n.Expression]:
    if isinstance(classes, n.TupleExpr):
        return [each for item in classes.items for each in _alternatives(item)]
    if isinstance(classes, n.OpExpr) and classes.op == "|":
        return _alternatives(classes.left) + _alternatives(classes.right)
    return [classes]


def isinstance_call(builder: Builder, site: n.CallExpr) -> Expr:
    subject = builder.reusable(displays.unnarrowed(builder, site.args[0]))
    tests = []
    for wanted in _alternatives(site.args[1]):
        if info := syntax.class_named(wanted):
            tests.append(is_instance(builder, subject, info))
        elif syntax.is_none(subject_of_type(wanted) or wanted):
            tests.append(logic.is_none(subject))
        elif builder.type_of(wanted).kind == "class":
            tests.append(ir.native("is_instance_of", [subject, builder.expr(wanted)], BOOL))
        else:
            raise Unsupported("isinstance() needs its classes written out", "Name each class in the call")
    return ir.joined("or", tests)


def issubclass_call(builder: Builder, site: n.CallExpr) -> Expr:
    bases = [syntax.class_named(base) for base in _alternatives(site.args[1])]
    if not all(base and _has_script(builder, base) and not base.is_protocol for base in bases):
        raise Unsupported(
            "issubclass() needs the project's classes written out", "Name each class in the call"
        )
    wanted = ir.array(static_names.class_reference(builder, base) for base in bases if base)
    cls = builder.temporary(ir.primitive("Py.live", [builder.expr(site.args[0])], ANY), "cls")
    with builder.while_(ir.joined("and", [ir.is_type(cls, "Script"), ir.binary(cls, "not in", wanted)])):
        builder.assign(cls, ir.method(cls, "get_base_script"))
    return ir.is_type(cls, "Script")


def subject_of_type(expression: n.Expression) -> n.Expression | None:
    """`x`, given `type(x)` or `x.__class__`."""
    if isinstance(expression, n.CallExpr) and syntax.callee_name(expression) == "builtins.type":
        return expression.args[0] if len(expression.args) == 1 else None
    return (
        expression.expr if isinstance(expression, n.MemberExpr) and expression.name == "__class__" else None
    )


def exact_type_test(builder: Builder, left: n.Expression, operator: str, right: n.Expression) -> Expr | None:
    """`type(x) is int`, `type(x) in (int, float)` and `type(x) is type(y)`."""
    subject, other = subject_of_type(left), subject_of_type(right)
    if subject is None or operator not in ("is", "is not", "==", "!=", "in", "not in"):
        return None
    classes = [syntax.class_named(each) for each in _alternatives(right)]
    if other:
        a, b = (type_name(builder, expr) for expr in builder.ordered(builder.thunks(subject, other)))
        test = ir.binary(a, "==", b, BOOL)
    elif all(classes):
        value = builder.reusable(displays.unnarrowed(builder, subject))
        test = ir.joined("or", [is_instance(builder, value, info, exactly=True) for info in classes if info])
    else:
        return None
    return ir.negated(test) if operator in ("is not", "!=", "not in") else test


def class_of(builder: Builder, subject: Expr) -> Expr:
    if not all(
        option.kind == "object" and builder.program.owns(option.info) for option in subject.ty.options
    ):
        raise Unsupported(f"the class of a `{subject.ty}` cannot be used as a value", "Use `isinstance(...)`")
    return ir.MethodCall(
        subject, "get_script", (), ty=Ty("class", info=subject.ty.info), purity=ir.Purity.STABLE
    )


def type_name(builder: Builder, subject: Expr) -> Expr:
    if subject.ty.kind in ("int", "str") and subject.ty.info:
        return ir.literal(subject.ty.name)
    if subject.ty.has("iterator", "coroutine"):
        raise Unsupported(f"the class of a `{subject.ty}` has no name in compiled code", "Use isinstance()")
    builder.facts.tell("class names")
    return ir.primitive("PyRepr.type_name", [subject], STR)


def type_text(builder: Builder, subject: Expr) -> Expr:
    """What `type(subject)` prints as."""
    if any(
        option.info
        and option.kind in ("int", "str", "object", "value")
        and not (option.kind == "object" and builder.program.owns(option.info))
        for option in subject.ty.options
    ):
        raise Unsupported(f"the class of a `{subject.ty}` has no text in compiled code", "Use its `__name__`")
    builder.facts.tell("class paths")
    return ir.primitive("PyAny.type_text", [subject], STR)


def class_name_of(builder: Builder, cls: Expr) -> Expr:
    if cls.ty.without_none.info and not _has_script(builder, cls.ty.without_none.info):
        raise Unsupported("only the project's classes keep their names", "Store the name as a string")
    builder.facts.tell("class names")
    return ir.method(cls, "_type_name", [], STR)
