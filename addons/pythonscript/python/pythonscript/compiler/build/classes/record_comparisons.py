"""`==`, `<` and the hash of a dataclass or a NamedTuple, which are those of a tuple of its fields."""

from collections.abc import Iterator
from dataclasses import replace

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build.analysis.equality import compares_natively, is_scalar
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.values import special_methods, type_tests
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import records
from pythonscript.compiler.model.types import BOOL, FLOAT, INT, STR, Ty, instance_of

_ORDERINGS = {"__lt__": "<", "__le__": "<=", "__gt__": ">", "__ge__": ">="}


def comparisons(builder: Builder, info: n.TypeInfo) -> list[ir.Function]:
    return [replace(method, is_generated=True) for method in _comparisons(builder, info)]


def _comparisons(builder: Builder, info: n.TypeInfo) -> Iterator[ir.Function]:
    record = _Record(builder, info)
    if records.compares_fields(info):
        yield ir.getter(record.getter, ir.NativeType("Array"), ir.TupleLiteral(tuple(record.fields)))
        yield ir.Function("__eq__", [ir.Param(record.parameter)], ir.VARIANT, record.equality())
        yield ir.getter("__hash__", ir.NativeType("int"), record.hash())
    if records.is_ordered(info):
        for name, operator in _ORDERINGS.items():
            yield ir.Function(
                name, [ir.Param(record.parameter)], ir.NativeType("bool"), record.order(operator)
            )


class _Record:
    """Numbers and strings are compared field by field, which spares building the two tuples."""

    def __init__(self, builder: Builder, info: n.TypeInfo) -> None:
        self._builder = builder
        self.is_tuple = info.is_named_tuple
        # Named for the class, because a subclass with `eq=False` keeps comparing by these fields.
        self.getter = "__iter__" if self.is_tuple else f"_compared_{info.name}"
        self.parameter = ir.Local("_other")
        self.other = other = ir.ref(self.parameter)
        self.ours = ir.call(ir.own(self.getter))
        self.theirs = (
            ir.primitive("PyValues.each", [other]) if self.is_tuple else ir.method(other, self.getter)
        )
        is_same_class = ir.binary(ir.method(other, "get_script"), "==", ir.call(ir.own("get_script")))
        if not builder.program.descendants[info]:
            is_same_class = type_tests.is_instance(builder, other, info)
        self.is_alike = ir.joined("and", [ir.native("is_instance_valid", [other], BOOL), is_same_class])
        this, unit = ir.self_ref(instance_of(info)), builder.unit
        names = [field.name for field in records.fields(unit.program, info) if field.compared]
        self.fields = [
            builder.own(unit.names.of_member(info, name)).typed(builder.get_attribute(this, name).ty)
            for name in names
        ]
        self.is_flat = bool(names) and all(is_scalar(field.ty) for field in self.fields)

    def _other(self, field: ir.Field) -> Expr:
        return replace(field, owner=self.other, implicit=False)

    def _is_native(self, ty: Ty) -> bool:
        """Whether the engine's `==` and `hash` will do for such a field."""
        is_member = ty.kind == "object" and ty.info is not None and ty.info.is_enum
        return (is_member or ty.kind in ("bool", "tuple")) and compares_natively(self._builder, ty, ty)

    def _ties(self, field: ir.Field) -> Expr:
        """In a tuple, any value ties with itself, even a NaN."""
        pair = [field, self._other(field)]
        is_itself = ir.native("is_same", pair, BOOL)
        if not is_scalar(field.ty):
            if self._is_native(field.ty):
                return ir.binary(field, "==", pair[1])
            return ir.joined("or", [is_itself, ir.primitive("PyValues.eq", pair, BOOL)])
        is_equal = ir.binary(field, "==", pair[1])
        may_be_nan = field.ty.kind == "float" or field.ty.maybe_float
        return ir.joined("or", [is_equal, is_itself]) if may_be_nan else is_equal

    def hash(self) -> Expr:
        if not self.is_tuple and all(
            each.ty in (INT, STR) or self._is_native(each.ty) for each in self.fields
        ):
            return ir.native("hash", [ir.array(self.fields)], INT)
        if not self.is_flat:
            return ir.primitive("PyValues.hash_of", [self.ours], INT)
        alike = (field if field.ty.kind == "str" else ir.convert(field, FLOAT) for field in self.fields)
        return ir.native("hash", [ir.array(ir.native("hash", [each]) for each in alike)], INT)

    def equality(self) -> list[ir.Stmt]:
        as_tuples = ir.primitive("PyValues.eq", [self.ours, self.theirs], BOOL)
        body = [_return_if(self.is_alike, ir.joined("and", list(map(self._ties, self.fields))))]
        if self.is_tuple:
            body.append(_return_if(ir.primitive("PyValues.is_tuple", [self.other], BOOL), as_tuples))
        return [*body, ir.Return(special_methods.NOT_IMPLEMENTED)]

    def order(self, operator: str) -> list[ir.Stmt]:
        or_equal = ir.literal("=" in operator)
        operands = [self.ours, self.theirs] if "<" in operator else [self.theirs, self.ours]
        as_tuples = ir.Return(ir.primitive("PyValues.less", [*operands, or_equal], BOOL))
        if not self.is_flat:
            return [as_tuples]
        by_fields = [
            _return_if(ir.negated(self._ties(field)), ir.binary(field, operator, self._other(field)))
            for field in self.fields
        ]
        by_fields.append(ir.Return(or_equal))
        return [ir.If([ir.Branch(self.is_alike, by_fields)]), as_tuples] if self.is_tuple else by_fields


def _return_if(test: Expr, result: Expr) -> ir.Stmt:
    return ir.If([ir.Branch(test, [ir.Return(result)])])
