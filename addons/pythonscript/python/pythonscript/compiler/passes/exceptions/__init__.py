"""Removes `Try` and `Raise`. What raises stores its error and returns, and its callers test for that.

`call_graph` finds what each expression may run, `inference` what may raise and who must test, and `lowering`
and `checks` rewrite the statements and the expressions.
"""

from pythonscript.compiler import ir
from pythonscript.compiler.passes.exceptions.call_graph import CallGraph
from pythonscript.compiler.passes.exceptions.inference import Inference
from pythonscript.compiler.passes.exceptions.lowering import Lowering


def remove_exceptions(scripts: list[ir.Script]) -> None:
    graph = CallGraph(scripts)
    if not graph.has_exceptions:
        return
    inference = Inference(graph)
    for routine in reversed(graph.routines.values()):  # A lambda before the function that holds it.
        if inference.concerns(routine):
            Lowering(inference, routine).run()
