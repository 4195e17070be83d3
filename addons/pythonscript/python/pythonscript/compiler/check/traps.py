"""Warnings about code that means something else in Python than it would in GDScript."""

import ast
import copy
from collections.abc import Iterator

from mypy.nodes import TypeInfo
from mypy.types import AnyType

from pythonscript.compiler.check.typed_syntax import FUNCTIONS, TypedSyntax, called
from pythonscript.compiler.refusals import Trap

_Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
_Definitions = dict[str, ast.ClassDef | ast.FunctionDef]
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp)
_LOOPS = (ast.For, ast.While, *_COMPREHENSIONS)
_CALL_AT_ONCE = frozenset({"sorted", "sort", "min", "max", "map", "filter"})
_MUTATORS = frozenset(
    {
        "append",
        "extend",
        "insert",
        "remove",
        "pop",
        "clear",
        "sort",
        "reverse",
        "update",
        "setdefault",
        "popitem",
    }
)
_SET_AND_PACKED_MUTATORS = frozenset({"add", "discard", "push_back", "append_array", "resize", "fill", "set"})


def traps(files: list[TypedSyntax]) -> list[Trap]:
    definitions = dict(each for file in files for each in _definitions(file.source.module, file.source.tree))
    found: list[Trap] = []
    for file in files:
        found += _late_bindings(file, definitions)
        for attribute, is_certain in _changed_attributes(file):
            found += _shared_container(file, attribute, definitions)
            found += _changed_copy(file, attribute, is_certain)
    return sorted(set(found))


def _definitions(
    prefix: str, scope: ast.Module | ast.ClassDef
) -> Iterator[tuple[str, ast.ClassDef | ast.FunctionDef]]:
    for node in scope.body:
        if isinstance(node, ast.ClassDef | ast.FunctionDef):
            yield f"{prefix}.{node.name}", node
        if isinstance(node, ast.ClassDef):
            yield from _definitions(f"{prefix}.{node.name}", node)


def _late_bindings(file: TypedSyntax, definitions: _Definitions) -> Iterator[Trap]:
    """GDScript's lambdas capture values. Python's share the variable, and so all see its last value."""
    loops = (node for node in file.nodes if isinstance(node, _LOOPS))
    for node in {node for loop in loops for node in ast.walk(loop)}:
        if isinstance(node, FUNCTIONS) and (names := _loop_variables_used(file, node)):
            if not _outlives(file, node, definitions):
                continue
            listed = " and ".join(f"`{name}`" for name in names)
            kind = "lambda" if isinstance(node, ast.Lambda) else "function"
            reason = f"this {kind} reads {listed} when it is called, by which time the loop has moved on"
            yield Trap(file.source.path, node.lineno, reason, _binding_advice(file, node, names))


def _names(node: ast.AST, context: type[ast.expr_context]) -> set[str]:
    return {
        each.id for each in ast.walk(node) if isinstance(each, ast.Name) and isinstance(each.ctx, context)
    }


def _loop_variables_used(file: TypedSyntax, function: _Function) -> list[str]:
    changing: set[str] = set()
    for outer in file.ancestors(function):
        if isinstance(outer, FUNCTIONS):
            break
        if isinstance(outer, _LOOPS):
            changing |= _names(outer, ast.Store)
    if not changing:
        return []
    own = _names(function, ast.Store) | {each.arg for each in ast.walk(function) if isinstance(each, ast.arg)}
    return sorted(changing & _names(function, ast.Load) - own)


def _outlives(file: TypedSyntax, value: ast.AST, definitions: _Definitions) -> bool:
    """Whether a function, or a name that holds one, may be called after this turn of the loop."""
    parent = file.parents[value]
    match value, parent:
        case (ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name), _) | (
            ast.Lambda(),
            ast.Assign(targets=[ast.Name(name)]) | ast.AnnAssign(target=ast.Name(name)),
        ):
            return any(_outlives(file, use, definitions) for use in _reads(file.scope_of(value), name))
    call = file.parents[parent] if isinstance(parent, ast.keyword) else parent
    if isinstance(call, ast.Call):
        if call.func is value or called(call) in _CALL_AT_ONCE:
            return False
        callee = definitions.get(file.callee_name(call))
        if isinstance(callee, ast.FunctionDef) and _only_calls_its_functions(callee):
            return False
    return not _ends_the_loop(file, value)


def _reads(scope: ast.AST, name: str) -> list[ast.Name]:
    names = (node for node in ast.walk(scope) if isinstance(node, ast.Name))
    return [node for node in names if node.id == name and isinstance(node.ctx, ast.Load)]


def _only_calls_its_functions(function: ast.FunctionDef) -> bool:
    inner = {
        node
        for each in ast.walk(function)
        if isinstance(each, FUNCTIONS) and each is not function
        for node in ast.walk(each)
    }
    callees = {node.func for node in ast.walk(function) if isinstance(node, ast.Call)} - inner
    uses = [_reads(function, each.arg) for each in ast.walk(function.args) if isinstance(each, ast.arg)]
    called_parameters = [reads for reads in uses if callees.intersection(reads)]
    return bool(called_parameters) and all(map(callees.issuperset, called_parameters))


