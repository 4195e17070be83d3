"""Tries the compiler on a folder of other people's Python. From `tests/`:

    python -m differential.public_code FOLDER OUT [--examples] [--unannotated]

It takes the files that import only the standard library, and writes each one's verdict to OUT, as JSON.
`--examples` runs their doctests, so read the code first.
"""

import argparse
import ast
import contextlib
import doctest
import io
import json
import re
import signal
import subprocess
import sys
import tempfile
import textwrap
import types
import warnings
from collections import Counter
from itertools import zip_longest
from pathlib import Path

from compiler.running import Batch, write_project
from differential.comparing import Verdict, of_refusals
from pythonscript.compiler import translate
from pythonscript.compiler.engine_check import objections
from pythonscript.compiler.output import Options

GROUP = 80
"""Files to one run of mypy."""
SECONDS = 0.1
"""Examples that take CPython longer are not run compiled."""
_UNREPEATABLE = re.compile(r"\b(open|Path|time|perf_counter|input|logging)[(.]")
_PAST_A_LIMIT = re.compile("does not fit in 64 bits|Stack overflow|NUL")


def standard_files(folder):
    """By module name, the text of each file that needs nothing but the standard library."""
    files = {}
    for path in sorted(folder.rglob("*.py")):
        with contextlib.suppress(SyntaxError, UnicodeDecodeError):
            tree = ast.parse(text := path.read_text(encoding="utf-8"))
            if tree.body and set(_imported(tree)) <= sys.stdlib_module_names:
                files["m_" + re.sub(r"\W", "_", str(path.relative_to(folder).with_suffix("")))] = text
    return files


def _imported(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield "." if node.level else node.module.partition(".")[0]


class Unannotate(ast.NodeTransformer):
    """A class keeps the annotations of its fields, which a dataclass needs."""

    def visit_arg(self, node):
        return ast.arg(node.arg)

    def visit_FunctionDef(self, node):
        node.returns = None
        return self.generic_visit(node)

    def visit_ClassDef(self, node):
        node.body = [each if isinstance(each, ast.AnnAssign) else self.visit(each) for each in node.body]
        return node

    def visit_AnnAssign(self, node):
        return ast.Assign([node.target], node.value, lineno=node.lineno) if node.value else ast.Pass()


def examples_of(text):
    """For each docstring, its examples as statements that print what doctest would compare."""
    owners = (ast.Module, ast.ClassDef, ast.FunctionDef)
    docstrings = (ast.get_docstring(node) for node in ast.walk(ast.parse(text)) if isinstance(node, owners))
    groups = []
    for docstring in filter(None, docstrings):
        with contextlib.suppress(SyntaxError, ValueError):
            groups.append(list(map(_statement, doctest.DocTestParser().get_examples(docstring))))
    return [group for group in groups if group]


def _statement(example):
    tree = ast.parse(example.source)
    code = ast.unparse(tree)
    if example.want and len(tree.body) == 1 and isinstance(tree.body[0], ast.Expr):
        code = f"print(repr({code}))"
    if example.exc_msg:
        return f"try:\n{_indented(code)}\nexcept Exception as error_:\n    print(type(error_).__name__)"
    return code


def _indented(code):
    return textwrap.indent(code, "    ")


class Program:
    """A file, with its examples as functions at the end."""

    def __init__(self, text, groups, *, is_annotated):
        self.own, self.groups, self.result = text, groups, " -> None" * is_annotated

    def written(self):
        """Its text, and for each line of an example, its group and place."""
        lines, places = self.own.split("\n"), {}
        for number, group in enumerate(self.groups):
            lines += [f"def examples_{number}(){self.result}:", "    pass"]
            for at, statement in enumerate(group):
                for line in _indented(statement).split("\n"):
                    lines.append(line)
                    places[len(lines)] = number, at
        return "\n".join(lines) + "\n", places

    def drop(self, refusals):
        """Takes out the refused examples, and those that may need them. False if the rest is refused."""
        places = self.written()[1]
        if any(refusal.line not in places for refusal in refusals):
            return False
        for number, at in sorted({places[refusal.line] for refusal in refusals}, reverse=True):
            group = self.groups[number]
            del group[at : at + 1 if group[at].startswith(("print(", "try:")) else None]
        return True

    def caller(self, name):
        calls = "".join(f"    {name}.examples_{number}()\n" for number in range(len(self.groups)))
        if "random" in self.own:
            return f"import random\nimport {name}\ndef main() -> None:\n    random.seed(1)\n{calls}"
        return f"import {name}\ndef main() -> None:\n{calls}"

    def compiled_caller(self, name):
        """An error may be logged only at the end of the frame."""
        frame = "    await typing.cast(godot.SceneTree, godot.Engine.get_main_loop()).process_frame\n"
        return "import godot, typing\n" + self.caller(name).replace("def main", "async def main") + frame


class TooSlow(BaseException):
    pass


def _too_slow(*_):
    raise TooSlow


def in_python(name, program):
    """What the examples print. None if they raise, or are slow."""
    module = sys.modules[name] = types.ModuleType(name)
    signal.signal(signal.SIGVTALRM, _too_slow)
    with (
        contextlib.suppress(Exception, SystemExit, TooSlow),
        contextlib.redirect_stdout(io.StringIO()) as out,
    ):
        code = compile(program.written()[0], name, "exec", dont_inherit=True)
        signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS)
        try:
            exec(code, vars(module))
            exec(program.caller(name) + "main()", {})
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        return _lines(out.getvalue().split("\n"))
    return None


