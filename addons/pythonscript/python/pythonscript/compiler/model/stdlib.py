"""Points code that mypy has checked against typeshed at the definitions in `stdlib/`.

From here on those are classes and functions like the project's own.
"""

from collections.abc import Callable, Iterator
from functools import partial

from mypy import nodes as n
from mypy.server.subexpr import get_subexpressions

from pythonscript.compiler.check import stdlib_index
from pythonscript.compiler.check.sources import Source
from pythonscript.compiler.check.stdlib_arguments import Problem, problem_with
from pythonscript.compiler.check.typed_trees import TypedTrees
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.library_constants import Constants, translate_pattern
from pythonscript.compiler.model.types import CALLABLE, INT, STAND_IN, Ty, convert, instance_of, tuple_of
from pythonscript.compiler.refusals import Refusal, Unsupported

_TYPES: dict[str, Callable[[tuple[Ty, ...]], Ty]] = {
    "collections._odict_keys": lambda args: Ty("view", args[:1]),
    "collections._odict_values": lambda args: Ty("view", args[1:]),
    "collections._odict_items": lambda args: Ty("view", (tuple_of(args),)),
    "operator.attrgetter": lambda args: CALLABLE,
    "operator.methodcaller": lambda args: CALLABLE,
    "re.RegexFlag": lambda args: INT,
}
"""Classes that have no stand-in of their name, and how their objects are held."""
_RENAMED = {
    "functools._CacheInfo": "caching.CacheInfo",
    "functools._lru_cache_wrapper": "caching.CachedFunction",
    "typing.IO": "streams.TextIOBase",
    "typing.TextIO": "streams.TextIOBase",
}
"""Classes whose stand-in has another name."""
_BY_LISTING = "Use `iterdir()`, and test each path's `suffix` or `name`"
_INSTEAD = {
    "Path.glob": _BY_LISTING,
    "Path.rglob": _BY_LISTING,
    "Path.home": 'Use `Path("user://")`',
    "basicConfig(filename)": "Leave it out, and turn on the project's `debug/file_logging` setting",
    "collections.ChainMap": "Merge the dicts: `{**defaults, **overrides}`",
    "contextlib.suppress": "Write the call in the `with` statement itself",
    "time.strftime": "Use the engine's `Time.get_datetime_string_from_system`",
    "time.localtime": "Use the engine's `Time.get_datetime_dict_from_system`",
    "time.gmtime": "Use the engine's `Time.get_datetime_dict_from_unix_time`",
    "string.Template": "Use `str.format`",
}


def is_library_class(ty: Ty) -> bool:
    return ty.kind == "object" and ty.info is not None and stdlib_index.is_library(ty.info.module_name)


def is_library_object(ty: Ty, name: str) -> bool:
    """Of the class that has this dotted name within `stdlib/`."""
    return (
        ty.kind == "object" and ty.info is not None and ty.info.fullname == f"{stdlib_index.PACKAGE}.{name}"
    )


def is_deque(ty: Ty) -> bool:
    return is_library_object(ty, "deques.deque")


def refuse_if_missing(fullname: str) -> None:
    """For a name that was not redirected: `stdlib/` lacks it, if it is of one of its modules."""
    name = stdlib_index.standard_name(fullname)
    module = name.partition(".")[0]
    if module in stdlib_index.FILES and module != "builtins":
        listed = f"Write out what it does, with the names of `{module}` that docs/standard_library.md lists"
        raise Unsupported(f"`{name}` cannot be compiled", _INSTEAD.get(name, listed))


