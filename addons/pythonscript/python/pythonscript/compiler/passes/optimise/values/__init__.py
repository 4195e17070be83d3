"""Keeps an object that never changes, such as a vector, as its parts. It is made only when it is needed.

`classes` finds such objects, `fields` spreads them within their owners, and `uses` picks the variables.
An object is made at most once, so `is` gives what it did.
"""

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import FLOAT, Ty
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions
from pythonscript.compiler.passes.optimise.rewriter import Rewriter
from pythonscript.compiler.passes.optimise.splicing import replace_statements
from pythonscript.compiler.passes.optimise.values.classes import ValueClasses
from pythonscript.compiler.passes.optimise.values.fields import Spread, SpreadFields, type_of
from pythonscript.compiler.passes.optimise.values.uses import ValueUses


class Values:
    def __init__(self, scripts: list[ir.Script], definitions: Definitions, hot: set[Definition]) -> None:
        self._definitions = definitions
        self.classes = ValueClasses(scripts, definitions)
        self.fields = SpreadFields(definitions, self.classes, hot)

    def spread(self, function: Definition, scope: ir.Scope) -> bool:
        """Whether there was anything to spread."""
        nodes = ir.walk(*scope.body) if self.classes else []
        if not any(isinstance(each, Expr) and self.classes.fields(each.ty) for each in nodes):
            return False
        Rewriter(self._definitions, function, scope, [self._read_part]).run(is_hot=False)
        _Spreading(self, function, scope).run()
        return True

    def _read_part(self, rewriter: Rewriter, node: Expr) -> Expr | None:
        """Of a field or of a constant."""
        match node:
            case ir.Field(ir.Field() as owner, name) if self.fields.holds(owner, rewriter.function):
                part = self.fields.of(owner, rewriter.function).parts.get(name)
                return part and part.typed(node.ty)
            case ir.Binary(ir.LocalRef() | ir.Field() as left, _, ir.Field(owner, name, ty=Ty("float"))):
                # Beside another constant the parser would work it out, and might lose a zero's sign.
                part = self.classes.constant(owner, rewriter.function).get(name)
                return ir.with_operands(node, [left, part]) if part and part.ty == FLOAT else None
        return None


