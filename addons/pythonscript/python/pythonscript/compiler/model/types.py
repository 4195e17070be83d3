"""Types as the compiler sees them: by how a value is held in GDScript."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, Literal, TypeGuard

from mypy import types as mypy
from mypy.nodes import TypeInfo

from pythonscript.compiler.immutable import immutable_value
from pythonscript.stubs.project import PATH_ATTRIBUTE

Kind = Literal[
    "any",
    "none",
    "bool",
    "int",
    "float",
    "str",
    "bytes",
    "list",
    "tuple",  # a read-only Array
    "range",  # a PyRange
    "dict",
    "set",  # a Dictionary whose values are typed bool
    "sequence",  # an Array, a String, a packed array or a PyRange
    "iterable",
    "iterator",
    "view",  # of a dict
    "callable",
    "coroutine",
    "class",
    "object",  # an instance of a project class, a Protocol or an engine class
    "value",  # Vector2, Signal, a packed array and so on
    "random",
    "union",
]


@immutable_value
class Ty:
    kind: Kind
    args: tuple["Ty", ...] = ()
    """Elements, alternatives of a union, or a callable's parameters and then its result."""
    info: TypeInfo | None = None
    """The class. On an int or a str, the IntEnum or StrEnum that it is a member of."""
    fixed: bool = False
    """A tuple with one entry of `args` for each position."""
    maybe_int: bool = False
    """Python lets an int stand for a float, and it stays an int."""
    maybe_bool: bool = False
    """Likewise a bool for a number."""
    maybe_float: bool = False
    """An int that came through `Any` or `**`, and so may be any number."""

    @property
    def options(self) -> tuple["Ty", ...]:
        return self.args if self.kind == "union" else (self,)

    @property
    def without_none(self) -> "Ty":
        """Without None."""
        if self.kind != "union":
            return self
        others = [option for option in self.args if option.kind != "none"]
        return others[0] if len(others) == 1 else union(others)

    @property
    def is_number(self) -> bool:
        return (
            all(option.is_number for option in self.args) if self.kind == "union" else self.kind in _NUMBERS
        )

    @property
    def is_exact(self) -> bool:
        return not (self.maybe_int or self.maybe_bool or self.maybe_float)

    @property
    def mixes_bools(self) -> bool:
        """Whether it holds `int | bool`, which mypy often shortens to `int`."""
        if not self.args:
            return False
        return (self.has("bool") and self.has("int", "float")) or any(part.mixes_bools for part in self.args)

    @property
    def has_loose_items(self) -> bool:
        """Whether it is a container whose ints may be other numbers."""
        return bool(self.args) and any(
            part.maybe_float or part.has_loose_items for option in self.options for part in option.items
        )

    @property
    def items(self) -> tuple["Ty", ...]:
        """The types that a container holds, each alternative apart."""
        is_holder = self.args and (self.kind in _HOLDERS or self.name == DICT_OBJECT)
        return tuple(o for part in self.args for o in part.options) if is_holder else ()

    @property
    def name(self) -> str:
        """The class's name. A singleton's class has a private name in the stubs."""
        if self.info is None:
            return ""
        return self.info.name.removeprefix("_") if is_engine(self.info) else self.info.name

    @property
    def is_packed(self) -> bool:
        return self.kind == "value" and self.name.startswith("Packed")

    @property
    def item(self) -> "Ty":
        """What iterating gives."""
        if self.kind in ("union", "tuple"):
            return union(o.item for o in self.args) if self.kind == "union" else union(self.args)
        if self.is_packed:
            word = self.name.removeprefix("Packed")[:3]
            return {"Byt": INT, "Int": INT, "Flo": FLOAT, "Str": STR}.get(word, ANY)
        if self.kind in ("str", "bytes", "range"):
            return STR if self.kind == "str" else INT
        return self.args[0] if self.args and self.kind in _CONTAINERS else ANY

    @property
    def value(self) -> "Ty":
        return self.args[1] if self.kind == "dict" and self.args else ANY

    def has(self, *kinds: Kind) -> bool:
        if self.kind != "union":
            return self.kind in kinds
        return any(option.kind in kinds for option in self.args)

    def map(self, change: Callable[["Ty"], "Ty"]) -> "Ty":
        return replace(self, args=tuple(map(change, self.args))) if self.kind == "union" else change(self)

    def __str__(self) -> str:
        if self.kind == "union":
            return " | ".join(map(str, self.args))
        return self.name or {"any": "Any", "none": "None"}.get(self.kind, self.kind)


