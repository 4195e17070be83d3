"""Compiles many independent programs at once, and runs those that are not refused."""

import re
from collections import defaultdict
from dataclasses import dataclass
from itertools import groupby

from compiler.running import BUILDS, Batch, Outcome, write_project
from differential.grammars.statements import PRELUDE
from pythonscript.compiler import translate
from pythonscript.compiler.refusals import BUG

GROUP_SIZES = (10, 1)


class PartialBatch(Batch):
    """`needs` gives, for each module that is to run, all the files that it is made of."""

    def __init__(self, folder, files, needs, build):
        self.binary, options = BUILDS[build]
        self.refusals = defaultdict(list)
        """By module."""
        self.compiled = folder / "compiled"
        files, scripts = dict(files), {}
        for attempt in range(len(files)):
            self.source = write_project(folder / f"source_{attempt}", files)
            translation = translate(self.source, options)
            refused = {refusal.path for refusal in translation.refusals}
            for module, paths in needs.items():
                self.refusals[module] += [each for each in translation.refusals if each.path in paths]
            self.modules = [module for module in needs if not self.refusals[module]]
            if (scripts := translation.scripts) or not self.modules:
                break
            # A crash ended the compilation. Try again without what caused it.
            assert refused <= files.keys(), translation.refusals
            files = {path: files[path] for module in self.modules for path in needs[module]}
        write_project(self.compiled, scripts)

    def outcomes(self):
        """Starts the engine again after a module that kills it."""
        found, pending = {}, self.modules
        while pending:
            outcomes = self.in_engine(pending, self.binary, timeout=3600)
            fatal = next(
                (at for at, module in enumerate(pending) if not outcomes[module].finished), len(pending)
            )
            found |= {module: outcomes[module] for module in ["", *pending[: fatal + 1]]}
            pending = pending[fatal + 1 :]
        return found


@dataclass
class Verdict:
    kind: str
    """One of: same, ill-typed, refused, crashed, rejected (by Godot), different."""
    detail: str = ""

    @property
    def is_fault(self):
        return self.kind in ("crashed", "rejected", "different")


def of_refusals(refusals):
    for refusal in refusals:
        if refusal.reason.startswith("type error"):
            return Verdict("ill-typed", str(refusal))
    for refusal in refusals:
        if refusal.reason.startswith(BUG):
            return Verdict("rejected" if "Godot rejects" in refusal.reason else "crashed", str(refusal))
    return Verdict("refused", str(refusals[0]))


def of_outcome(outcome, expected, build):
    if outcome == expected:
        return Verdict("same")
    log = "\n".join(outcome.log[:8])
    detail = f"{log}\nCPython: {expected.result or expected.log}\n{build}: {outcome.result}".strip()
    return Verdict("rejected" if "Parse Error" in log or "Compile Error" in log else "different", detail)


def judge(folder, files, needs, expected, builds=BUILDS):
    """A verdict for each module in `needs`, from the first build in which it is not as `expected`."""
    verdicts = {module: Verdict("same") for module in needs}
    for build in builds:
        if left := {module: needs[module] for module in needs if verdicts[module].kind == "same"}:
            used = {path: files[path] for paths in left.values() for path in sorted(paths)}
            batch = PartialBatch(folder / build, used, left, build)
            outcomes = batch.outcomes()
            for module in left:
                if refusals := batch.refusals[module]:
                    verdicts[module] = of_refusals(refusals)
                else:
                    verdicts[module] = of_outcome(outcomes[module], expected[module], build)
    return verdicts


def module_of(group, home):
    """The cases as one module, whose `main()` gives all their results."""
    parts = [
        re.sub(r"\brun\(", f"run_{at}(", case.functions).partition("def main")
        for at, case in enumerate(group)
    ]
    calls = "".join(call for *_, main in parts for call in re.findall(r"    run_.*\n", main))
    # With the calls first, the compiler knows what reaches each function, and seldom builds one twice.
    main = f"def main() -> list[str]:\n    NOTES.clear()\n{calls}    return NOTES.copy()\n"
    return "\n\n".join([f"from {home} import *\n", main, *(function for function, *_ in parts)])


def compare_groups(groups, folder, builds):
    """A verdict for each group of cases that share their definitions."""
    files, needs, shared = {"prelude.py": PRELUDE}, {}, {"": "prelude"}
    for at, group in enumerate(groups):
        definitions = group[0].definitions
        if definitions not in shared:
            shared[definitions] = f"classes_{at}"
            files[f"classes_{at}.py"] = f"from prelude import *\n{definitions}"
        files[f"cases_{at}.py"] = module_of(group, shared[definitions])
        needs[f"cases_{at}"] = {"prelude.py", f"{shared[definitions]}.py", f"cases_{at}.py"}
    expected = {
        module: Outcome([line for case in group for line in case.expected], True)
        for module, group in zip(needs, groups, strict=True)
    }
    return list(judge(folder, files, needs, expected, builds).values())


def compare(cases, folder, builds=BUILDS):
    """A verdict for each of the generator's cases.

    Most of a small script's cost is in loading it, so cases go in groups. A group that fails is split.
    """
    verdicts, pending = {}, [list(group) for _, group in groupby(cases, lambda case: case.definitions)]
    for size in GROUP_SIZES:
        groups = [group[at : at + size] for group in pending for at in range(0, len(group), size)]
        found = compare_groups(groups, folder / f"by_{size}", builds) if groups else []
        pending = [group for group, verdict in zip(groups, found, strict=True) if verdict.kind != "same"]
        verdicts |= {
            id(case): verdict for group, verdict in zip(groups, found, strict=True) for case in group
        }
    return [verdicts[id(case)] for case in cases]
