"""Declares each local in the narrowest block that keeps Python's meaning, then names it."""

from collections.abc import Container, Iterator
from itertools import count

from pythonscript.compiler.emit.certainty import is_certain, is_fragile
from pythonscript.compiler.emit.lines import BINDER, MARK, Line, Local, walk, zero_of


def declare(body: list[Line], variables: list[Local]) -> None:
    """Declare the locals of one function or lambda, other than its parameters."""
    _note_mentions(body)
    if _merge_copies(body, {local.mark: local for local in variables if local.is_temporary}):
        _note_mentions(body)
    for local in variables:
        places = _self_contained(body, local)
        if places is None:
            _hoist(body, local)
        for line in places or []:
            line.declares = True


def _note_mentions(lines: list[Line]) -> set[int]:
    everything: set[int] = set()
    for line in lines:
        line.mentions = {int(number) for number, _ in MARK.findall(line.text)}
        line.mentions.update(local.number for local in (line.assigns, line.iterates) if local)
        line.mentions |= _note_mentions(line.body or [])
        everything |= line.mentions
    return everything


def _merge_copies(block: list[Line], temporaries: dict[str, Local]) -> bool:
    """Where a temporary is built up only to be copied to a variable, build the variable itself."""
    merged = False
    for end, copy in reversed(list(enumerate(block))):
        merged |= _merge_copies(copy.body or [], temporaries)
        local, temporary = copy.assigns, temporaries.get(copy.text)
        if not local or not temporary or local.annotation != temporary.annotation:
            continue
        users = [at for at, line in enumerate(block) if temporary.number in line.mentions]
        span = block[users[0] : end]
        is_whole_life = users[-1] == end and span and span[0].assigns is temporary
        if not is_whole_life or any(local.number in line.mentions for line in span):
            continue
        if sum(line.assigns is temporary for line in walk(span)) > 1:
            continue
        for line in walk(span):
            line.text = line.text.replace(temporary.mark, local.mark)
            line.assigns = local if line.assigns is temporary else line.assigns
        del block[end]
        _note_mentions(span)
        merged = True
    return merged


def _self_contained(block: list[Line], local: Local) -> list[Line] | None:
    """The lines that can declare the local, if no value of it passes from one block to another."""
    users = [line for line in block if local.number in line.mentions]
    if users and users[0].assigns is local and local.mark not in users[0].text:
        return users[:1]
    places = []
    for line in users:
        if local.mark in line.text or line.assigns is local:
            return None
        inner = [line] if line.iterates is local else _self_contained(line.body or [], local)
        if inner is None:
            return None
        places += inner
    return places


def _hoist(block: list[Line], local: Local) -> None:
    users = [line for line in block if local.number in line.mentions]
    first = users[0]
    if len(users) == 1 and first.keyword in ("if", "elif", "else") and local.mark not in first.text:
        return _hoist(first.body or [], local)
    position = block.index(first)
    while block[position].keyword in ("elif", "else"):
        position -= 1
    zero = zero_of(local.annotation)
    block.insert(position, Line(zero, first.source_line, assigns=local, declares=True))


class Namer:
    """Turns the lines of one function into text."""

    def __init__(self, lines: list[Line], variables: list[Local], *taken: Container[str]) -> None:
        self._variables = variables
        self._taken = taken
        self._untyped: set[int] = set()
        self._python_names = {local.name for local in variables if not local.is_temporary}
        marks = (found for line in walk(lines) for found in MARK.findall(line.text))
        self._read = {int(number) for number, end in marks if end != BINDER}

    def render(self, block: list[Line], outer: dict[int, str]) -> list[Line]:
        names = dict(outer)
        for line in block:
            if line.assigns and line.declares:
                self._name(line.assigns, names)
        return [self._render_line(line, names) for line in block]

    def _render_line(self, line: Line, outer: dict[int, str]) -> Line:
        names = dict(outer)
        for number, end in MARK.findall(line.text):
            if end == BINDER:
                self._name(self._variables[int(number)], names)
        text = MARK.sub(lambda found: names[int(found[1])], line.text)
        body = line.body
        if local := line.assigns:
            name = names[local.number]
            text = (
                f"var {name}{self._annotation(local, line)} = {text}" if line.declares else f"{name} = {text}"
            )
        elif local := line.iterates:
            if not line.declares:  # A GDScript loop variable is always new, and ends with its loop.
                outliving, local = local, Local(len(self._variables), f"each_{local.name}", local.annotation)
                self._variables.append(local)
                self._read.add(local.number)
                body = [Line(local.mark, line.source_line, assigns=outliving), *(body or [])]
            self._name(local, names)
            text = f"for {names[local.number]}{self._annotation(local, line)} in {text}:"
        return Line(text, line.source_line, None if body is None else self.render(body, names))

    def _annotation(self, local: Local, declaration: Line) -> str:
        def is_typed(number: int) -> bool:
            return number not in self._untyped and self._variables[number].annotation != "Variant"

        if is_fragile(local.annotation) and (
            declaration.iterates or not is_certain(declaration.text, is_typed)
        ):
            self._untyped.add(local.number)
        return f": {local.annotation}" if is_typed(local.number) else ""

    def _name(self, local: Local, names: dict[int, str]) -> None:
        taken = [*self._taken, set(names.values()), self._python_names if local.is_temporary else ()]
        names[local.number] = next(
            name for name in self._spellings(local) if not any(name in group for group in taken)
        )

    def _spellings(self, local: Local) -> Iterator[str]:
        name = "_unused" if local.name == "_" else local.name
        if local.number not in self._read and not name.startswith("_"):
            name = f"_{name}"
        yield name
        if not local.is_temporary:
            yield f"{name}_"
        yield from (f"{name}_{number}" for number in count(2))