ANY, NONE, BOOL, INT, FLOAT = Ty("any"), Ty("none"), Ty("bool"), Ty("int"), Ty("float")
STR, BYTES, CALLABLE = Ty("str"), Ty("bytes"), Ty("callable")
NUMBER = Ty("float", maybe_int=True)
LOOSE_INT = Ty("int", maybe_float=True)
UNBOXED_PAIR = Ty("value", (INT, INT))
"""A tuple of two ints that the optimiser holds in a Vector4i."""

_NUMBERS = ("int", "float", "bool")
_CONTAINERS = ("list", "dict", "set", "sequence", "iterable", "iterator", "view")
_HOLDERS = (*_CONTAINERS, "tuple")
_SCALARS = {"bool": BOOL, "int": INT, "float": NUMBER, "str": STR, "bytes": BYTES, "object": ANY}
_GENERICS: dict[Kind, str] = {
    "list": "list MutableSequence",
    "tuple": "tuple",
    "range": "range",
    "dict": "dict Mapping MutableMapping",
    "set": "set frozenset AbstractSet MutableSet",
    "sequence": "Sequence",
    "iterable": "Iterable Collection Reversible",
    "iterator": "Iterator Generator enumerate zip map filter reversed",
    "view": "dict_keys dict_values dict_items KeysView ValuesView ItemsView",
    "coroutine": "Coroutine Awaitable",
    "callable": "function",
    "class": "type",
    "random": "Random",
}
_KINDS = {name: kind for kind, names in _GENERICS.items() for name in names.split()}
_OPERATORS = "lt le gt ge eq hash len iter contains add sub mul truediv"
_OPERATOR_METHODS = frozenset(f"__{name}__" for name in _OPERATORS.split())
_STANDARD = ("builtins", "typing", "_collections_abc", "random", "_typeshed", "types")
DICT_OBJECT = "DictObject"
"""The class of `stdlib/` that a `dict` is held as, where it may be a `defaultdict` or its like."""
STAND_IN = "stand-in"
"""In the metadata of one of typeshed's classes: see `model.stdlib`."""
_KNOWN = "converted"
"""In any class's metadata, the types of its instances. Kept there, they last no longer than mypy's trees."""


def is_engine(info: TypeInfo) -> bool:
    return info.module_name == "godot"


def is_plain_class(info: TypeInfo | None) -> TypeGuard[TypeInfo]:
    """Its objects are not the engine's, so none can be freed early or given another script."""
    return info is not None and not info.is_protocol and not info.has_base("godot.Object")


def gdscript_path(info: TypeInfo | None) -> str:
    """For the stub of one of the project's GDScript classes, the script's path within the project."""
    symbol = info.names.get(PATH_ATTRIBUTE) if info else None
    path = mypy.get_proper_type(symbol.type) if symbol else None
    return str(path.value).removeprefix("res://") if isinstance(path, mypy.LiteralType) else ""


def is_gdscript_member(info: TypeInfo | None, name: str) -> bool:
    """Whether a GDScript has it, and not the engine class under that script."""
    if info is None or not gdscript_path(info):
        return False
    owner = info.get_containing_type_info(name)
    return owner is None or not is_engine(owner)


def list_of(item: Ty) -> Ty:
    return Ty("list", (item,))


def tuple_of(items: Iterable[Ty]) -> Ty:
    return Ty("tuple", tuple(items), fixed=True)


