"""The final name of each local: its Python name, unless that would hide another or draw a warning."""

from collections import Counter
from collections.abc import Container, Iterator
from itertools import count

from pythonscript.compiler import ir

Names = dict[ir.Local, str]
"""The locals that are in scope."""


class LocalNamer:
    """For one function, and the lambdas in it."""

    def __init__(self, root: ir.Node, reserved: tuple[Container[str], ...]) -> None:
        nodes = ir.by_class(ir.walk(root))
        mentions = Counter([node.local for node in nodes[ir.LocalRef]])
        writes = Counter([node.local for node in nodes[ir.Assign]])
        # `n += 1` mentions `n` twice, and the engine takes neither for a use.
        writes.update(2 * [ir.local_of(node.target) for node in nodes[ir.Assign] if node.augmented])
        self._reserved = reserved
        self._read = {local for local, times in mentions.items() if times > writes[local]}
        self._python_names = {local.name for local in nodes[ir.Local] if not local.is_temporary}

    def introduce(self, local: ir.Local, names: Names) -> str:
        taken = [*self._reserved, names.values(), self._python_names if local.is_temporary else ()]
        names[local] = next(
            name for name in self._spellings(local) if not any(name in group for group in taken)
        )
        return names[local]

    def _spellings(self, local: ir.Local) -> Iterator[str]:
        name = "_unused" if local.name == "_" else local.name
        if local not in self._read and not name.startswith("_"):
            name = f"_{name}"
        yield name
        if not local.is_temporary:
            yield f"{name}_"
        yield from (f"{name}_{number}" for number in count(2))
