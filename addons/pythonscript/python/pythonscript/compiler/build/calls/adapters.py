"""Calls that bind their arguments differently according to the receiver's class.

Keywords become positions, skipped defaults are filled in and `*args` is packed before the class is known.
Where the methods that a call may reach disagree on that, each class gets an adapter: a method that takes the
arguments as the call writes them, and binds them for that class.
"""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from functools import partial

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import arguments, constants, iteration, static_names
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.values import signatures
from pythonscript.compiler.build.values.signatures import Parameter, Signature, Version
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import ANY, STR, Ty, list_of, union

_NOT_GIVEN = "not given"


@dataclass(frozen=True)
class Shape:
    """How a call of a method writes its arguments."""

    name: str
    kinds: tuple[n.ArgKind, ...]
    keywords: tuple[str | None, ...]
    passes_receiver: bool = False
    """The receiver is also the first argument, since a class method needs its class."""

    @classmethod
    def of(cls, name: str, site: n.CallExpr, passes_receiver: bool = False) -> "Shape":
        return cls(name, tuple(site.arg_kinds), tuple(site.arg_names), passes_receiver)

    @property
    def adapter(self) -> str:
        unnamed = {n.ARG_POS: "1", n.ARG_STAR: "0items", n.ARG_STAR2: "0entries"}
        words = [name or unnamed[kind] for kind, name in zip(self.kinds, self.keywords, strict=True)]
        return "__".join([f"_{'adapt_class' if self.passes_receiver else 'adapt'}_{self.name}", *words])


def _binding(builder: Builder, shape: Shape, signature: Signature) -> list[Hashable] | None:
    """What each parameter gets, in a form that can be compared; None if the call does not fit."""

    def default(parameter: Parameter) -> Hashable:
        known = constants.as_constant(builder, parameter.initial) if parameter.initial else None
        is_known = known is not None and (known.value is not None or ir.is_null(known))
        return _NOT_GIVEN, repr(known.value) if known and is_known else parameter.initial

    if signature.is_variadic:
        return [*range(len(shape.kinds))] if set(shape.kinds) <= {n.ARG_POS} else ["packed"]
    parameters = signature.parameters
    has_stars = any(kind.is_star() for kind in shape.kinds)
    unnamed = [at for at, kind in enumerate(shape.kinds) if kind == n.ARG_POS]
    named = {name: at for at, name in enumerate(shape.keywords) if name}
    found: list[Hashable] = []
    for parameter in parameters:
        if parameter.starred:
            found.append(("*", *unnamed) if unnamed else (_NOT_GIVEN, "*"))
            unnamed = []
        elif parameter.collects:
            found.append(("**", *named) if named else (_NOT_GIVEN, "**"))
            named = {}
        elif unnamed and not parameter.keyword_only:
            if parameter.takes_keyword and parameter.name in named:
                return None
            found.append(unnamed.pop(0))
        elif parameter.takes_keyword and parameter.name in named:
            found.append(named.pop(parameter.name))
        elif parameter.default:
            found.append(default(parameter))
        elif not (
            (n.ARG_STAR in shape.kinds and not parameter.keyword_only)
            or (n.ARG_STAR2 in shape.kinds and parameter.takes_keyword)
        ):
            return None
    if unnamed or named:
        return None
    return (
        [(p.name, p.starred, p.collects, p.keyword_only, default(p)) for p in parameters]
        if has_stars
        else found
    )


def _is_omitted(entry: Hashable) -> bool:
    return isinstance(entry, tuple) and entry[0] == _NOT_GIVEN


def are_needed(builder: Builder, shape: Shape, seen: Version | None, versions: list[Version]) -> bool:
    """Whether binding for `seen` would be wrong for one of `versions`. With none, no binding is done."""
    has_stars = any(kind.is_star() for kind in shape.kinds)
    passed = _binding(builder, shape, seen.signature) if seen else list[Hashable](range(len(shape.kinds)))
    if passed is None or (seen is None and (has_stars or any(shape.keywords))):
        return bool(versions)
    if seen:
        always = [at + 1 for at, p in enumerate(seen.signature.parameters) if p.starred or p.collects]
        while len(passed) > max([seen.signature.required, *always]) and _is_omitted(passed[-1]):
            passed.pop()
    for version in versions:
        wanted = _binding(builder, shape, version.signature)
        if wanted is not None and (
            wanted[: len(passed)] != passed
            or not all(map(_is_omitted, wanted[len(passed) :]))
            or version.signature.required > len(passed)
            or version.takes_class != bool(seen and seen.takes_class)
        ):
            return True
    return False


