"""Copy coalescing: a temporary that is built up only to be copied to a variable becomes that variable."""

from dataclasses import replace

from pythonscript.compiler import ir
from pythonscript.compiler.passes.declarations import declarations
from pythonscript.compiler.passes.uses import Uses, written


def coalesce_copies(scope: ir.Scope) -> None:
    temporaries = {local for local in scope.locals if local.is_temporary}
    if temporaries:
        _coalesce(scope, scope.body, temporaries, Uses())


def _coalesce(scope: ir.Scope, block: list[ir.Stmt], temporaries: set[ir.Local], uses: Uses) -> None:
    for end, copy in reversed(list(enumerate(block))):
        for clause in ir.clauses([copy]):
            _coalesce(scope, ir.body_of(clause), temporaries, uses)
        if not isinstance(copy, ir.Assign):
            continue
        local, temporary = copy.local, ir.local_of(copy.value)
        if not (
            local and temporary and temporary in temporaries and local.annotation == temporary.annotation
        ):
            continue
        users = [at for at, statement in enumerate(block) if temporary in uses.mentions(statement)]
        span = block[users[0] : end]
        writes = [each for inner in ir.blocks(span) for each in inner if written(each) is temporary]
        is_whole_life = users[-1] == end and span and writes == span[:1] and isinstance(span[0], ir.Assign)
        is_unseen = is_whole_life and not any(local in uses.mentions(statement) for statement in span)
        # An inlined function's parameter is a temporary too, and may outlive the block that assigns it.
        if (
            is_unseen
            and not _breaks_out(span)
            and span[0] in (declarations(scope.body, temporary, uses) or ())
        ):
            _rename(span, temporary, local)
            local.is_opaque |= temporary.is_opaque
            del block[end]
            uses.forget(span)


def _breaks_out(block: list[ir.Stmt]) -> bool:
    """Whether it may jump past the copy, as it does to reach a handler. The variable is then unchanged."""
    return any(
        isinstance(clause, ir.Break | ir.Continue)
        or (isinstance(clause, ir.Branch) and _breaks_out(clause.body))
        for clause in ir.clauses(block)
    )


def _rename(block: list[ir.Stmt], old: ir.Local, new: ir.Local) -> None:
    def renamed(node: ir.Expr) -> ir.Expr:
        return replace(node, local=new) if isinstance(node, ir.LocalRef) and node.local is old else node

    for statement in block:
        ir.rewrite(statement, renamed)