def _ends_the_loop(file: TypedSyntax, node: ast.AST) -> bool:
    for outer in file.ancestors(node):
        if isinstance(outer, _COMPREHENSIONS):
            return False
        if isinstance(outer, ast.stmt):
            block = getattr(file.parents[outer], "body", [])
            return outer in block and isinstance(block[-1], ast.Break | ast.Return)
    return False


def _binding_advice(file: TypedSyntax, function: _Function, names: list[str]) -> str:
    if not isinstance(function, ast.Lambda):
        return f"Define it inside another function that takes {', '.join(f'`{name}`' for name in names)}"
    bound = copy.deepcopy(function)
    bound.args.args += map(ast.arg, names)
    bound.args.defaults += (ast.Name(name, ast.Load()) for name in names)
    return f"Give it the present value as a default: `{ast.unparse(bound)}`"


def _changed_attributes(file: TypedSyntax) -> Iterator[tuple[ast.Attribute, bool]]:
    """Each `a.b` whose items are changed, and whether it would be so for a list or a dict."""
    for node in file.nodes:
        match node:
            case ast.Call(func=ast.Attribute(target, name)) if name in _MUTATORS | _SET_AND_PACKED_MUTATORS:
                is_certain = name in _MUTATORS
            case ast.Subscript(value=target, ctx=ast.Store() | ast.Del()):
                is_certain = True
            case ast.AugAssign(target=ast.Attribute(ast.Name("self")) as target):
                # It is assigned back, which is all that a copy needs.
                is_certain = False
            case _:
                continue
        while isinstance(target, ast.Subscript):
            target = target.value
        if isinstance(target, ast.Attribute):
            yield target, is_certain


def _shared_container(
    file: TypedSyntax, attribute: ast.Attribute, definitions: _Definitions
) -> Iterator[Trap]:
    """GDScript's `var items = []` is each object's own. Python makes it once, for the class."""
    name = attribute.attr
    info = file.class_of(attribute.value) if ast.unparse(attribute.value) == "self" else None
    lineage = [
        each
        for base in (info.mro if info else [])
        if isinstance(each := definitions.get(base.fullname), ast.ClassDef)
    ]
    statement = next(filter(None, (_container_in(definition, name) for definition in lineage)), None)
    if statement is None or any(_assigns_to_self(definition, name) for definition in lineage):
        return
    reason = f"`{name}` is made once, in the class body, so every object changes the same one"
    advice = f"Move it into `__init__`, as `self.{ast.unparse(statement)}`"
    advice += "; to share it, annotate it as a `ClassVar`"
    yield Trap(file.source.path, attribute.lineno, reason, advice)


def _container_in(definition: ast.ClassDef, name: str) -> ast.stmt | None:
    for statement in definition.body:
        match statement:
            case ast.AnnAssign(annotation=annotation) if "ClassVar" in ast.unparse(annotation):
                pass
            case ast.Assign([ast.Name(target)], value) | ast.AnnAssign(ast.Name(target), _, value) if (
                target == name
            ):
                made = value.left if isinstance(value, ast.BinOp) else value
                is_display = isinstance(made, (ast.List, ast.Dict, ast.Set, *_COMPREHENSIONS))
                if is_display or called(made) in ("list", "dict", "set") or called(made).startswith("Packed"):
                    return statement
    return None


def _assigns_to_self(definition: ast.ClassDef, name: str) -> bool:
    statements = (node for node in ast.walk(definition) if isinstance(node, ast.Assign | ast.AnnAssign))
    targets = (
        t for node in statements for t in (node.targets if isinstance(node, ast.Assign) else [node.target])
    )
    return any(ast.unparse(target) == f"self.{name}" for target in targets)


def _changed_copy(file: TypedSyntax, attribute: ast.Attribute, is_certain: bool) -> Iterator[Trap]:
    """A list or a dict is copied as it leaves the engine or a GDScript."""
    if isinstance(attribute.ctx, ast.Store):
        return
    owner, held = file.class_of(attribute.value), file.class_of(attribute)
    if held:
        is_copied = held.fullname in ("builtins.list", "builtins.dict")
        is_copied |= held.fullname.startswith("godot.Packed") and _definer(owner, attribute.attr) == "godot"
    else:
        is_copied = is_certain and isinstance(file.type_of(attribute), AnyType)
    if is_copied and _is_foreign(file, attribute, owner):
        text, name = ast.unparse(attribute), attribute.attr
        advice = f"Read it with `{name} = {text}`, change that, and store it with `{text} = {name}`"
        yield Trap(
            file.source.path, attribute.lineno, f"`{text}` gives a copy, so this change is lost", advice
        )


def _definer(owner: TypeInfo | None, name: str) -> str:
    definer = owner.get_containing_type_info(name) if owner else None
    return definer.module_name if definer else ""


def _is_foreign(file: TypedSyntax, attribute: ast.Attribute, owner: TypeInfo | None) -> bool:
    """Whether the member is the engine's or a GDScript's."""
    if owner is None:
        return file.full_name(attribute.value).startswith("godot.globals.")
    if owner.is_protocol:
        return not any(
            attribute.attr in info.names
            for info in file.classes()
            if not info.is_protocol and info.module_name != "godot"
        )
    definer = file.trees.get(_definer(owner, attribute.attr))
    return owner.has_base("godot.Object") and definer is not None and definer.is_stub
