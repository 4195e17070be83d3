"""What to write in place of code that mypy rejects."""

import ast
import re
from dataclasses import dataclass
from difflib import get_close_matches

from mypy.nodes import TypeInfo

from pythonscript.compiler.check.typed_syntax import Span, TypedSyntax, called, span

_MISMATCH = re.compile(
    r'(?:has(?: incompatible)? type|got) "(?P<got>[^"]+)"[,;] (?:expected|\w+ has type) "(?P<wanted>[^"]+)"'
)
_NO_MEMBER = re.compile(r'"(?P<owner>[^"]+)"(?: of "[^"]+")? has no attribute "(?P<name>\w+)"')
_USUAL_CLASSES = ("Node2D", "CanvasItem", "Label", "Button", "Sprite2D", "Timer", "InputEventMouseButton")
_GDSCRIPT_NAMES = {
    "true": "`True`",
    "false": "`False`",
    "null": "`None`",
    "PI": "`math.pi`",
    "TAU": "`math.tau`",
    "INF": "`math.inf`",
    "NAN": "`math.nan`",
    "preload": "`load`, with the type: `load(path, PackedScene)`",
    "String": "`str`",
    "Array": "`list`",
    "Dictionary": "`dict`",
}
_GDSCRIPT_METHODS = {
    "size": "len({0})",
    "length": "len({0})",
    "is_empty": "not {0}",
    "has": "{1} in {0}",
    "contains": "{1} in {0}",
    "push_back": "{0}.append({1})",
    "push_front": "{0}.insert(0, {1})",
    "append_array": "{0}.extend({1})",
    "pop_back": "{0}.pop()",
    "pop_front": "{0}.pop(0)",
    "front": "{0}[0]",
    "back": "{0}[-1]",
    "duplicate": "{0}.copy()",
    "pick_random": "random.choice({0})",
    "shuffle": "random.shuffle({0})",
    "begins_with": "{0}.startswith({1})",
    "ends_with": "{0}.endswith({1})",
    "to_upper": "{0}.upper()",
    "to_lower": "{0}.lower()",
}
_MAY_BE_NONE = "It may be None: put it in a variable, and test that with `is not None` first"
_WHOLE_NUMBER = "`/` always gives a float: divide with `//`, or convert with `int(...)`"
# The first pattern that is found in mypy's message applies.
_BY_WORDS = {
    r"shadows library module": "Rename the file",
    r"Incompatible import of .*godot\.": "Import from `godot` only the names that you use, not `*`",
    r'"await" outside': "Define the function with `async def`",
    r'"Coroutine\[.*must be used': "Write `await` before the call, or start it with `spawn(...)`",
    r"No ordering operation defined": "Define `__lt__`",
    r"Cannot access instance-only attribute": "Read it from an object",
    r"Missing return statement": "End every path with a `return`",
    r'variable has type "Signal\[': "That name is one of the engine's signals: give the field another name",
    r'"(\w+)" is incompatible with supertype.*argument type as "(\w+)"': (
        r"Annotate the parameter as `\2`; for a narrower class, test it with `isinstance(...)`"
    ),
    r'Unsupported operand types for \+ \(.*"str"': 'Put the values in an f-string: `f"...{...}"`',
    r'Item "None" of|Unsupported (left )?operand type.*"None"|"[^"]+ \| None" is not indexable': _MAY_BE_NONE,
    r'^Argument 2 to "connect" of "Object"': "Pass the method: `connect(name, self.handler)`",
    r'to "(dis)?connect" of "Signal"': "Give the handler one parameter for each of the signal's arguments",
    r'(No overload variant|Invalid index type).*"float"': _WHOLE_NUMBER,
    r'Cannot determine type of "(\w+)"': r"Annotate it where it is first assigned: `self.\1: ... = ...`",
}
_BY_CODE = {
    "var-annotated": "Annotate the variable",
    "syntax": "Fix the syntax",
    "call-arg": "Pass the arguments that the function declares",
    "override": "Give it the parameters and the result of the method that it overrides",
    "no-redef": "Give one of the two another name",
}
FALLBACK = "Correct the code or its annotations"


@dataclass(frozen=True)
class TypeProblem:
    text: str
    code: str
    span: Span


def advise(problem: TypeProblem, file: TypedSyntax | None) -> str:
    if file and (advice := _for_the_code(problem, file)):
        return advice
    for pattern, template in _BY_WORDS.items():
        if found := re.search(pattern, problem.text):
            return found.expand(template)
    return _BY_CODE.get(problem.code, FALLBACK)


