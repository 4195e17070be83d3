"""Expressions and statements."""

from collections.abc import Container, Iterable, Iterator, Mapping
from typing import NamedTuple

from pythonscript.compiler import ir
from pythonscript.compiler.emit.literals import literal_text, quoted
from pythonscript.compiler.emit.local_names import LocalNamer, Names
from pythonscript.compiler.emit.precedence import BINARY, Prec
from pythonscript.compiler.primitives import library


class Row(NamedTuple):
    text: str
    line: int = 0
    """In the Python file."""


def indented(rows: Iterable[Row]) -> list[Row]:
    return [Row(row.text and f"\t{row.text}", row.line) for row in rows] or [Row("\tpass")]


def type_text(native: ir.NativeType) -> str:
    name = ".".join(filter(None, [native.script.alias if native.script else "", native.name]))
    return f"{name}[{type_text(native.item)}]" if native.item else name


def path_text(path: str, renamed: Mapping[str, str]) -> str:
    return quoted(f"res://{renamed.get(path, path)}")


def _on_first_use(path: str, renamed: Mapping[str, str]) -> str:
    return f"Py.module({path_text(path, renamed)})"


def _primitive_text(name: str) -> str:
    part = library.part_of(name)
    script = part if library.is_preloaded(part) else _on_first_use(library.paths()[part], {})
    return f"{script}.{name.partition('.')[2]}"


