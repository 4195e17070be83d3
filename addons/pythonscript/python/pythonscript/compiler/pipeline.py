"""Runs the stages in order."""

import atexit
import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from pythonscript.compiler import crashes, engine_check, reuse
from pythonscript.compiler.check.dispensable import left_out
from pythonscript.compiler.check.silenced import blamed_on_comments
from pythonscript.compiler.check.sources import Source, gdscript_words, global_names, read_sources
from pythonscript.compiler.output import DEFAULT, FOLDER, Options, Output
from pythonscript.compiler.refusals import Refusal, Refused, Trap
from pythonscript.toolchain import SetupError, api_dir
from pythonscript.toolchain.project_file import open_project


@dataclass
class Translation:
    files: dict[str, Output] = field(default_factory=dict)
    """GDScript for every Python file and the support files it uses, by path within the project.

    A script is of no use if its file, or one that it imports, has a refusal.
    """
    refusals: list[Refusal] = field(default_factory=list)
    warnings: list[Trap] = field(default_factory=list)

    @property
    def scripts(self) -> dict[str, str]:
        return {path: output.text for path, output in self.files.items()}


Filter = Callable[[str], bool]


def _nothing(path: str) -> bool:
    return False


def check_project(project: Path) -> list[Refusal]:
    """Everything that compiling would refuse."""
    return translate(project).refusals


def compile_files(
    project: Path, options: Options = DEFAULT, is_excluded: Filter = _nothing
) -> dict[str, Output]:
    """The project's `Translation.files`. Raises `Refused`."""
    translation = translate(project, options._replace(warn=False), is_excluded)
    if translation.refusals:
        raise Refused(translation.refusals)
    return translation.files


def compile_scripts(project: Path, options: Options = DEFAULT) -> dict[str, str]:
    """As `compile_files`, but only the text of each."""
    return Translation(compile_files(project, options)).scripts


def translate(project: Path, options: Options = DEFAULT, is_excluded: Filter = _nothing) -> Translation:
    """A file that `is_excluded`, or that only the editor runs, is left out if it does not compile."""
    project = open_project(project).path.parent.resolve()
    with room_for_trees():
        sources, refusals = read_sources(project)
    result = _translate(project, sources, refusals, options)
    while result.refusals:
        paths = left_out(
            sources, {refusal.path for refusal in result.refusals}, is_excluded, _is_editor_class
        )
        if not paths:
            break
        sources = [source for source in sources if source.path not in paths]
        refusals = [refusal for refusal in refusals if refusal.path not in paths]
        result = _translate(project, sources, refusals, options)
    return result


def _is_editor_class(name: str) -> bool:
    from pythonscript.compiler.model.engine import load_engine

    engine = load_engine(api_dir() / "extension_api.json")
    return name in engine and engine[name].is_of_editor


def _translate(project: Path, sources: list[Source], unread: list[Refusal], options: Options) -> Translation:
    with room_for_trees(), engine_check.Parser() as parser:
        broken = {refusal.path for refusal in unread} - {source.path for source in sources}
        refusals = [*unread, *_collisions(project, sources)]
        names = global_names(project)
        outside = gdscript_words(project) if options.is_whole else None
        entry = reuse.entry_for(project, sources, names, outside or (), options)
        if kept := None if refusals else reuse.recall(entry, with_warnings=options.warn):
            return Translation(kept[0], [], kept[1])
        result = Translation(refusals=refusals)
        try:
            if sources:
                _compile(project, sources, names, outside, broken, options, result, parser)
        except (SetupError, OSError):
            raise
        except Exception as error:
            refusals.append(crashes.located(error, sources))
        if not refusals and options.verify:
            refusals += engine_check.new_objections(project, result.files, parser)
    if not refusals:
        reuse.keep(entry, result.files, result.warnings if options.warn else None)
    result.refusals = sorted(set(blamed_on_comments(refusals, sources)))
    return result


def _compile(
    project: Path,
    sources: list[Source],
    names: frozenset[str],
    outside: frozenset[str] | None,
    broken: set[str],
    options: Options,
    result: Translation,
    parser: engine_check.Parser,
) -> None:
    # Importing mypy takes a while, and callers that only want `Refused` should not wait for it.
    from pythonscript.compiler.build.program import build_program
    from pythonscript.compiler.check.consequences import independent
    from pythonscript.compiler.check.reexports import with_reexports
    from pythonscript.compiler.check.stdlib_sources import library_sources
    from pythonscript.compiler.check.traps import traps
    from pythonscript.compiler.check.typed_trees import type_sources
    from pythonscript.compiler.link.linker import link
    from pythonscript.compiler.model.engine import load_engine
    from pythonscript.compiler.model.program import Program
    from pythonscript.compiler.model.stdlib import redirect
    from pythonscript.compiler.passes.pipeline import run_passes

    refusals = result.refusals
    sources = with_reexports(sources)
    sources = sources + library_sources(sources)
    typed = type_sources(project, sources, broken)
    refusals += typed.refusals
    while not typed.trees:
        # Some errors stop mypy. Set those files aside too, so that the rest is still checked.
        stopping = {refusal.path for refusal in typed.refusals} & {source.path for source in sources}
        if not stopping:
            return
        sources, broken = [source for source in sources if source.path not in stopping], broken | stopping
        typed = type_sources(project, sources, broken)
        refusals += typed.refusals
    result.warnings = traps(typed.files) if options.warn else []
    refusals += redirect(sources, typed)
    engine = load_engine(api_dir() / "extension_api.json")
    scripts, found = build_program(Program(sources, typed, engine, names))
    refusals += independent(found, refusals, typed.files)
    if not refusals and options.verify:
        parser.start()
    run_passes(scripts, options, outside)
    result.files = link(scripts, options)


def _collisions(project: Path, sources: list[Source]) -> Iterator[Refusal]:
    for source in sources:
        script = source.path.removesuffix(".py") + ".gd"
        if (project / script).exists():
            yield Refusal(
                source.path, 1, f"its compiled form would replace {script}", "Rename one of the two"
            )
        if source.path.startswith(f"{FOLDER}/"):
            yield Refusal(source.path, 1, f"{FOLDER} is the support library's folder", "Rename the folder")


@contextmanager
def room_for_trees() -> Iterator[None]:
    """Trees are deep, and hold little garbage: collecting while they grow only costs time."""
    limit, thresholds, was_collecting = sys.getrecursionlimit(), gc.get_threshold(), gc.isenabled()
    sys.setrecursionlimit(max(limit, 10_000))
    gc.disable()
    if "godot" not in sys.modules:  # In the engine, exit must free every object.
        atexit.unregister(gc.freeze)
        atexit.register(gc.freeze)  # Taking the trees apart at exit costs a quarter of the whole run.
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)
        gc.set_threshold(*thresholds)  # mypy changes them.
        # Freezing and thawing ages the trees, which spares the next collection a walk over all of them.
        gc.freeze()
        gc.unfreeze()
        if was_collecting:
            gc.enable()