def redirect(sources: list[Source], typed: TypedTrees) -> list[Refusal]:
    """Changes the trees. Refuses the members and the arguments that the stand-ins lack."""
    stand_ins = dict(_stand_ins(typed.trees))
    for standard, ours in stand_ins.items():
        if isinstance(standard, n.TypeInfo):
            standard.metadata[STAND_IN] = {"type": _type_maker(standard, ours)}
    for name, make in _TYPES.items():
        if isinstance(info := _named(typed.trees, name), n.TypeInfo):
            info.metadata[STAND_IN] = {"type": make}
    refusals = []
    constants = Constants([typed.trees[source.module] for source in sources if stand_ins])
    for source in sources if stand_ins else []:
        expressions = get_subexpressions(typed.trees[source.module])
        for expression in expressions:
            if isinstance(expression, n.RefExpr):
                _rebind(expression, stand_ins)
        for expression in expressions:
            problem = None
            if isinstance(expression, n.MemberExpr):
                problem = _missing_member(expression, typed)
            elif isinstance(expression, n.CallExpr):
                _adapt(expression, typed)
                if callee := _callee(expression, typed):
                    problem = _extra_argument(expression, callee)
                    problem = problem or _check_arguments(expression, callee, typed, constants)
            if problem:
                refusals.append(Refusal(source.path, expression.line, *problem))
    return refusals


def _stand_ins(trees: dict[str, n.MypyFile]) -> Iterator[tuple[n.SymbolNode, n.SymbolNode]]:
    for module, files in stdlib_index.FILES.items():
        for file in files:
            tree = trees.get(f"{stdlib_index.PACKAGE}.{file}")
            for name in stdlib_index.public_names(file) if tree and module in trees else ():
                standard = trees[module].names.get(name)
                if tree and standard and standard.node and (ours := tree.names[name].node):
                    yield standard.node, ours
    for standard_name, our_name in _RENAMED.items():
        if (theirs := _named(trees, standard_name)) and (
            ours := _named(trees, f"{stdlib_index.PACKAGE}.{our_name}")
        ):
            yield theirs, ours


def _named(trees: dict[str, n.MypyFile], fullname: str) -> n.SymbolNode | None:
    module, _, name = fullname.rpartition(".")
    symbol = trees[module].names.get(name) if module in trees else None
    return symbol.node if symbol else None


def _type_maker(standard: n.TypeInfo, ours: n.SymbolNode) -> Callable[[tuple[Ty, ...]], Ty]:
    """Given the class's type arguments, it gives the type of what stands in for an instance."""
    if isinstance(ours, n.TypeInfo):
        return partial(instance_of, ours)
    if isinstance(ours, n.TypeAlias):
        return lambda args: convert(ours.target)
    if standard.name == "groupby":
        return lambda args: Ty("iterator", (tuple_of([*args[:1], Ty("iterator", args[1:])]),))
    return lambda args: CALLABLE if standard.get("__call__") else Ty("iterator", args)


def _rebind(reference: n.RefExpr, stand_ins: dict[n.SymbolNode, n.SymbolNode]) -> None:
    node = syntax.class_named(reference) or reference.node
    if node and (ours := stand_ins.get(node)):
        reference.node, reference.fullname = ours, ours.fullname


def _owner(member: n.MemberExpr, typed: TypedTrees) -> n.TypeInfo | None:
    """The library's class that the member is looked up on."""
    info = syntax.class_named(member.expr) or convert(typed.types.get(member.expr)).without_none.info
    return info if info and stdlib_index.is_library(info.module_name) else None


def _missing_member(member: n.MemberExpr, typed: TypedTrees) -> Problem | None:
    info = _owner(member, typed)
    if info is None or info.get(member.name) or (info.get("__call__") and member.name.startswith("__")):
        return None
    listed = f"Use the members of `{info.name}` that docs/standard_library.md lists"
    name = f"{info.name}.{member.name}"
    return f"`{name}` cannot be compiled", _INSTEAD.get(name, listed)


def _adapt(site: n.CallExpr, typed: TypedTrees) -> None:
    callee = site.callee
    if isinstance(callee, n.MemberExpr) and (owner := syntax.fullname(callee.expr)):
        # Where a function stands in for a class, `chain.from_iterable` is `chain_from_iterable`.
        module, _, function = owner.rpartition(".")
        names = typed.trees[module].names if stdlib_index.is_library(module) else n.SymbolTable()
        if symbol := names.get(f"{function}_{callee.name}"):
            site.callee = syntax.reference_to(symbol)
    elif syntax.fullname(callee) == f"{stdlib_index.PACKAGE}.mappings.defaultdict" and site.args:
        _name_factory(site)