class CodeWriter:
    """Writes the code in one member of a class."""

    def __init__(
        self, root: ir.Node, reserved: tuple[Container[str], ...], renamed: Mapping[str, str]
    ) -> None:
        self._namer = LocalNamer(root, reserved)
        self._renamed = renamed
        self._names: Names = {}

    def block(self, statements: list[ir.Stmt]) -> list[Row]:
        """Indented."""
        outer, names = self._names, dict(self._names)
        for statement in statements:
            if isinstance(statement, ir.Assign) and statement.declares and statement.local:
                self._namer.introduce(statement.local, names)
        rows: list[Row] = []
        for statement in statements:
            for at, clause in enumerate(ir.clauses([statement])):
                self._names = dict(names)  # What a line introduces lasts to the end of its body.
                rows += self._clause(clause, is_first=not at)
        self._names = outer
        return indented(rows)

    def _clause(self, clause: ir.Stmt, *, is_first: bool) -> Iterator[Row]:
        yield Row(self._header(clause, is_first=is_first), clause.line)
        if isinstance(clause, ir.Branch | ir.While | ir.For):
            yield from self.block(clause.body)
        elif (
            isinstance(clause, ir.Assign) and isinstance(clause.value, ir.Lambda) and not clause.value.inline
        ):
            yield from self.block(clause.value.body)

    def _header(self, statement: ir.Stmt, *, is_first: bool = True) -> str:
        match statement:
            case ir.Assign():
                return self._assignment(statement)
            case ir.Eval():
                return self.text(statement.value)
            case ir.Branch():
                keyword = "if" if is_first else "elif"
                return f"{keyword} {self.text(statement.test)}:" if statement.test else "else:"
            case ir.Return():
                return f"return {self.text(statement.value)}" if statement.value else "return"
            case ir.For():
                items = self.text(statement.items, Prec.ATOM if statement.casts else Prec.LAMBDA)
                if statement.casts:
                    items += f" as {type_text(ir.NativeType('Array', item=statement.declares))}"
                name = self._namer.introduce(statement.local, self._names)
                is_opaque = statement.local.is_opaque and statement.local.annotation == ir.VARIANT
                return f"for {name}{': Variant' if is_opaque else _declared(statement.declares)} in {items}:"
            case ir.While():
                return f"while {self.text(statement.test)}:"
            case ir.Break():
                return "break"
            case ir.Continue():
                return "continue"
        raise TypeError(f"no pass removed {type(statement).__name__}")

    def _assignment(self, statement: ir.Assign) -> str:
        target, value = self.text(statement.target), statement.value
        # Left to inference, a variable that is given a class is taken for it, whatever it holds later.
        is_opaque = value.ty.kind == "class" or (statement.local and statement.local.is_opaque)
        if statement.declares == ir.VARIANT and is_opaque:
            return f"var {target}: Variant = {self.text(value)}"
        if statement.declares:
            return f"var {target}{_declared(statement.declares)} = {self.text(value)}"
        if statement.augmented and isinstance(value, ir.Binary):
            return f"{target} {value.operator}= {self.text(value.right, Prec(BINARY[value.operator] + 1))}"
        return f"{target} = {self.text(value)}"

    def parameters(self, parameters: list[ir.Param]) -> str:
        names = ["..." * each.is_rest + self._namer.introduce(each.local, self._names) for each in parameters]
        defaults = [f" = {self.text(each.default)}" if each.default else "" for each in parameters]
        types = [type_text(parameter.local.annotation) for parameter in parameters]
        return ", ".join(map("{}: {}{}".format, names, types, defaults))

    def text(self, node: ir.Expr, loosest: Prec = Prec.LAMBDA) -> str:
        """In brackets if it binds more loosely than `loosest`."""
        text, prec = self._operation(node)
        return text if prec >= loosest else f"({text})"

    def listed(self, nodes: Iterable[ir.Expr]) -> str:
        return ", ".join(map(self.text, nodes))

    def _operation(self, node: ir.Expr) -> tuple[str, Prec]:
        match node:
            case ir.Const():
                text = literal_text(node.value)
                return text, Prec.UNARY if text[0] == "-" else Prec.ATOM
            case ir.Binary():
                prec = BINARY[node.operator]
                is_test = prec in (Prec.COMPARE, Prec.IN)
                first, second = (Prec.BIT_OR, Prec.BIT_OR) if is_test else (prec, Prec(prec + 1))
                first = Prec.ATOM if node.operator == "is" else first  # It binds tighter than arithmetic.
                return f"{self.text(node.left, first)} {node.operator} {self.text(node.right, second)}", prec
            case ir.Call(
                ir.Global("pow", None),
                [ir.LocalRef() | ir.Field() as base, ir.Const(value=float(power)) as exponent],
            ):
                if (
                    base.ty.kind == "float" and not base.ty.maybe_bool and power > 0
                ):  # The operator is quicker.
                    return f"{self.text(base)} ** {self.text(exponent, Prec.ATOM)}", Prec.UNARY
            case ir.Logical():
                prec = BINARY[node.operator]
                return f" {node.operator} ".join(self.text(test, prec) for test in node.tests), prec
            case ir.Unary(operator="not"):
                return f"not {self.text(node.operand, Prec.UNARY)}", Prec.NOT
            case ir.Unary():
                return f"{node.operator}{self.text(node.operand, Prec.ATOM)}", Prec.UNARY
            case ir.Truth():
                return f"not not {self.text(node.operand, Prec.ATOM)}", Prec.NOT
            case ir.Await():
                return f"await {self.text(node.operand, Prec.ATOM)}", Prec.UNARY
            case ir.Choice():
                then, test = self.text(node.then, Prec.OR), self.text(node.test, Prec.OR)
                return f"{then} if {test} else {self.text(node.otherwise, Prec.TERNARY)}", Prec.TERNARY
            case ir.Lambda():
                return self._lambda(node), Prec.LAMBDA
        return self._atom(node), Prec.ATOM

    def _lambda(self, node: ir.Lambda) -> str:
        result = f" -> {type_text(node.result)}" if node.result else ""
        header = f"func({self.parameters(node.parameters)}){result}:"
        if not node.inline:
            return header
        return f"{header} {'; '.join(map(self._header, node.body)) or 'pass'}"

    def _member(self, owner: ir.Expr | None, name: str) -> str:
        return f"{self.text(owner, Prec.ATOM)}.{name}" if owner else name

    def _atom(self, node: ir.Expr) -> str:
        match node:
            case ir.LocalRef():
                return self._names[node.local]
            case ir.Field():
                return self._member(None if node.implicit else node.owner, node.name)
            case ir.Global():
                return self._member(node.namespace, node.name)
            case ir.MethodCall():
                method = self._member(None if node.implicit else node.receiver, node.name)
                return f"{method}({self.listed(node.arguments)})"
            case ir.Primitive():
                return f"{_primitive_text(node.name)}({self.listed(node.arguments)})"
            case ir.Call():
                return f"{self.text(node.callee)}({self.listed(node.arguments)})"
            case ir.Index():
                return f"{self.text(node.base, Prec.ATOM)}[{self.text(node.index)}]"
            case ir.ScriptRef(script=script):
                return _on_first_use(script.path, self._renamed) if script.is_deferred else script.alias
            case ir.SelfRef():
                return "super" if node.is_super else "self"
            case ir.ListLiteral():
                return f"[{self.listed(node.items)}]"
            case ir.TupleLiteral():
                return f"Py.tuple([{self.listed(node.items)}])"
            case ir.DictLiteral():
                pairs = zip(node.items[::2], node.items[1::2], strict=True)
                return "{" + ", ".join(f"{self.text(k, Prec.OR)}: {self.text(v)}" for k, v in pairs) + "}"
            case ir.New():
                return f"{self._member(node.cls, 'new')}({self.listed(node.arguments)})"
            case ir.CallValue():
                return f"{self._member(node.function, 'call')}({self.listed(node.arguments)})"
            case ir.PrimitiveRef():
                return _primitive_text(node.name)
            case ir.StringName():
                return f"&{quoted(node.name)}"
            case ir.ScriptPath():
                return path_text(node.path, self._renamed)
        raise TypeError(f"{type(node).__name__} has no spelling")


def _declared(annotation: ir.NativeType | None) -> str:
    return f": {type_text(annotation)}" if annotation and annotation != ir.VARIANT else ""
