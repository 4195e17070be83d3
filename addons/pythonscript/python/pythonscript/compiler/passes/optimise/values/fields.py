"""Spreads a field that is often given a new value over a field for each part. It becomes a property."""

from dataclasses import dataclass

from pythonscript.compiler import ir
from pythonscript.compiler.graphs import reached
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import ANY, BOOL, FLOAT, INT, STR, Ty
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions
from pythonscript.compiler.passes.optimise.deque_fields import is_plain_field
from pythonscript.compiler.passes.optimise.objects import Fields
from pythonscript.compiler.passes.optimise.values.classes import ValueClasses

_TYPES = {"int": INT, "float": FLOAT, "bool": BOOL, "String": STR}


@dataclass(frozen=True)
class Spread:
    """Where a value is kept, in variables or in an object's fields."""

    parts: dict[str, Expr]
    whole: Expr
    is_unmade: Expr
    """The parts are newer than `whole`."""

    def filled(self, line: int) -> ir.Stmt:
        """Reads the parts from the whole, which may be None despite its type."""
        reads = [ir.Field(self.whole, name, stored=True, ty=part.ty) for name, part in self.parts.items()]
        stores: list[ir.Stmt] = [
            ir.Assign(*each, line=line) for each in zip(self.parts.values(), reads, strict=True)
        ]
        return ir.if_then(self.whole, stores, line)

    def made(self, cls: Expr, line: int) -> ir.Stmt:
        new = ir.new(cls, self.parts.values(), self.whole.ty)
        changes = [(self.whole, new), (self.is_unmade, ir.literal(False))]
        return ir.if_then(self.is_unmade, [ir.Assign(*each, line=line) for each in changes], line)


class SpreadFields:
    def __init__(self, definitions: Definitions, classes: ValueClasses, hot: set[Definition]) -> None:
        self._definitions, self._classes = definitions, classes
        self._types: dict[ir.VarDef | None, Ty] = {}
        for function in definitions.functions if classes else ():
            if function.code.name != "_init" and (function in hot or function.has(ir.For, ir.While)):
                self._types |= self._renewed(function)
        for cls in definitions.classes:
            for variable in [each for each in cls.variables if each in self._types]:
                self._declare(cls, variable)

    def _renewed(self, function: Definition) -> dict[ir.VarDef | None, Ty]:
        stores = [
            each for block in ir.blocks(function.code.body) for each in block if isinstance(each, ir.Assign)
        ]
        made = {each.local for each in stores if each.local and self._classes.is_new(each.value)}
        made = set(reached(made, lambda local: _copies_of(local, stores)))
        found: dict[ir.VarDef | None, Ty] = {}
        for target, value in ((each.target, each.value) for each in stores):
            is_new = self._classes.is_new(value) or ir.local_of(value) in made
            if is_new and isinstance(target, ir.Field) and target.stored and target.ty == value.ty:
                variable = self._definitions.variable_of(target, function)
                if variable and is_plain_field(variable) and _is_declared_as(variable, value.ty):
                    found[variable] = value.ty
        return found

    def _declare(self, cls: ir.Class, variable: ir.VarDef) -> None:
        assert variable.annotation
        ty, name, annotation = self._types[variable], variable.name, variable.annotation
        fields = self._classes.fields(ty)
        spread = _in_object(ir.self_ref(), True, name, ty, fields)
        places = (*spread.parts.values(), spread.whole, spread.is_unmade)
        annotations = (*fields.values(), annotation, ir.NativeType("bool"))
        for place, declared in zip(places, annotations, strict=True):
            assert isinstance(place, ir.Field)
            cls.variables.append(ir.VarDef(place.name, declared))
        getter = ir.getter(f"_join_parts_of_{name}", annotation, spread.whole)
        getter.body.insert(0, spread.made(ir.type_ref(annotation), 0))
        given = ir.Local("given")
        changes = [(spread.whole, ir.ref(given)), (spread.is_unmade, ir.literal(False))]
        body = [*(ir.Assign(*each) for each in changes), spread.filled(0)]
        setter = ir.Function(f"_keep_parts_of_{name}", [ir.Param(given)], ir.VOID, body)
        cls.definitions += [getter, setter]
        variable.getter, variable.setter = ir.own(getter.name), ir.own(setter.name)

    def holds(self, node: Expr, reader: Definition) -> bool:
        if not self._types or not isinstance(node, ir.Field):
            return False
        return node.stored and self._definitions.variable_of(node, reader) in self._types

    def of(self, field: ir.Field, reader: Definition) -> Spread:
        """Of one that it `holds`."""
        ty = self._types[self._definitions.variable_of(field, reader)]
        return _in_object(field.owner, field.implicit, field.name, ty, self._classes.fields(ty))


def _copies_of(source: ir.Local, stores: list[ir.Assign]) -> list[ir.Local]:
    return [each.local for each in stores if each.local and ir.local_of(each.value) is source]


def _is_declared_as(variable: ir.VarDef, ty: Ty) -> bool:
    return bool(ty.info and variable.annotation and variable.annotation.name == ty.info.name)


def _in_object(owner: Expr, is_implicit: bool, name: str, ty: Ty, fields: Fields) -> Spread:
    def field(role: str, held: Ty) -> Expr:
        return ir.Field(owner, f"_{role}_of_{name}", is_implicit, stored=True, ty=held)

    parts = {part: field(f"part_{part}", type_of(annotation)) for part, annotation in fields.items()}
    return Spread(parts, field("whole", ty), field("unmade", BOOL))


def type_of(annotation: ir.NativeType) -> Ty:
    return _TYPES.get(annotation.name, ANY)