def _name_factory(site: n.CallExpr) -> None:
    """A defaultdict's repr() names its factory, which a Callable cannot tell."""
    if factory := syntax.class_named(site.args[0]):
        is_ours = stdlib_index.is_library(factory.module_name)
        name = f"collections.{factory.name}" if is_ours else factory.fullname.removeprefix("builtins.")
        site.args.append(n.StrExpr(f"<class '{name}'>"))
        site.arg_kinds.append(n.ARG_NAMED)
        site.arg_names.append("_factory_text")


_Callee = tuple[str, str, list[n.Argument]]
"""The file, the name and the parameters of one of the library's functions."""


def _callee(site: n.CallExpr, typed: TypedTrees) -> _Callee | None:
    callee = site.callee
    if stdlib_index.is_library(name := syntax.fullname(callee)):
        info = syntax.class_named(callee)
        node = info["__init__"].node if info else callee.node if isinstance(callee, n.RefExpr) else None
        name = name.rpartition(".")[2]
    elif isinstance(callee, n.MemberExpr) and (info := _owner(callee, typed)) and info.get(callee.name):
        node, name = info[callee.name].node, f"{info.name}.{callee.name}"
    else:
        return None
    function = syntax.function_of(node)
    if function is None or function.is_property or not stdlib_index.is_library(function.fullname):
        return None
    file = function.fullname.removeprefix(f"{stdlib_index.PACKAGE}.").partition(".")[0]
    return file, name, function.arguments[int(bool(info) and not function.is_static) :]


def _extra_argument(site: n.CallExpr, callee: _Callee) -> Problem | None:
    _, name, parameters = callee
    kinds = [parameter.kind for parameter in parameters]
    names = [parameter.variable.name for parameter in parameters if not parameter.kind.is_star()]
    offered = ", ".join(f"`{each}`" for each in names if not each.startswith("_"))
    unknown = [keyword for keyword in syntax.keywords(site) if keyword not in names]
    if unknown and n.ARG_STAR2 not in kinds:
        reason = f"the argument `{unknown[0]}` of `{name}` cannot be compiled"
        listed = f"Leave it out. Compiled, it takes {offered or 'no keywords'}"
        return reason, _INSTEAD.get(f"{name}({unknown[0]})", listed)
    room = sum(kind.is_positional() for kind in kinds)
    if len(syntax.positionals(site)) > room and n.ARG_STAR not in kinds:
        reason = f"argument {room + 1} of `{name}` cannot be compiled by position"
        return reason, f"Pass it by name, if it is one of {offered}" if names[room:] else "Leave it out"
    return None


def _check_arguments(
    site: n.CallExpr, callee: _Callee, typed: TypedTrees, constants: Constants
) -> Problem | None:
    file, function, parameters = callee
    if function == "escape":
        return None
    names = [parameter.variable.name for parameter in parameters]
    given = dict(zip(names, syntax.positionals(site), strict=False)) | syntax.keywords(site)
    flags = constants.value(given["flags"]) if "flags" in given else 0
    for name, argument in given.items():
        if (
            file == "mappings"
            and name in ("source", "other")
            and convert(typed.types.get(argument)).has("set")
        ):
            return "the order of a set's items differs between runtimes", "Use `sorted(...)` on it"
        value = b"" if convert(typed.types.get(argument)).has("bytes") else constants.value(argument)
        if isinstance(value, str | bytes) and (problem := problem_with(file, name, value, int(flags or 0))):
            return problem
    if file == "re" and "pattern" in given:
        translate_pattern(site, given, constants, typed.trees)
    is_fractional = "step" in given and convert(typed.types.get(given["step"])).has("float")
    if function == "count" and is_fractional and convert(typed.types.get(site)).item == INT:
        return "mypy takes the items of this count() for ints", "Start it from a float, such as `0.0`"
    return None