class _Spreading:
    def __init__(self, values: Values, function: Definition, scope: ir.Scope) -> None:
        nodes = ir.walk(*scope.body)
        self._classes, self._fields, self._function, self._scope = (
            values.classes,
            values.fields,
            function,
            scope,
        )
        self._uses = ValueUses(scope, self._classes, self._is_spread, lambda node: bool(self._constant(node)))
        self._makers = {each.ty: each.cls for each in nodes if isinstance(each, ir.New)}
        self._has_handlers = any(isinstance(each, ir.Try) for each in nodes)
        self._spread: dict[ir.Local | None, Spread] = {
            each: self._in_variables(each) for each in self._uses.types
        }
        stores = (each for each in nodes if isinstance(each, ir.Assign) and each.local in self._uses.seen)
        self._lazy = {each.local for each in stores if self._is_new(each)}
        """Those whose object may have to be made."""

    def _is_spread(self, node: Expr) -> bool:
        return self._fields.holds(node, self._function)

    def _constant(self, node: Expr) -> dict[str, Expr]:
        return self._classes.constant(node, self._function)

    def _is_new(self, store: ir.Assign) -> bool:
        return self._classes.is_new(store.value) or store in self._uses.transfers

    def _variable(self, name: str, annotation: ir.NativeType) -> Expr:
        self._scope.locals.append(ir.Local(name, annotation, is_temporary=True, is_opaque=True))
        return ir.ref(self._scope.locals[-1], type_of(annotation))

    def _in_variables(self, local: ir.Local) -> Spread:
        ty = self._uses.types[local]
        parts = {
            name: self._variable(f"{local.name}_{name}", each)
            for name, each in self._classes.fields(ty).items()
        }
        return Spread(parts, ir.ref(local, ty), self._variable(f"{local.name}_unmade", ir.NativeType("bool")))

    def run(self) -> None:
        body = self._scope.body
        for statement in body:
            ir.rewrite(statement, self._read)
        replace_statements(body, self._replaced)
        line = body[0].line
        for local in (each.local for each in self._scope.parameters if each.local in self._spread):
            spread = self._spread[local]
            body[:0] = [spread.filled(line), *self._marked(local, False, line)]

    def _read(self, node: Expr) -> Expr:
        if isinstance(node, ir.Field) and (spread := self._spread.get(ir.local_of(node.owner))):
            return spread.parts[node.name].typed(node.ty) if node.name in spread.parts else node
        return node

    def _replaced(self, statement: ir.Stmt) -> list[ir.Stmt] | None:
        if isinstance(statement, ir.Assign):
            if statement.local and statement.local in self._spread:
                return self._to_variable(statement, statement.local)
            if (
                isinstance(statement.target, ir.Field)
                and self._is_spread(statement.target)
                and self._is_new(statement)
            ):
                return self._to_field(statement, statement.target)
        own = (
            part for clause in ir.clauses([statement]) for part in clause.children if isinstance(part, Expr)
        )
        made = self._made(*own, line=statement.line)
        return [*made, statement] if made else None

    def _made(self, *expressions: Expr, line: int) -> list[ir.Stmt]:
        """Makes the objects that these need."""
        needed = dict.fromkeys(each for each in ir.walk(*expressions) if each in self._lazy)
        spreads = (self._spread[each] for each in needed if isinstance(each, ir.Local))
        return [each.made(self._makers[each.whole.ty], line) for each in spreads]

    def _marked(self, local: ir.Local, is_unmade: bool, line: int) -> list[ir.Stmt]:
        flag = self._spread[local].is_unmade
        return [ir.Assign(flag, ir.literal(is_unmade), line=line)] if local in self._lazy else []

    def _to_variable(self, store: ir.Assign, local: ir.Local) -> list[ir.Stmt]:
        spread, value, line = self._spread[local], store.value, store.line
        if self._is_new(store) or (local not in self._uses.seen and self._has_parts(value)):
            before, parts = self._parts(value, line, is_direct=self._is_direct(spread, value))
            return [*before, *_stores(spread, parts, line), *self._marked(local, True, line)]
        return [*self._made(value, line=line), store, spread.filled(line), *self._marked(local, False, line)]

    def _to_field(self, store: ir.Assign, target: ir.Field) -> list[ir.Stmt]:
        line = store.line
        before, parts = self._parts(store.value, line, is_direct=False)
        spread = self._of_field(target, before, line)
        return [
            *before,
            *_stores(spread, parts, line),
            ir.Assign(spread.is_unmade, ir.literal(True), line=line),
        ]

    def _has_parts(self, value: Expr) -> bool:
        return ir.local_of(value) in self._spread or self._is_spread(value) or bool(self._constant(value))

    def _is_direct(self, spread: Spread, value: Expr) -> bool:
        """Whether nothing could see some of the new parts beside some of the old."""
        old = {ir.local_of(part) for part in (*spread.parts.values(), spread.whole)}
        is_temporary = isinstance(spread.whole, ir.LocalRef) and spread.whole.local.is_temporary
        return old.isdisjoint(ir.walk(value)) and (is_temporary or not self._has_handlers)

    def _parts(self, value: Expr, line: int, *, is_direct: bool) -> tuple[list[ir.Stmt], list[Expr]]:
        """With the statements that must run first."""
        before: list[ir.Stmt] = []
        if isinstance(value, ir.Field):
            return before, list(self._of_field(value, before, line).parts.values())
        if not isinstance(value, ir.New):
            source = self._spread.get(ir.local_of(value))
            return before, list((source.parts if source else self._constant(value)).values())
        before += self._made(value, line=line)
        if is_direct:
            return before, list(value.arguments)
        held = [self._variable(*each) for each in self._classes.fields(value.ty).items()]
        return [
            *before,
            *(ir.Assign(*each, line=line) for each in zip(held, value.arguments, strict=True)),
        ], held

    def _of_field(self, field: ir.Field, before: list[ir.Stmt], line: int) -> Spread:
        """Adds what evaluates its owner, once."""
        before += self._made(field.owner, line=line)
        if not isinstance(field.owner, ir.LocalRef | ir.SelfRef):
            owner = self._variable("owner", ir.VARIANT).typed(field.owner.ty)
            before.append(ir.Assign(owner, field.owner, line=line))
            field = field.with_fields({"owner": owner})
        return self._fields.of(field, self._function)


def _stores(spread: Spread, parts: list[Expr], line: int) -> list[ir.Stmt]:
    return [ir.Assign(*each, line=line) for each in zip(spread.parts.values(), parts, strict=True)]