def _lines(lines):
    return [line for line in lines if line.strip()]


class Compiled(Batch):
    def __init__(self, folder, scripts):
        self.compiled = write_project(folder / "compiled", scripts)

    def logs(self, modules, binary):
        """Starts the engine again after a module that kills it, or never ends."""
        found = {}
        while pending := [module for module in modules if module not in found]:
            try:
                outcomes = self.in_engine(pending, binary, timeout=60)
            except subprocess.TimeoutExpired as error:
                *_, module = re.findall(r"@@begin (\w+)", output := str(error.stdout))
                found[module] = _PAST_A_LIMIT.findall(output.rpartition("@@begin")[2])[:1] or ["It hangs."]
                continue
            for module in pending:
                found[module] = _lines(outcomes[module].log)
                if not outcomes[module].finished:
                    break
        return found


def _compared(log, expected):
    if log == expected:
        return Verdict("same", f"{len(log)} lines")
    at = next(at for at, pair in enumerate(zip_longest(log, expected)) if pair[0] != pair[1])
    kind = "past a limit" if _PAST_A_LIMIT.search("\n".join(log)) else "different"
    return Verdict(kind, "\n".join([f"CPython: {expected[at : at + 1]}", *log[at : at + 6]]))


def run_examples(folder, programs, scripts):
    """The editor binary goes first, since only it reports an int or a recursion that passes the limit."""
    printed = {name: in_python(name, program) for name, program in programs.items()}
    verdicts = {name: Verdict("not run") for name in programs}
    pending, compiled = [name for name in programs if printed[name]], Compiled(folder, scripts)
    for binary in ("editor", "release"):
        logs = compiled.logs([f"{name}_run" for name in pending], binary)
        verdicts |= {name: _compared(logs[f"{name}_run"], printed[name]) for name in pending}
        pending = [name for name in pending if verdicts[name].kind == "same"]
    return verdicts


def try_group(folder, programs):
    """A verdict for each program, but those that lose an example and must be tried again."""
    files = {f"{name}.py": program.written()[0] for name, program in programs.items()}
    files |= {f"{name}_run.py": each.compiled_caller(name) for name, each in programs.items() if each.groups}
    translation = translate(write_project(folder / "source", files), Options(verify=False, debug=True))
    assert translation.scripts, translation.refusals
    verdicts, runnable = {}, {}
    for name, program in programs.items():
        refusals = [each for each in translation.refusals if each.path == f"{name}.py"]
        if not refusals and any(program.groups):
            runnable[name] = program
        elif not refusals:
            verdicts[name] = Verdict("not run")
        elif of_refusals(refusals).is_fault or not program.drop(refusals):
            verdicts[name] = Verdict(of_refusals(refusals).kind, "\n".join(map(str, refusals)))
    accepted = [*runnable, *(name for name in verdicts if verdicts[name].kind == "not run")]
    for refusal in objections(translation.files, [f"{name}.gd" for name in accepted]):
        name = refusal.path.removesuffix(".py")
        verdicts[name] = Verdict("rejected", str(refusal))
        runnable.pop(name, None)
    return verdicts | run_examples(folder, runnable, translation.scripts)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--examples", action="store_true", help="run the doctests on both runtimes")
    parser.add_argument("--unannotated", action="store_true", help="first remove the annotations")
    parser.add_argument("--match", default="", help="a regular expression for the modules' names")
    args = parser.parse_args()
    warnings.simplefilter("ignore")
    programs = {}
    for name, text in standard_files(args.folder).items():
        if re.search(args.match, name):
            groups = examples_of(text) if args.examples and not _UNREPEATABLE.search(text) else []
            own = ast.unparse(Unannotate().visit(ast.parse(text))) if args.unannotated else text
            programs[name] = Program(own, groups, is_annotated=not args.unannotated and ") ->" in text)
    verdicts = {}
    while pending := [name for name in programs if name not in verdicts]:
        with tempfile.TemporaryDirectory() as folder:
            verdicts |= try_group(Path(folder), {name: programs[name] for name in pending[:GROUP]})
        args.out.write_text(json.dumps({name: vars(each) for name, each in verdicts.items()}, indent=1))
    tally = Counter(verdict.kind for verdict in verdicts.values())
    print(f"Of {len(verdicts)} files:", ", ".join(f"{count} {kind}" for kind, count in tally.most_common()))
    return any(verdict.is_fault for verdict in verdicts.values())


if __name__ == "__main__":
    sys.exit(main())