def exact(ty: Ty) -> Ty:
    return ty.map(lambda option: option if option.is_exact else Ty(option.kind))


def loosened(ty: Ty) -> Ty:
    """With each int in it, however deep, as one that may be any number."""
    if ty.kind == "int" and not ty.info:
        return LOOSE_INT
    args = tuple(map(loosened, ty.args)) if ty.kind in (*_HOLDERS, "union") else ty.args
    return ty if args == ty.args else replace(ty, args=args)


def may_loosen(source: Ty, target: Ty) -> bool:
    """Whether the ints that a container is declared to hold come from `Any`, unchecked."""
    if source.kind == "any" or source.maybe_float:
        return loosened(target) != target
    pairs = (
        (a, b) for a in source.options for b in target.options if a.kind in _HOLDERS and b.kind in _HOLDERS
    )
    return any(
        any(map(may_loosen, a.args, b.args))
        if a.kind == b.kind and len(a.args) == len(b.args)
        else bool(a.args) and may_loosen(a.item, b.item)
        for a, b in pairs
    )


def union(alternatives: Iterable[Ty]) -> Ty:
    options = list(dict.fromkeys(option for ty in alternatives for option in ty.options))
    if len(options) == 1:
        return options[0]
    if not options or ANY in options:
        return ANY
    numbers = [o for o in options if o.kind in ("int", "float") and o.info is None]
    if len(numbers) > 1:
        is_float = any(o.kind == "float" for o in numbers)
        merged = Ty(
            "float" if is_float else "int",
            maybe_int=is_float and any(o.kind == "int" or o.maybe_int for o in numbers),
            maybe_bool=any(o.maybe_bool for o in numbers),
            maybe_float=not is_float and any(o.maybe_float for o in numbers),
        )
        options = [merged, *(o for o in options if o not in numbers)]
    return options[0] if len(options) == 1 else Ty("union", tuple(options))


def instance_of(info: TypeInfo, args: tuple[Ty, ...] = ()) -> Ty:
    known: dict[Any, Ty] = info.metadata.get(_KNOWN) or info.metadata.setdefault(_KNOWN, {})
    if (ty := known.get(args)) is None:
        ty = known[args] = _instance_of(info, args)
    return ty


def _instance_of(info: TypeInfo, args: tuple[Ty, ...]) -> Ty:
    if stand_in := info.metadata.get(STAND_IN):
        ty: Ty = stand_in["type"](args)
        return ty
    if info.module_name in _STANDARD:
        if info.name in _SCALARS:
            return _SCALARS[info.name]
        kind = _KINDS.get(info.name, "any")
        if info.name == "enumerate":
            args = (tuple_of([INT, *args]),)
        if kind == "view" and len(args) == 2:
            role = info.name.lower()
            args = (args[0] if "keys" in role else args[1] if "values" in role else tuple_of(args),)
        return ANY if kind == "any" else Ty(kind, args, info if kind in ("set", "view") else None)
    if info.is_protocol and info.protocol_members and _OPERATOR_METHODS.issuperset(info.protocol_members):
        return ANY  # Numbers, strings and lists fit it too, and have no such methods in GDScript.
    if info.fullname in ("functools.partial", "functools._Wrapped", "functools._Wrapper"):
        return CALLABLE
    if info.fallback_to_any and gdscript_path(info):
        return ANY
    if info.is_newtype:
        return convert(info.bases[0])
    if info.typeddict_type:
        return Ty("dict", (STR, ANY))
    if info.is_intersection:
        return instance_of(info.bases[-1].type)
    if info.is_enum and info.has_base("builtins.int"):
        return Ty("int", info=info)
    if info.is_enum and info.has_base("builtins.str"):
        return Ty("str", info=info)
    if is_engine(info) and not info.has_base("godot.Object"):
        return Ty("value", info=info)
    return Ty("object", args, info)


