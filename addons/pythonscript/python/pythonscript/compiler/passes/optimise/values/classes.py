"""Finds the classes whose objects are values: a few numbers or strings that never change."""

from collections.abc import Iterator

from mypy.nodes import TypeInfo

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import Ty
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions, class_of
from pythonscript.compiler.passes.optimise.objects import Fields, fields_of, initialised_fields

_MOST_FIELDS = 4


class ValueClasses:
    def __init__(self, scripts: list[ir.Script], definitions: Definitions) -> None:
        self._definitions = definitions
        infos = (each.ty.info for each in definitions.classes if each.ty.info)
        found = {
            info: initialised_fields(definitions, info) for info in infos if definitions.final_class(info)
        }
        self._fields = {info: fields for info, fields in found.items() if 0 < len(fields) <= _MOST_FIELDS}
        assigned = set[str]()
        for function in definitions.functions:
            for target in (each.target for each in function.nodes[ir.Assign]):
                if isinstance(target, ir.Global):
                    assigned.add(target.name)
                for field in _changed_fields(target):
                    self._exclude_changed(field, function)
        self._constants = {
            (script.name, each.name): each.value
            for script in scripts
            for each in script.body.variables
            if each.is_static and each.name.isupper() and each.name not in assigned and not script.is_cyclic
        }

    def _exclude_changed(self, target: ir.Field, function: Definition) -> None:
        owner = class_of(target.owner.typed(target.owner.ty.without_none), function)
        if owner and ir.is_self(target.owner) and function.code.name == "_init":
            return
        for info in [info for info, fields in self._fields.items() if target.name in fields]:
            if owner in info.mro or not (owner or _is_frozen(info) or target.owner.ty.kind == "value"):
                del self._fields[info]

    def __bool__(self) -> bool:
        return bool(self._fields)

    def fields(self, ty: Ty) -> Fields:
        """Empty for any other type."""
        return self._fields.get(ty.info, {}) if ty.kind == "object" and ty.info else {}

    def is_new(self, node: Expr) -> bool:
        """Whether it makes one, with an argument for each field."""
        return isinstance(node, ir.New) and bool(self.fields(node.ty) and fields_of(self._definitions, node))

    def constant(self, node: Expr, reader: Definition) -> dict[str, Expr]:
        """The fields of a module's constant, such as `GRAVITY = Vec(0.0, -9.8)`."""
        match node:
            case ir.Global(name, ir.ScriptRef(script)):
                made = self._constants.get((script, name))
            case ir.Global(name, None) if reader.cls is reader.script.body:
                made = self._constants.get((reader.script.name, name))
            case _:
                return {}
        if not isinstance(made, ir.New) or not self.is_new(made) or made.ty != node.ty:
            return {}
        values = [each.value for each in made.arguments if each.constant and each.value is not None]
        if len(values) < len(made.arguments):
            return {}
        return dict(zip(self.fields(made.ty), map(ir.literal, values), strict=True))


def _changed_fields(target: Expr) -> Iterator[ir.Field]:
    """With one that holds the engine's vector whose part is assigned."""
    if isinstance(target, ir.Field):
        yield target
    if isinstance(target, ir.Field | ir.Index) and target.operands()[0].ty.has("value", "any"):
        yield from _changed_fields(target.operands()[0])


def _is_frozen(info: TypeInfo) -> bool:
    return info.is_named_tuple or bool(info.metadata.get("dataclass", {}).get("frozen"))
