"""Dataclasses and NamedTuples: which classes are, and their fields."""

from collections.abc import Iterator
from dataclasses import dataclass

from mypy import nodes as n

from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.memo import remembered
from pythonscript.compiler.model.program import Program

_OF_NAMED_TUPLE = {
    "_replace",
    "_asdict",
    "_make",
    "_fields",
    "_field_types",
    "_field_defaults",
    "_source",
    "__new__",
}


@dataclass(frozen=True)
class Field:
    name: str
    owner: n.TypeInfo
    default: n.Expression | None
    factory: n.Expression | None
    in_init: bool
    in_repr: bool
    compared: bool
    keyword_only: bool

    @property
    def storage(self) -> str:
        return f"_default_{self.owner.name}_{self.name}"


def decorator_of(info: n.TypeInfo) -> n.Expression | None:
    name = "dataclasses.dataclass"
    return next(
        (d for d in info.defn.decorators if name in (syntax.fullname(d), syntax.callee_name(d))), None
    )


def option(call: n.Expression | None, name: str, default: bool) -> bool:
    given = syntax.keywords(call).get(name)
    return default if given is None or syntax.is_none(given) else syntax.fullname(given) == "builtins.True"


def is_record(info: n.TypeInfo) -> bool:
    return decorator_of(info) is not None or (info.is_named_tuple and "_fields" in info.names)


def has_initialiser(info: n.TypeInfo) -> bool:
    return is_record(info) and option(decorator_of(info), "init", True)


def compares_fields(info: n.TypeInfo) -> bool:
    return is_record(info) and option(decorator_of(info), "eq", True)


def is_ordered(info: n.TypeInfo) -> bool:
    return info.is_named_tuple or option(decorator_of(info), "order", False)


def is_generated(info: n.TypeInfo, name: str) -> bool:
    """Whether mypy made the member up."""
    symbol = info.get(name)
    return symbol is not None and (
        symbol.plugin_generated or (info.is_named_tuple and name in _OF_NAMED_TUPLE)
    )


@remembered
def is_plain(program: Program, info: n.TypeInfo) -> bool:
    """Whether making one does nothing but fill in its fields."""
    has_code = program.defines(info, "__post_init__") or any(field.factory for field in fields(program, info))
    return (
        has_initialiser(info)
        and not has_code
        and is_generated(info, "__new__" if info.is_named_tuple else "__init__")
    )


@remembered
def fields(program: Program, info: n.TypeInfo) -> list[Field]:
    found = {field.name: field for base in reversed(program.lineage(info)) for field in own_fields(base)}
    return list(found.values())


def own_fields(info: n.TypeInfo) -> Iterator[Field]:
    keyword_only = option(decorator_of(info), "kw_only", False)
    for statement in info.defn.defs.body if is_record(info) else []:
        if not isinstance(statement, n.AssignmentStmt) or not statement.new_syntax:
            continue
        target, value = statement.lvalues[0], statement.rvalue
        if not isinstance(target, n.NameExpr) or (isinstance(target.node, n.Var) and target.node.is_classvar):
            continue
        if "KW_ONLY" in str(statement.unanalyzed_type):
            keyword_only = True
            continue
        options = value if syntax.callee_name(value) == "dataclasses.field" else None
        default = (
            syntax.keywords(options).get("default")
            if options
            else None
            if isinstance(value, n.TempNode)
            else value
        )
        flags = [option(options, name, True) for name in ("init", "repr", "compare")]
        factory = syntax.keywords(options).get("default_factory")
        yield Field(target.name, info, default, factory, *flags, option(options, "kw_only", keyword_only))  # type: ignore[call-arg]


def has_init_var(info: n.TypeInfo) -> bool:
    declared = (each for each in info.defn.defs.body if isinstance(each, n.AssignmentStmt))
    return any("InitVar" in str(each.unanalyzed_type) for each in declared)


def is_field(program: Program, info: n.TypeInfo, name: str) -> bool:
    return is_record(info) and any(field.name == name for field in own_fields(info))
