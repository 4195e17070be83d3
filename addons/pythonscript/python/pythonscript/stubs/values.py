"""Stubs for value types (`Vector2`, `Color`) and packed arrays."""

from collections import defaultdict
from collections.abc import Iterator

from pythonscript.stubs import members, refinements
from pythonscript.stubs.annotations import NATIVE_TYPES, PACKED_ELEMENTS, Annotations, Entry
from pythonscript.stubs.members import Member, define

_BINARY = {"+": "add", "-": "sub", "*": "mul", "/": "truediv", "%": "mod"}
_ORDER = {"<": "lt", "<=": "le", ">": "gt", ">=": "ge"}
_UNARY = {"unary-": "__neg__", "unary+": "__pos__"}


def value_stubs(api: Entry, types: Annotations) -> Iterator[str]:
    numbers = [entry for entry in api["builtin_classes"] if entry["name"] in ("int", "float")]
    for entry in api["builtin_classes"]:
        name = entry["name"]
        if name not in NATIVE_TYPES:
            heading = "Signal(Generic[*_Arguments])" if name == "Signal" else name
            yield "@final"
            yield from members.class_lines(heading, _members(entry, numbers, types))


def _members(entry: Entry, numbers: list[Entry], types: Annotations) -> Iterator[Member]:
    for name, text in refinements.METHODS.get(entry["name"], {}).items():
        yield name, text.splitlines()
    yield _constructors(entry, types)
    for constant in entry.get("constants", []):
        yield constant["name"], [f"{constant['name']}: Final[{types.result(constant['type'])}]"]
    for enum in entry.get("enums", []):
        yield from members.enum(enum)
    yield from _fields(entry, types)
    yield from _operators(entry, numbers, types)
    yield from _container_methods(entry, types)
    for method in entry.get("methods", []):
        yield members.method(method, types)
        if method["name"] == "abs" and entry["name"].startswith("Vector"):
            yield "__abs__", [define("__abs__", ["self"], entry["name"])]


def _constructors(entry: Entry, types: Annotations) -> Member:
    # mypy tries overloads in order, and the longest (`Vector2(x, y)`) tend to be the most used.
    forms = sorted(entry["constructors"], key=lambda form: -len(form.get("arguments", [])))
    definitions = [define("__init__", ["self", *members.parameters(form, types)], "None") for form in forms]
    return "__init__", members.overloaded(definitions)


def _fields(entry: Entry, types: Annotations) -> Iterator[Member]:
    fields = {field["name"]: types.result(field["type"]) for field in entry.get("members", [])}
    for name, annotation in fields.items():
        yield name, members.getter(name, annotation)
    if fields:
        changes = [f"{name}: {annotation} = ..." for name, annotation in fields.items()]
        yield "replace", [define("replace", ["self", "*", *changes], entry["name"])]


def _operators(entry: Entry, numbers: list[Entry], types: Annotations) -> Iterator[Member]:
    operands: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for operator in entry["operators"]:
        symbol, result = operator["name"], types.result(operator["return_type"])
        if symbol in _UNARY:
            yield _UNARY[symbol], [define(_UNARY[symbol], ["self"], result)]
        elif word := (_BINARY | _ORDER).get(symbol):
            operands[f"__{word}__"][result].append(types.result(operator["right_type"]))
    for number in numbers:
        for operator in number["operators"]:
            if operator.get("right_type") == entry["name"] and operator["name"] in _BINARY:
                operands[f"__r{_BINARY[operator['name']]}__"][operator["return_type"]].append(number["name"])
    for name, by_result in operands.items():
        forms = [
            define(name, ["self", f"other: {' | '.join(others)}", "/"], result)
            for result, others in by_result.items()
        ]
        yield name, members.overloaded(forms)


def _container_methods(entry: Entry, types: Annotations) -> Iterator[Member]:
    element = PACKED_ELEMENTS.get(entry["name"])
    if element is None:
        if "indexing_return_type" in entry:
            result = types.result(entry["indexing_return_type"])
            yield "__getitem__", [define("__getitem__", ["self", "index: int", "/"], result)]
        return
    signatures = {
        "__len__": ([], "int"),
        "__iter__": ([], f"Iterator[{element}]"),
        "__contains__": (["value: object"], "bool"),
        "__getitem__": (["index: int"], element),
        "__setitem__": (["index: int", f"value: {element}"], "None"),
    }
    if element in ("int", "float"):
        signatures["__buffer__"] = (["flags: int"], "memoryview")
    for name, (declared, result) in signatures.items():
        yield name, [define(name, ["self", *declared, "/"], result)]
