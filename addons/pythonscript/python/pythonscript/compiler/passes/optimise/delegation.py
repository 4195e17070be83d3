"""Makes `yield from`, and a generator method that subclasses override, fit for the other passes."""

from copy import copy

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions
from pythonscript.compiler.passes.optimise.splicing import Splice, replace_statements
from pythonscript.compiler.passes.optimise.stop_guards import remove_needless_guard


def delegate_of(node: ir.Node) -> Expr | None:
    """What a `yield from` runs, if its result is not used and no `try` is around it."""
    match node:
        case ir.Yield(ir.Primitive("PyGenerator.over", [items]), None, None, True):
            return items
    return None


def as_loop(items: Expr, scope: ir.Scope, line: int) -> ir.For:
    """One that yields each item."""
    scope.locals.append(item := ir.Local("item", is_temporary=True))
    return ir.For(item, items, [ir.Yield(ir.ref(item), line=line)], line=line)


def loop_over_delegates(definitions: Definitions, function: Definition) -> None:
    """A generator that only loops can have a class of its own."""

    def looped(statement: ir.Stmt) -> list[ir.Stmt] | None:
        items = delegate_of(statement)
        if items and _only_give(definitions, definitions.callees(items, function)):
            return [as_loop(items, function.code, statement.line)]
        return None

    if function.is_generator:
        replace_statements(function.code.body, looped)


def _only_give(definitions: Definitions, functions: list[Definition]) -> bool:
    """Whether they make new generators, in which nothing would see what is sent or thrown in."""
    reached = list(functions)
    for function in reached:
        if not function.is_generator and not _only_raises(function):
            return False
        for each in function.nodes[ir.Yield]:
            items = delegate_of(each)
            inner = definitions.callees(items, function) if items else []
            if each.sent or each.thrown or (each.delegates and not inner):
                return False
            reached += [callee for callee in inner if callee not in reached]
    return bool(reached)


def _only_raises(function: Definition) -> bool:
    """As an abstract method does."""
    return ir.leaves_block(function.code.body, (ir.Raise,)) and not function.has(ir.Return)


def merge_overrides(definitions: Definitions) -> None:
    """If such a method recurs, its base class gets another, which tests the class and runs that version."""
    merged: dict[Definition, Definition] = {}
    for function in [each for each in definitions.functions if each.is_generator]:
        for call in _consumed_calls(function):
            versions = definitions.callees(call, function)
            is_wanted = function in versions and versions[1:] and versions[0] not in merged
            if is_wanted and (made := _merged(definitions, versions[0])):
                merged[versions[0]] = made
    for function in definitions.functions if merged else ():
        _redirect(definitions, function, merged)


def _consumed_calls(function: Definition) -> list[ir.MethodCall]:
    """Those whose generator starts at once."""
    sources = (*map(delegate_of, function.nodes[ir.Yield]), *(each.items for each in function.nodes[ir.For]))
    calls = (each for each in sources if isinstance(each, ir.MethodCall))
    return [call for call in calls if not isinstance(call.receiver, ir.SelfRef) or not call.receiver.is_super]


def _redirect(definitions: Definitions, function: Definition, merged: dict[Definition, Definition]) -> None:
    names: dict[Expr, str] = {}
    for call in _consumed_calls(function):
        versions = definitions.callees(call, function)
        if versions and versions[0] in merged and call.receiver.ty.kind == "object":
            names[call] = merged[versions[0]].code.name
    for statement in (*function.nodes[ir.For], *function.nodes[ir.Yield]) if names else ():
        if isinstance(statement, ir.For) and statement.items in names:
            statement.items = statement.items.with_fields({"name": names[statement.items]})
        elif (items := delegate_of(statement)) and items in names:
            statement.value = ir.with_operands(statement.value, [items.with_fields({"name": names[items]})])
    if names:
        function.refresh()


def _merged(definitions: Definitions, base: Definition) -> Definition | None:
    assert base.cls.ty.info
    versions, line = definitions.versions(base.cls.ty.info, base.code.name), base.code.line
    if base.is_of_engine_object or not base.cls.name or not _only_give(definitions, versions):
        return None
    if not all(each.script is base.script and _are_alike(each.code, base.code) for each in versions):
        return None
    parameters = [ir.Param(copy(each.local), each.default) for each in base.code.parameters]
    held = ir.Local("receiver", is_temporary=True, is_opaque=True)
    code = ir.Function(
        f"_{base.cls.name}_any_{base.code.name}", parameters, ir.VARIANT, [], [held], line=line
    )
    home, branches = Definition(code, base.cls, base.script), []
    for version in sorted(versions, key=lambda each: -len(each.cls.ty.info.mro if each.cls.ty.info else ())):
        remove_needless_guard(definitions, version)
        receiver, arguments = ir.ref(held, version.cls.ty), [ir.ref(each.local) for each in parameters]
        splice = Splice(ir.method(receiver, base.code.name, arguments, effects=True), version, home, code)
        if not version.is_generator:
            body: list[ir.Stmt] = [ir.Eval(splice.call, line=line)]
        elif splice.is_possible(version.steps):
            body = [*splice.bindings(line, is_immediate=True), *splice.body(version.steps, line)]
        else:
            return None
        test = None if version is base else ir.is_type(ir.ref(held), version.cls.name)
        branches.append(ir.Branch(test, body, line=line))
    code.body = [
        ir.StartGenerator(False, line=line),
        ir.Assign(ir.ref(held), ir.self_ref(base.cls.ty), line=line),
        ir.If(branches, line=line),
    ]
    return definitions.add_copy(base, code)


def _are_alike(first: ir.Function, second: ir.Function) -> bool:
    shapes = [
        [(each.local.annotation, ir.shape(each.default), each.is_rest) for each in code.parameters]
        for code in (first, second)
    ]
    return shapes[0] == shapes[1] and not first.is_static
