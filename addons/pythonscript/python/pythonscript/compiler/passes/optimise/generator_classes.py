"""Gives a generator a class of its own, whose `advance` is its body and whose variables are its locals.

Resuming it is then one call, and nothing is copied in or out of a frame. This runs once exceptions are gone.
"""

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.names import unused
from pythonscript.compiler.model.types import BOOL, Ty
from pythonscript.compiler.passes.optimise.definitions import Definition
from pythonscript.compiler.passes.optimise.invariants import may_run_other_code
from pythonscript.compiler.passes.optimise.splicing import Splice
from pythonscript.compiler.passes.resumption import Resumption
from pythonscript.compiler.primitives import library

_OF_REF_COUNTED = ("get_reference_count", "init_ref", "reference", "unreference")


def make_generator_classes(script: ir.Script) -> list["GeneratorClass"]:
    """Call `use_members` on each after the other passes, which take its variables for parameters."""
    made = []
    for cls in [script.body, *(each for each in script.body.definitions if isinstance(each, ir.Class))]:
        for code in [each for each in cls.definitions if isinstance(each, ir.Function)]:
            if _is_simple(code) and not (generator := Definition(code, cls, script)).is_of_engine_object:
                built = GeneratorClass(generator)
                made += [built] if built.build() else []
    return made


def _is_simple(code: ir.Function) -> bool:
    """A generator that neither sees what is thrown in nor delegates."""
    if not any(isinstance(each, ir.StartGenerator) and not each.has_handlers for each in code.body):
        return False
    statements = (each for block in ir.blocks(code.body) for each in block)
    return not any(isinstance(each, ir.Yield) and each.delegates for each in statements)


class GeneratorClass:
    def __init__(self, generator: Definition) -> None:
        self._generator, self._line = generator, generator.code.line
        taken = {each.name for each in generator.script.body.definitions}
        name = unused(f"_Generator_{generator.cls.name}_{generator.code.name}".replace("__", "_"), taken)
        self._class = ir.Class(name, ir.NativeType("PyGenerator"), line=self._line)
        self._advance = ir.Function("advance", [], ir.NativeType("bool"), [], line=self._line, is_hot=True)
        self._members: dict[ir.Local, str] = {}

    def build(self) -> bool:
        """Whether the body could be moved."""
        code, script = self._generator.code, self._generator.script
        body = self._generator.steps
        given = [ir.Local(each.local.name, each.local.annotation, True) for each in code.parameters]
        owner = [] if code.is_static else [ir.Local("owner", is_temporary=True)]
        arguments = [ir.ref(each) for each in given]
        callee = (
            ir.field(ir.ref(owner[0], self._generator.cls.ty), code.name) if owner else ir.Global(code.name)
        )
        home = Definition(self._advance, self._class, script)
        splice = Splice(ir.call(callee, arguments), self._generator, home, self._advance)
        if not splice.is_possible(body):
            return False
        bindings = splice.bindings(self._line, is_immediate=False)
        machine = Resumption(splice.body(body, self._line), self._advance.locals, self._line)
        saved = machine.saved([each.local for each in bindings if isinstance(each, ir.Assign) and each.local])
        for local in given:
            local.annotation = splice.annotation(local.annotation)
        self._declare(saved, machine)
        self._fill_advance(machine)
        bindings.append(ir.Assign(machine.state, ir.literal(0), line=self._line))
        initialiser = ir.Function(
            "_init", list(map(ir.Param, owner + given)), ir.VOID, bindings, line=self._line
        )
        self._class.definitions += [initialiser, self._advance, *self._release(saved)]
        script.body.definitions.append(self._class)
        script.ignored_warnings.add("unused_variable")
        passed = [*(ir.self_ref() for _ in owner), *(ir.ref(each.local) for each in code.parameters)]
        code.body[:] = [
            ir.Return(ir.new(ir.Global(self._class.name), passed, Ty("iterator")), line=self._line)
        ]
        code.locals.clear()
        return True

    def _declare(self, saved: list[ir.Local], machine: Resumption) -> None:
        self._members[machine.state_local] = "_resumes_at"
        for local in saved:
            self._members[local] = unused(f"saved_{local.name}", self._members.values())
            self._class.variables.append(ir.VarDef(self._members[local], local.annotation))
        inherited = library.support_files()["PyGenerator"].members
        self._class.reserved = ({*inherited, *_OF_REF_COUNTED, *self._members.values()},)

    def _fill_advance(self, machine: Resumption) -> None:
        is_running, thrown, line = ir.own("_is_running"), ir.ref(machine.thrown), self._line
        # Only code that it runs could resume it before it has yielded.
        is_watched = any(map(may_run_other_code, ir.walk(*machine.body)))
        for block, statement in machine.returns():
            value = statement.value or ir.NULL
            if state := machine.suspensions.get(statement):
                changes = [
                    (ir.own("value"), value),
                    (machine.state, ir.literal(state)),
                    *[(is_running, ir.literal(False))] * is_watched,
                ]
                at = block.index(statement)
                block[at:at] = [ir.Assign(*change, line=statement.line) for change in changes]
            statement.value = (
                ir.literal(True) if state else ir.call(ir.own("_end"), [value], BOOL, effects=True)
            )
        cannot_run = ir.joined(
            "or", [*[is_running] * is_watched, ir.binary(machine.state, "<", ir.literal(0)), thrown]
        )
        declined = ir.Return(ir.call(ir.own("_decline"), [thrown], BOOL, effects=True), line=line)
        self._advance.parameters = [ir.Param(machine.sent, ir.NULL), ir.Param(machine.thrown, ir.NULL)]
        self._advance.locals = [local for local in machine.locals if local not in self._members]
        self._advance.body = [
            ir.if_then(cannot_run, [declined], line),
            *[ir.Assign(is_running, ir.literal(True), line=line)] * is_watched,
            *machine.body,
        ]

    def _release(self, saved: list[ir.Local]) -> list[ir.Function]:
        """A finished generator keeps nothing alive."""
        holders = [local for local in saved if local.annotation not in ir.SCALARS]
        body: list[ir.Stmt] = [ir.Assign(ir.ref(each), ir.zero_of(each.annotation)) for each in holders]
        inherited = ir.Eval(ir.void(ir.method(ir.self_ref(is_super=True), "_finish")))
        return [ir.Function("_finish", [], ir.VOID, [inherited, *body])] if holders else []

    def use_members(self) -> None:
        def as_member(node: Expr) -> Expr:
            local = ir.local_of(node)
            return ir.own(self._members[local]).typed(node.ty) if local in self._members else node

        for function in self._class.definitions:
            ir.rewrite(function, as_member)
