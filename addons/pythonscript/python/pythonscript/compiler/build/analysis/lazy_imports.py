"""Finds the imports that can wait until a function first uses them, since the engine is slow to load scripts.

Nothing may be able to tell, so the module and all that it loads must keep to themselves: see `isolation`.
Reaching such a module costs a call each time, so one that is small, or that a loop uses, is loaded at once.
"""

from collections import defaultdict
from collections.abc import Iterator

from mypy import nodes as n
from mypy.server.subexpr import get_subexpressions

from pythonscript.compiler.build.analysis.isolation import expressions_in, is_isolated, top_level
from pythonscript.compiler.check.stdlib_index import is_library
from pythonscript.compiler.graphs import reached
from pythonscript.compiler.model import layout, syntax
from pythonscript.compiler.model.program import Module, Program
from pythonscript.compiler.model.types import convert

_FEWEST_LINES = 40
"""Of a module with all that it loads. Fewer load in about a millisecond."""


def postpone_imports(program: Program) -> None:
    modules = program.modules.values()
    imported = {each for module in modules for each in module.early_imports}
    can_wait = {module for module in imported if _can_wait(program, module)}
    if not can_wait:
        return
    needed = _needed_early(program)
    kept = {
        module: [each for each in module.early_imports if each not in can_wait]
        + [each for each in modules if each in needed[module] and each in module.early_reach]
        for module in modules
    }
    for module, imports in kept.items():
        module.load_early(imports)


def _can_wait(program: Program, module: Module) -> bool:
    loaded = [each for each in (module, *module.early_reach) if not is_library(each.source.module)]
    return (
        module in loaded
        and sum(each.source.text.count("\n") for each in loaded) >= _FEWEST_LINES
        and all(each not in each.reach and is_isolated(program, each) for each in loaded)
    )


def _needed_early(program: Program) -> defaultdict[Module, set[Module | None]]:
    """For each module, those that it names at its top level or in code that may run very often."""
    early: list[tuple[Module, list[n.Expression]]] = []
    bodies: dict[n.FuncDef, tuple[Module, list[n.Expression]]] = {}
    looped: list[n.Expression] = []
    for module in program.modules.values():
        for part in top_level(module.tree.defs):
            if isinstance(part, n.ClassDef):
                early += [(module, get_subexpressions(each)) for each in part.base_type_exprs]
            elif isinstance(part, n.FuncDef):
                bodies[part] = module, expressions_in(program, part.body)
                in_loops = _in_loops(part, bodies[part][1])
                early.append(bodies[part] if part.name in layout.EVERY_FRAME else (module, in_loops))
                looped += in_loops
            else:
                early.append((module, expressions_in(program, part)))
    hot = reached(_called(program, looped), lambda f: _called(program, bodies[f][1]) if f in bodies else ())
    needed: defaultdict[Module, set[Module | None]] = defaultdict(set)
    for module, expressions in early + [bodies[function] for function in hot if function in bodies]:
        nodes = {syntax.class_named(each) or each.node for each in expressions if isinstance(each, n.RefExpr)}
        needed[module].update(program.module_of(node) for node in nodes if node)
    return needed


def _in_loops(function: n.FuncDef, expressions: list[n.Expression]) -> list[n.Expression]:
    statements = syntax.statements(function.body.body)
    bodies: list[n.Node] = [each.body for each in statements if isinstance(each, n.ForStmt | n.WhileStmt)]
    bodies += [each.left_expr for each in expressions if isinstance(each, n.GeneratorExpr)]
    return [each for body in bodies for each in get_subexpressions(body)]


def _called(program: Program, expressions: list[n.Expression]) -> Iterator[n.FuncDef]:
    """Apart from what a callback calls, which waits for its event."""
    calls = [each for each in expressions if isinstance(each, n.CallExpr)]
    connections = (call for call in calls if getattr(call.callee, "name", "") in layout.TAKE_CALLBACKS)
    callbacks = (given for call in connections for given in call.args if isinstance(given, n.LambdaExpr))
    waiting = {part for callback in callbacks for part in get_subexpressions(callback)}
    for callee in (call.callee for call in calls if call not in waiting):
        node = callee.node if isinstance(callee, n.RefExpr) else None
        if isinstance(callee, n.MemberExpr) and node is None:
            owner = convert(program.types.get(callee.expr)).without_none.info
            symbol = owner.get(callee.name) if owner else None
            node = symbol.node if symbol else None
        if function := syntax.function_of(node):
            yield function