def convert(type_: mypy.Type | None, depth: int = 0) -> Ty:
    """Every float comes back as one that may be an int. Only flow analysis can say that it is not."""
    if type_ is None or depth > 5:  # Aliases may be recursive.
        return ANY
    if isinstance(type_, mypy.Instance) and not type_.args:
        return instance_of(type_.type)
    return _convert_parts(mypy.get_proper_type(type_), depth)


def _convert_parts(found: mypy.ProperType, depth: int) -> Ty:
    def each(types: Iterable[mypy.Type]) -> tuple[Ty, ...]:
        return tuple(convert(item, depth + 1) for item in types)

    match found:
        case mypy.Instance():
            return instance_of(found.type, each(found.args))
        case mypy.NoneType():
            return NONE
        case mypy.LiteralType():
            return convert(found.fallback)
        case mypy.UnionType():
            return union(each(found.items))
        case mypy.TupleType() if found.partial_fallback.type.is_named_tuple:
            return instance_of(found.partial_fallback.type)
        case mypy.TupleType():
            is_open = any(isinstance(item, mypy.UnpackType) for item in found.items)
            return Ty("tuple", (ANY,)) if is_open else tuple_of(each(found.items))
        case mypy.TypedDictType():
            return Ty("dict", (STR, ANY))
        case mypy.TypeVarType():
            return union(each(found.values or [found.upper_bound]))
        case mypy.TypeType():
            return Ty("class", info=convert(found.item).info)
        case mypy.FunctionLike() if found.is_type_obj():
            return Ty("class", info=found.type_object())
        case mypy.CallableType() if not any(kind.is_star() for kind in found.arg_kinds):
            return Ty("callable", each([*found.arg_types, found.ret_type]))
        case mypy.FunctionLike():
            return CALLABLE
    return ANY


def narrow(held: Ty, seen: Ty) -> Ty:
    """Combine what building knows of a value with what mypy knows of it at that place."""
    if seen.kind in ("any", "none") or held.kind in ("bool", "none", "bytes", "callable", "range"):
        return held
    if held.kind in ("int", "float", "str"):
        return seen if not held.is_exact and seen.kind in ("bool", "int") and held.kind != seen.kind else held
    if held.has_loose_items and loosened(seen) != seen:
        return narrow(held, loosened(seen))
    if held.kind == seen.kind != "union" and held.mixes_bools and not seen.mixes_bools:
        return held
    if held.kind != "union":
        return held if seen.has("iterable", "sequence") and held.kind in ("list", "tuple") else seen
    if held.has("int", "bool") and not held.has("float") and seen.has("float"):
        return held
    numbers = [option for option in held.options if option.is_number]
    maybe_int = any(option.kind != "float" or option.maybe_int for option in numbers)
    maybe_bool = any(option.kind == "bool" or option.maybe_bool for option in numbers)

    def flagged(option: Ty) -> Ty:
        if option.kind not in ("int", "float") or not numbers:
            return option
        is_loose = option.kind == "int" and not option.info and any(each.maybe_float for each in numbers)
        return replace(
            option,
            maybe_int=maybe_int and option.kind == "float",
            maybe_bool=maybe_bool,
            maybe_float=is_loose,
        )

    return seen.map(flagged)


def common_class(ty: Ty) -> Ty:
    infos = [option.info for option in ty.options if option.info]
    return Ty("class", info=next((b for b in infos[0].mro[:-1] if all(b in i.mro for i in infos)), None))


def is_named_tuple(ty: Ty) -> bool:
    return ty.kind == "object" and ty.info is not None and ty.info.is_named_tuple


def after_type_test(held: Ty, seen: Ty) -> Ty:
    """The type after isinstance() or a pattern, which take a bool for an int."""
    if held.kind != "any":
        return narrow(held, seen)
    has_int = seen.has("int") or seen.without_none.maybe_int
    return seen.map(
        lambda o: replace(o, maybe_bool=has_int) if o.kind in ("int", "float") and not o.info else o
    )
