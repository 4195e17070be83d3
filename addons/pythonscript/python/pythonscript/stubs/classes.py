"""Stubs for the engine's object classes."""

from collections.abc import Iterator

from pythonscript.stubs import members, refinements
from pythonscript.stubs.annotations import Annotations, Entry, python_name
from pythonscript.stubs.members import Member


def class_stubs(api: Entry, types: Annotations) -> Iterator[str]:
    by_name = {entry["name"]: entry for entry in api["classes"]}
    # With bases first, mypy resolves every class in a single pass.
    for entry in sorted(api["classes"], key=lambda entry: len(_lineage(entry, by_name))):
        heading = types.class_name(entry["name"])
        if "inherits" in entry:
            heading += f"({types.class_name(entry['inherits'])})"
        yield from members.class_lines(heading, _members(_lineage(entry, by_name), types))
    for singleton in api["singletons"]:
        yield f"{singleton['name']}: Final[{types.class_name(singleton['type'])}]"


def _lineage(entry: Entry, by_name: dict[str, Entry]) -> list[Entry]:
    return [entry, *_lineage(by_name[entry["inherits"]], by_name)] if "inherits" in entry else [entry]


def _members(lineage: list[Entry], types: Annotations) -> Iterator[Member]:
    entry = lineage[0]
    methods = {method["name"]: method for owner in reversed(lineage) for method in owner.get("methods", [])}
    for name, text in refinements.METHODS.get(entry["name"], {}).items():
        yield name, text.splitlines()
    yield from map(members.constant, entry.get("constants", []))
    for enum in entry.get("enums", []):
        yield from members.enum(enum)
    for field in entry.get("properties", []):
        yield _property(field, methods, types)
    for signal in entry.get("signals", []):
        yield _signal(signal, types)
    for method in entry.get("methods", []):
        yield _virtual(method, types) if method["is_virtual"] else members.method(method, types)


def _property(entry: Entry, methods: dict[str, Entry], types: Annotations) -> Member:
    name = python_name(entry["name"])
    # A property's own type is the inspector's view of it; its getter's is what a script receives.
    getter = methods.get(entry.get("getter", ""))
    kind = members.result_type(getter) if getter else entry["type"]
    if kind == "Variant":
        kind = entry["type"]
    result, accepted = types.result(kind), types.argument(kind)
    if not entry.get("setter"):
        return name, members.getter(name, result)
    if result == accepted:
        return name, [f"{name}: {result}"]
    setter = members.define(name, ["self", f"value: {accepted}"], "None")
    return name, [*members.getter(name, result), f"@{name}.setter", setter]


def _signal(entry: Entry, types: Annotations) -> Member:
    name = python_name(entry["name"])
    arguments = ", ".join(types.result(argument["type"]) for argument in entry.get("arguments", []))
    return name, [f"{name}: Signal[{arguments or '()'}]"]


def _virtual(entry: Entry, types: Annotations) -> Member:
    """The engine is the caller here, so arguments are exact and the result is lenient."""
    declared = [f"{python_name(a['name'])}: {types.result(a['type'])}" for a in entry.get("arguments", [])]
    kind = members.result_type(entry)
    result = "_MaybeAsync" if kind == "Nil" else types.argument(kind)
    # Positional-only, so that an override may call an unused parameter `_delta`.
    return entry["name"], [members.define(entry["name"], ["self", *declared, "/"], result)]
