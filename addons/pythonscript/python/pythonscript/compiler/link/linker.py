"""From every module's IR to the files that ship."""

from collections.abc import Container

from pythonscript.compiler import ir
from pythonscript.compiler.emit.script import script_text
from pythonscript.compiler.link import record_reprs, stdlib
from pythonscript.compiler.link.load_order import LoadOrder, holder
from pythonscript.compiler.link.references import ReferenceIndex
from pythonscript.compiler.link.support import support_files
from pythonscript.compiler.output import Options, Output
from pythonscript.compiler.primitives import library


def link(scripts: list[ir.Script], options: Options) -> dict[str, Output]:
    """By path within the project."""
    index = ReferenceIndex()
    scripts = stdlib.pruned(scripts, index)
    record_reprs.drop_if_unused(scripts, index)
    for script in scripts:
        script.body.variables += holder(script)
    references = {script.name: index.of_script(script) for script in scripts}
    order = LoadOrder(scripts)
    renamed = {
        script.name.path: script.source
        for script in scripts
        if options.may_rename and script.is_exposed and not script.class_name and order.is_independent(script)
    }

    def constants(name: ir.ScriptName, last: Container[str] = ()) -> dict[str, str]:
        parts = filter(library.is_preloaded, sorted(references[name].support))
        support = {alias: library.paths()[alias] for alias in parts}
        others = sorted(order.preloads[name], key=lambda other: other.path in last)
        return support | {other.alias: other.path for other in others}

    def written(script: ir.Script, paths: dict[str, str]) -> tuple[str, list[int]]:
        inherited = {alias for parent in script.parents for alias in constants(parent)}
        # The renamed scripts come last, when the engine already has the trees of what they share.
        preloads = {
            alias: path for alias, path in constants(script.name, paths).items() if alias not in inherited
        }
        return script_text(script, preloads, references[script.name].warnings, paths)

    files = {}
    for script in scripts:
        needs = references[script.name].loaded.union(other.path for other in order.preloads[script.name])
        text, lines = written(script, {})
        packed = written(script, renamed)[0] if renamed else ""
        source = "" if stdlib.is_library(script) else script.source
        files[script.name.path] = Output(
            text, source, lines, sorted(needs), script.name.path in renamed, packed
        )
    parts = {alias for found in references.values() for alias in found.support}
    attributes = {name for found in references.values() for name in found.attributes}
    return files | {path: Output(text) for path, text in support_files(parts, attributes).items()}
