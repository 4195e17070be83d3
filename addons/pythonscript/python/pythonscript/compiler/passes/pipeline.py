"""The passes, in order."""

from collections.abc import Container
from itertools import chain

from pythonscript.compiler import ir
from pythonscript.compiler.output import Options
from pythonscript.compiler.passes.copies import coalesce_copies
from pythonscript.compiler.passes.declarations import declare_locals
from pythonscript.compiler.passes.exceptions import remove_exceptions
from pythonscript.compiler.passes.generators import remove_yields
from pythonscript.compiler.passes.lifetimes import can_see_abandonment, release_iterators
from pythonscript.compiler.passes.loops import advance_directly
from pythonscript.compiler.passes.nullability import untype_nullable
from pythonscript.compiler.passes.optimise import drop_copies, optimise
from pythonscript.compiler.passes.optimise.branch_stores import store_in_branches
from pythonscript.compiler.passes.optimise.branches import shorten_tests
from pythonscript.compiler.passes.optimise.generator_classes import make_generator_classes
from pythonscript.compiler.passes.optimise.object_loops import cast_lists
from pythonscript.compiler.passes.overflow import check_overflow


def run_passes(scripts: list[ir.Script], options: Options, outside: Container[str] | None) -> None:
    if not options.debug:
        optimise(scripts, outside, all_hot=options.all_hot)
    remove_exceptions(scripts)
    scopes = {script: ir.scopes(script.body) for script in scripts}
    for scope in () if options.debug else chain(*scopes.values()):
        drop_copies(scope)
    if any(map(can_see_abandonment, chain(*scopes.values()))):
        for script in scripts:
            if sum(map(release_iterators, scopes[script])):
                script.ignored_warnings.add("unused_variable")  # Not every block reads what it now declares.
    for script in scripts:
        _run_on(script, scopes[script], options)


def _run_on(script: ir.Script, scopes: list[ir.Scope], options: Options) -> None:
    if options.debug:
        check_overflow(script)
    classes = [] if options.debug else make_generator_classes(script)
    if options.debug or classes:
        scopes = ir.scopes(script.body)
    if not options.debug and sum(map(advance_directly, scopes)):
        script.ignored_warnings.add("unused_variable")
    if sum(map(remove_yields, scopes)):
        script.ignored_warnings.add("unused_variable")
        scopes = ir.scopes(script.body)
    for scope in () if options.debug else scopes:  # The passes above have added tests.
        store_in_branches(scope)
        shorten_tests(scope.body, is_hot=isinstance(scope, ir.Function) and scope.is_hot)
    for scope in scopes:
        coalesce_copies(scope)
    if sum(map(declare_locals, scopes)):
        script.ignored_warnings.add("unused_variable")
    for scope in scopes:
        if isinstance(scope, ir.Function):
            untype_nullable(scope)
            if not options.debug:
                cast_lists(scope)
    for each in classes:
        each.use_members()
