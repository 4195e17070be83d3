"""Classes and whole scripts."""

from collections.abc import Container, Iterable, Mapping

from pythonscript import inspector
from pythonscript.compiler import ir
from pythonscript.compiler.emit.code import CodeWriter, Row, indented, path_text, type_text
from pythonscript.compiler.emit.literals import quoted

# support/logger.gd reads both of these, to report an error at its place in the Python file.
HEADER = "# Generated from {path}. Edit that file, not this one."
LINE_TABLE = "# Python lines:"
HAS_EFFECTS = "# Loading this script may change something outside it."


def script_text(
    script: ir.Script, preloads: Mapping[str, str], warnings: Iterable[str], renamed: Mapping[str, str]
) -> tuple[str, list[int]]:
    """The text, and the Python line of each of its lines.

    `preloads` gives a path for each constant, and `renamed` the other paths that some scripts go by.
    """
    body, layout = script.body, _Layout(script.body.reserved, renamed)
    header = [Row("@tool")] if script.is_tool else []
    header += [Row(f"@icon({quoted(script.icon)})")] if script.icon else []
    header += [Row(f"class_name {script.class_name}")] if script.class_name else []
    header += [Row(f"extends {layout.base(body.base)}")] if body.base else []
    header += [*_comment(body.docstring), *([Row(HAS_EFFECTS)] if script.has_effects else [])]
    ignored = ", ".join(map(quoted, sorted(warnings)))
    ignores = [Row(f"@warning_ignore_start({ignored})")] if ignored else []
    constants = [
        Row(f"const {name} = preload({path_text(path, renamed)})") for name, path in preloads.items()
    ]
    rows = [Row(HEADER.format(path=_printable(script.source)))]
    rows += _spaced([_spaced([header, ignores, constants], 1), layout.members(body, 2)], 2)
    lines = [max(row.line, 0) for row in rows]
    return "\n".join(row.text for row in rows) + f"\n\n{LINE_TABLE} {' '.join(map(str, lines))}\n", lines


def subclass_text(path: str, *, loaded_first: bool = False) -> str:
    """A script that is only another name for the one at `path`."""
    spelled = path_text(path, {})
    return f"extends {spelled}\n" + (f"const _LOADED_FIRST = preload({spelled})\n" if loaded_first else "")


def remap_text(path: str) -> str:
    return f"[remap]\npath={path_text(path, {})}\n"


def _comment(docstring: str) -> list[Row]:
    return [Row(f"## {_printable(line.strip())}".rstrip()) for line in docstring.strip().splitlines()]


def _printable(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)


def _spaced(groups: Iterable[list[Row]], gap: int) -> list[Row]:
    rows: list[Row] = []
    for group in filter(None, groups):
        rows += [Row("")] * (gap if rows else 0) + group
    return rows


class _Layout:
    def __init__(self, reserved: tuple[Container[str], ...], renamed: Mapping[str, str]) -> None:
        self._reserved = reserved
        self._renamed = renamed

    def base(self, base: ir.NativeType | ir.ScriptPath) -> str:
        return type_text(base) if isinstance(base, ir.NativeType) else path_text(base.path, self._renamed)

    def members(self, cls: ir.Class, gap: int) -> list[Row]:
        groups = [
            [row for each in group for row in self._member(each)] for group in (cls.signals, cls.constants)
        ]
        declarations = _spaced([*groups, self._variables(cls.variables)], 1)
        return _spaced([declarations, *map(self._member, cls.definitions)], gap)

    def _variables(self, variables: list[ir.VarDef]) -> list[Row]:
        rows: list[Row] = []
        group = ""
        for variable in variables:
            if variable.group is not None:
                opened, group = inspector.headings(group, variable.group), variable.group
                rows += [Row(f"@export_{level}({quoted(title)})", variable.line) for level, title in opened]
            rows += self._member(variable)
        return rows

    def _member(self, member: ir.Stmt) -> list[Row]:
        if isinstance(member, ir.Class):
            header = f"class {member.name}{f' extends {self.base(member.base)}' if member.base else ''}:"
            body = _Layout((*self._reserved, *member.reserved), self._renamed).members(member, 1)
            return [*_comment(member.docstring), Row(header, member.line), *indented(body)]
        code = CodeWriter(member, self._reserved, self._renamed)
        match member:
            case ir.Function():
                header = (
                    f"func {member.name}({code.parameters(member.parameters)}) -> {type_text(member.result)}:"
                )
                first = Row(f"static {header}" if member.is_static else header, member.line)
                marks = [Row(_annotation(member.marked, code), member.line)] if member.marked else []
                return [*_comment(member.docstring), *marks, first, *code.block(member.body)]
            case ir.VarDef():
                return _variable(member, code)
            case ir.ConstDef():
                return [
                    Row(
                        f"const {_typed(member.name, member.annotation)} = {code.text(member.value)}",
                        member.line,
                    )
                ]
            case ir.SignalDef():
                listed = ", ".join(
                    _typed(each.local.name, each.local.annotation) for each in member.parameters
                )
                return [
                    Row(f"signal {member.name}({listed})" if listed else f"signal {member.name}", member.line)
                ]
        raise TypeError(f"a class cannot hold {type(member).__name__}")


def _typed(name: str, annotation: ir.NativeType | None) -> str:
    return f"{name}: {type_text(annotation)}" if annotation else name


def _annotation(annotation: ir.Annotation, code: CodeWriter) -> str:
    return f"@{annotation.name}{f'({code.listed(annotation.arguments)})' if annotation.arguments else ''}"


def _variable(variable: ir.VarDef, code: CodeWriter) -> list[Row]:
    text = f"{'static ' if variable.is_static else ''}var {_typed(variable.name, variable.annotation)}"
    if variable.marked:
        text = f"{_annotation(variable.marked, code)} {text}"
    if variable.getter is None:
        text += f" = {code.text(variable.value)}" if variable.value else ""
        if variable.guard:
            store = [Row(f"if {code.text(variable.guard)}:"), Row(f"\t{variable.name} = _new")]
            return [Row(f"{text}:", variable.line), *indented([Row("set(_new):"), *indented(store)])]
        if variable.setter is None:
            return [Row(text, variable.line)]
        converted = Row(f"set(_new): {variable.name} = {code.text(variable.setter)}(_new)", variable.line)
        return [Row(f"{text}:", variable.line), *indented([converted])]
    accessors = [Row("get:"), Row(f"\treturn {code.text(variable.getter)}()")]
    if variable.setter:
        accessors += [Row("set(_new):"), Row(f"\t{code.text(variable.setter)}(_new)")]
    return [Row(f"{text}:", variable.line), *indented(accessors)]