def _for_the_code(problem: TypeProblem, file: TypedSyntax) -> str | None:
    """Advice that quotes the code, as it should be."""
    node = next(
        (each for each in file.nodes if isinstance(each, ast.expr) and span(each) == problem.span), None
    )
    if node is None:
        changes = (each for each in file.nodes if isinstance(each, ast.AugAssign))
        node = next((each.value for each in changes if span(each) == problem.span), None)
    if node is None:
        return None
    calls = (each for each in [node, *file.ancestors(node)] if isinstance(each, ast.Call))
    if (
        (call := next(calls, None))
        and called(call) == "sum"
        and len(call.args) == 1
        and '"bool"' in problem.text
    ):
        return "`sum` starts from the int 0. Give it a start value"
    if isinstance(node, ast.Name) and problem.code == "name-defined":
        return _for_unknown_name(file, node)
    if isinstance(node, ast.Attribute) and problem.text.endswith("is read-only"):
        return _for_component(file, node)
    if isinstance(node, ast.Attribute) and (found := _NO_MEMBER.search(problem.text)):
        return None if found["owner"] == "None" else _for_missing_member(file, node)
    if (found := _MISMATCH.search(problem.text)) and not found["wanted"].startswith("Signal["):
        return _for_mismatch(file, node, found["got"], found["wanted"])
    return None


def _class_around(file: TypedSyntax, node: ast.AST) -> TypeInfo | None:
    definition = next((each for each in file.ancestors(node) if isinstance(each, ast.ClassDef)), None)
    name = definition and f"{file.source.module}.{definition.name}"
    return next((info for info in file.classes() if info.fullname == name), None)


def _for_unknown_name(file: TypedSyntax, node: ast.Name) -> str | None:
    if node.id in _GDSCRIPT_NAMES:
        return f"In Python it is {_GDSCRIPT_NAMES[node.id]}"
    if (info := _class_around(file, node)) and info.get(node.id):
        return f"A member is always reached through its object: write `self.{node.id}`"
    if (engine := file.trees.get("godot")) and node.id in engine.names:
        return f"Import it: `from godot import {node.id}`"
    if info := next((info for info in file.classes() if info.name == node.id), None):
        return f"Import it: `from {info.module_name} import {node.id}`"
    return "Define it or import it. An autoload is imported from `godot.globals`"


def _for_component(file: TypedSyntax, target: ast.Attribute) -> str | None:
    info, statement = file.class_of(target.value), file.parents[target]
    if not info or not _is_engine_value(info):
        return None
    if isinstance(statement, ast.AugAssign):
        value: ast.expr = ast.BinOp(target, statement.op, statement.value)
    elif isinstance(statement, ast.Assign):
        value = statement.value
    else:
        return None
    # `rect.size.x = 1` needs a new size, and so a new rect.
    while True:
        value = ast.Call(ast.Attribute(target.value, "replace"), [], [ast.keyword(target.attr, value)])
        whole = target.value
        owner = file.class_of(whole.value) if isinstance(whole, ast.Attribute) else None
        if not isinstance(whole, ast.Attribute) or not owner or not _is_engine_value(owner):
            return f"A `{info.name}` never changes. Write `{ast.unparse(whole)} = {ast.unparse(value)}`"
        target = whole


def _is_engine_value(info: TypeInfo) -> bool:
    return info.module_name == "godot" and not info.has_base("godot.Object")


def _for_missing_member(file: TypedSyntax, node: ast.Attribute) -> str | None:
    info, name, owner = file.class_of(node.value), node.attr, ast.unparse(node.value)
    call = file.parents[node]
    is_called = isinstance(call, ast.Call) and call.func is node
    arguments = [ast.unparse(each) for each in call.args] if isinstance(call, ast.Call) and is_called else []
    if info is None:
        return None
    if info.module_name == "builtins" and name in _GDSCRIPT_METHODS:
        return f"In Python it is `{_GDSCRIPT_METHODS[name].format(owner, ', '.join(arguments))}`"
    havers = [each for each in file.classes() if name in each.names and info in each.mro and owner != "self"]
    if havers:
        likeliest = _likeliest(file, node.value, havers)
        others = f", with its real class if that is not {likeliest}" if havers[1:] else ""
        return _narrowing(file, node.value, likeliest) + others
    members = {member for base in info.mro for member in base.names}
    if similar := get_close_matches(name, sorted(members), 1, 0.85):
        return f"The nearest name is `{similar[0]}`"
    if info.module_name == "godot" and info.has_base("godot.Object"):
        method = "call" if is_called else "set" if isinstance(node.ctx, ast.Store) else "get"
        listed = ", ".join([f'"{name}"', *arguments, *["..."] * (method == "set")])
        return f"If a GDScript defines it, write `{owner}.{method}({listed})`"
    if not file.trees[info.module_name].is_stub:
        return f"Give `{info.name}` that member: a method, or `self.{name} = ...` in its `__init__`"
    return None


