"""Everything that the native side calls, by the name that it uses."""

import godot
from pythonscript.runtime import lifecycle, namespace
from pythonscript.runtime.classes import engine_class, parameter_class
from pythonscript.runtime.crossing import callable_or_owner, hashable, partial_hash, same_partial, simplify
from pythonscript.runtime.dynamic_calls import retry_or_refuse
from pythonscript.runtime.errors import report
from pythonscript.runtime.instances import (
    describe,
    detach,
    get_member,
    method_list,
    property_list,
    revert_value,
    set_member,
)
from pythonscript.runtime.lifecycle import stop
from pythonscript.runtime.methods import call_by_name, refuse_argument
from pythonscript.runtime.object_members import get_dynamic, set_dynamic
from pythonscript.runtime.other_engine import hash_by_name, is_older_engine
from pythonscript.runtime.promises import as_promised
from pythonscript.runtime.tasks import start_for_engine
from pythonscript.runtime.values import construct_by_name, packed_items, refuse_assignment, value_type

__all__ = [
    "as_promised",
    "call_by_name",
    "callable_or_owner",
    "construct_by_name",
    "describe",
    "detach",
    "engine_class",
    "get_dynamic",
    "get_member",
    "hash_by_name",
    "hashable",
    "is_older_engine",
    "method_list",
    "packed_items",
    "parameter_class",
    "partial_hash",
    "property_list",
    "refuse_argument",
    "refuse_assignment",
    "report",
    "retry_or_refuse",
    "revert_value",
    "same_partial",
    "set_dynamic",
    "set_member",
    "simplify",
    "start",
    "start_for_engine",
    "stop",
    "trace_thread",
    "value_type",
]


def start() -> None:
    namespace.install()
    if godot.Engine.is_editor_hint():
        from pythonscript.editor import virtuals  # A game is spared the editor's imports.

        virtuals.register()
    lifecycle.start()


def trace_thread() -> None:
    from pythonscript.runtime.debugger import tracing

    tracing.trace_thread()
