"""Which functions are unannotated, and which names they use. It is read before mypy runs."""

import ast
from collections import Counter, defaultdict
from collections.abc import Iterator

from pythonscript.compiler.check.main_blocks import bound_names
from pythonscript.compiler.check.sources import Source
from pythonscript.compiler.check.unannotated.misjudged import Key
from pythonscript.compiler.graphs import reached

Function = ast.FunctionDef | ast.AsyncFunctionDef


def _functions(node: ast.AST, *, in_class: bool = False) -> Iterator[tuple[Function, bool]]:
    """Each with whether it is fully annotated."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, Function):
            yield child, _is_annotated(child, is_method=in_class)
            yield from _functions(child)
        elif not isinstance(child, ast.expr):
            yield from _functions(child, in_class=in_class or isinstance(child, ast.ClassDef))


def _is_annotated(function: Function, *, is_method: bool) -> bool:
    given = function.args
    parameters = [
        *given.posonlyargs,
        *given.args,
        *given.kwonlyargs,
        *filter(None, [given.vararg, given.kwarg]),
    ]
    if is_method and "staticmethod" not in map(ast.unparse, function.decorator_list):
        parameters = parameters[1:]
    has_result = function.returns or (function.name == "__init__" and parameters)
    return bool(has_result) and all(parameter.annotation for parameter in parameters)


def _identifiers(root: ast.AST) -> Iterator[str]:
    for node in ast.walk(root):
        if isinstance(node, ast.Name | ast.Attribute):
            yield node.id if isinstance(node, ast.Name) else node.attr


def _attribute_stores(root: ast.AST) -> Iterator[ast.Attribute]:
    return (
        node for node in ast.walk(root) if isinstance(node, ast.Attribute) and type(node.ctx) is ast.Store
    )


def _is_on_self(store: ast.Attribute) -> bool:
    return isinstance(store.value, ast.Name) and store.value.id == "self"


class Usage:
    def __init__(self, sources: list[Source], misjudged: set[Key]) -> None:
        self.misjudged = misjudged
        self.regions: dict[str, list[range]] = {}
        """By module, the lines of unannotated code. A file with no annotated function is so throughout."""
        self.mentioned: defaultdict[str, set[str]] = defaultdict(set)
        """By module, the names in its own unannotated code and in that of the modules that import it."""
        self.assigned: set[str] = set()
        """The attributes that unannotated code assigns on another object, which could be of any class."""
        self.late_globals: dict[str, set[str]] = {}
        """By module, the variables that only its unannotated functions assign."""
        self.with_hasattr = {source.module for source in sources if "hasattr" in source.text}
        self.assigned_outside: Counter[str] = Counter()
        self._assigned_inside: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._subclasses: defaultdict[str, list[str]] = defaultdict(list)
        for source in sources:
            self._find_unannotated(source)
        self.is_needed = bool(self.regions or misjudged)
        for source in sources if self.is_needed else []:
            self._count_assignments(source)

    def covers(self, module: str, line: int) -> bool:
        return any(line in region for region in self.regions.get(module, ()))

    def assignments(self, module: str, cls: str, attribute: str) -> int:
        """How many statements could assign the attribute of an object of this class."""
        family = reached([f"{module}.{cls}"], lambda name: self._subclasses[name.rpartition(".")[2]])
        return self.assigned_outside[attribute] + sum(
            self._assigned_inside[name][attribute] for name in family
        )

    def _find_unannotated(self, source: Source) -> None:
        functions = dict(_functions(source.tree))
        found = [function for function, is_annotated in functions.items() if not is_annotated]
        if not found:
            return
        declarations = (node for each in found for node in ast.walk(each) if isinstance(node, ast.Global))
        if shared := {name for declaration in declarations for name in declaration.names}:
            self.late_globals[source.module] = shared - bound_names(source.tree.body)
        roots: list[ast.AST] = [*found]
        self.regions[source.module] = [range(each.lineno, (each.end_lineno or 0) + 1) for each in found]
        if len(found) == len(functions):
            roots, self.regions[source.module] = [source.tree], [range(source.text.count("\n") + 2)]
        names = {name for root in roots for name in _identifiers(root)}
        for module in (source.module, *source.imports):
            self.mentioned[module] |= names
        self.assigned.update(s.attr for root in roots for s in _attribute_stores(root) if not _is_on_self(s))

    def _count_assignments(self, source: Source) -> None:
        nodes = list(ast.walk(source.tree))
        renamed = {node.asname: node.name for node in nodes if isinstance(node, ast.alias)}
        self.assigned_outside.update(s.attr for s in _attribute_stores(source.tree) if not _is_on_self(s))
        for cls in (node for node in nodes if isinstance(node, ast.ClassDef)):
            name = f"{source.module}.{cls.name}"
            for base in (each for reference in cls.bases for each in _identifiers(reference)):
                self._subclasses[renamed.get(base, base)].append(name)
            targets = (target for each in cls.body if isinstance(each, ast.Assign) for target in each.targets)
            self._assigned_inside[name].update(each for target in targets for each in _identifiers(target))
            self._assigned_inside[name].update(s.attr for s in _attribute_stores(cls) if _is_on_self(s))