def _likeliest(file: TypedSyntax, node: ast.expr, classes: list[TypeInfo]) -> str:
    """Nodes and variables tend to be named after their class."""
    hints = f"{ast.unparse(node)} {ast.unparse(_origin(file, node) or node)}".lower()
    named = sorted((info.name for info in classes if info.name.lower() in hints), key=len, reverse=True)
    own = [info.name for info in classes if info.module_name != "godot"]
    usual = [name for name in _USUAL_CLASSES if any(info.name == name for info in classes)]
    return [*named, *own, *usual, classes[0].name][0]


def _origin(file: TypedSyntax, node: ast.expr) -> ast.expr | None:
    """What a variable or a field is assigned, or the node itself if it is neither."""
    if not isinstance(node, ast.Name | ast.Attribute):
        return node
    text = ast.unparse(node)
    scope = file.scope_of(node) if isinstance(node, ast.Name) else file.source.tree
    for statement in ast.walk(scope):
        match statement:
            case ast.Assign([target], value) | ast.AnnAssign(target, _, value) if value:
                if ast.unparse(target) == text:
                    return value
    return None


def _narrowing(file: TypedSyntax, node: ast.expr, cls: str) -> str:
    """How to tell mypy that an engine object is of a subclass."""
    origin, text = _origin(file, node), ast.unparse(node)
    if isinstance(origin, ast.Call) and called(origin) in ("get_node", "get_node_or_null", "load"):
        typed = ast.Call(origin.func, [*origin.args[:1], ast.Name(cls)], [])
        return f"Name its class where you get it: `{ast.unparse(typed)}`"
    if isinstance(origin, ast.Call) and called(origin) == "instantiate" and not origin.args:
        return (
            f"Name its class where you make it: `{ast.unparse(ast.Call(origin.func, [ast.Name(cls)], []))}`"
        )
    if origin is None:
        return f"Test its class first: `if isinstance({text}, {cls}):`"
    statement = f"assert isinstance({{}}, {cls})"
    if isinstance(node, ast.Name):
        return f"After assigning it, state its class: `{statement.format(text)}`"
    return f"Get it with `node = {ast.unparse(origin)}`, then state its class: `{statement.format('node')}`"


def _for_mismatch(file: TypedSyntax, node: ast.expr, got: str, wanted: str) -> str | None:
    statement = file.parents[node]
    match statement:
        case ast.Assign([variable]) | ast.AugAssign(variable) if isinstance(
            variable, ast.Name | ast.Attribute
        ):
            target = ast.unparse(variable)
        case _:
            target = ""
    classes = {info.name: info for info in file.classes()}

    def is_below(narrow: str, wide: str) -> bool:
        narrow, wide = narrow.removesuffix(" | None"), wide.removesuffix(" | None")
        return narrow in classes and wide in classes and classes[wide] in classes[narrow].mro[1:]

    if is_below(wanted, got):
        return _narrowing(file, node, wanted.removesuffix(" | None"))
    if got.startswith("list[") and wanted.startswith("list[") and is_below(wanted[5:-1], got[5:-1]):
        kept = f"[node for node in {ast.unparse(node)} if isinstance(node, {wanted[5:-1]})]"
        return f"Keep those of that class: `{kept}`"
    if (got, wanted) == ("float", "int"):
        widening = (
            f"To keep the fraction, write `{target}: float = ...` where it is first assigned. Otherwise "
        )
        return widening + "convert with `int(...)`" if target else _WHOLE_NUMBER
    if got == f"{wanted} | None":
        return _MAY_BE_NONE
    if wanted == "str" and got in ("int", "float"):
        return f"Convert it: `str({ast.unparse(node)})`"
    if target:
        options = dict.fromkeys(each for each in f"{wanted} | {got}".split(" | ") if each != "Any")
        either = " | ".join(sorted(options, key="None".__eq__))
        return f"Use another variable, or write `{target}: {either} = ...` where it is first assigned"
    return None