def request(
    builder: Builder, site: n.CallExpr, name: str, receiver: Expr, versions: list[Version]
) -> tuple[Expr, str, list[Expr]]:
    """Have each class make an adapter for this call. Gives the receiver, the adapter and its arguments."""
    shape = Shape.of(name, site, any(version.takes_class for version in versions))
    receiver = builder.spill(receiver, "target")

    def evaluated(kind: n.ArgKind, value: n.Expression) -> Expr:
        if kind == n.ARG_STAR:
            return iteration.array_of(builder, value, new=True)
        return builder.expr_as(value, ANY)

    values = builder.ordered(
        [partial(evaluated, *pair) for pair in zip(site.arg_kinds, site.args, strict=True)]
    )
    types = tuple(
        builder.type_of(node) if builder.type_of(node) == signatures.AS_DECLARED else value.ty
        for node, value in zip(site.args, values, strict=True)
    )
    for version in versions:
        builder.facts.enlist(("adapters", version.cls), (shape, types))
    return receiver, shape.adapter, [receiver, *values] if shape.passes_receiver else values


def requested(builder: Builder, info: n.TypeInfo) -> list[ir.Function]:
    """The adapters that calls have asked of this class."""
    given: defaultdict[Shape, list[tuple[Ty, ...]]] = defaultdict(list)
    for shape, types in builder.facts.listed(("adapters", info)):
        given[shape].append(types)
    shapes = sorted(given, key=lambda shape: shape.adapter)
    return [_adapter(builder.sibling(info), info, shape, given[shape]) for shape in shapes]


def _merged(kind: n.ArgKind, types: tuple[Ty, ...]) -> Ty:
    if kind == n.ARG_STAR and set(types) != {signatures.AS_DECLARED}:
        return list_of(union(ty.item for ty in types))
    return Ty("dict", (STR, union(ty.value for ty in types))) if kind == n.ARG_STAR2 else union(types)


def _misfits(builder: Builder, ty: Ty, declared: Ty) -> bool:
    """Whether it may be an object or another scalar where the parameter takes a scalar, or a function."""
    if {ty.kind, declared.kind} in ({"str", "int"}, {"str", "float"}, {"str", "bool"}):
        return True
    classes = [option.info for option in ty.options if option.kind == "object" and option.info]
    if declared.has("callable"):
        return not all(builder.program.defines(info, "__call__") for info in classes)
    return bool(classes) and declared.without_none.kind in ("int", "float", "bool", "str")


def _adapter(builder: Builder, info: n.TypeInfo, shape: Shape, given: list[tuple[Ty, ...]]) -> ir.Function:
    version = signatures.version_in(builder, info, shape.name)
    assert version is not None
    builder.function, builder.line = (
        shape.adapter,
        version.function.line if version.function else info.defn.line,
    )
    receiver = [ir.Local("receiver")] if shape.passes_receiver else []
    parameters = [ir.Local(name or "argument", is_temporary=not name) for name in shape.keywords]
    types = list(map(_merged, shape.kinds, zip(*given, strict=True)))
    binding = _binding(builder, shape, version.signature)
    for parameter, at in zip(version.signature.parameters, binding or (), strict=False):
        if isinstance(at, int) and _misfits(builder, types[at], parameter.declared):
            types[at] = ANY  # The call is meant for another class, and must not be refused for this one.
    for at, kind in enumerate(shape.kinds):
        declared = (parameter.declared for parameter in version.signature.parameters)
        if kind == n.ARG_STAR and any(_misfits(builder, types[at].item, each) for each in declared):
            types[at] = list_of(ANY)
    values = [builder.placeholder(ir.ref(local, ty)) for local, ty in zip(parameters, types, strict=True)]
    if version.function is None and builder.program.api(version.cls).is_abstract:
        builder.add(ir.Raise("TypeError", ir.literal(f"{info.name} cannot be instantiated")))
    elif binding is None:
        builder.add(
            ir.Raise("TypeError", ir.literal(f"{info.name}.{shape.name}() cannot take these arguments"))
        )
    else:
        site = n.CallExpr(n.NameExpr(shape.name), values, list(shape.kinds), list(shape.keywords))
        first = [ir.primitive("PyAny.class_of", map(ir.ref, receiver))] if version.takes_class else []
        _forward(builder, version, [*first, *arguments.bind(builder, site, version.signature)[1]])
    function = version.function
    is_static = function is None or function.is_static or function.is_class
    formals = list(map(ir.Param, [*receiver, *parameters]))
    return ir.Function(
        shape.adapter,
        formals,
        ir.VARIANT,
        builder.statements,
        builder.to_declare,
        is_static,
        line=builder.line,
    )


def _forward(builder: Builder, version: Version, values: list[Expr]) -> None:
    cls, function = static_names.class_reference(builder, version.cls), version.function
    if function is None:
        return builder.add(ir.Return(ir.new(cls, values)))
    owner = cls if function.is_static or function.is_class else ir.self_ref()
    made = ir.method(owner, builder.names.of_member(version.cls, function.name), values, effects=True)
    if function.is_coroutine:
        builder.ignore("redundant_await")
        made = ir.Await(made)
    if version.signature.result.kind == "none":
        builder.evaluate(made)
        made = ir.NULL
    builder.add(ir.Return(made))
