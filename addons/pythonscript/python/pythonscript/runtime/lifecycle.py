"""Joining the engine as it starts, and leaving it before it is taken apart."""

import atexit
import gc
import sys
from typing import Any

import _godot
import godot
from pythonscript.runtime import errors, extension, file_access, importer, language, script
from pythonscript.runtime.debugger import debugpy_port
from pythonscript.runtime.language import PythonLanguage
from pythonscript.runtime.logger import PythonLogRecorder
from pythonscript.runtime.resource_format import PythonScriptLoader, PythonScriptSaver
from pythonscript.runtime.script_class import ScriptClass

_formats: list[Any] = []


def start() -> None:
    errors.redirect_output()
    importer.install()
    file_access.install()
    uses_debugpy = debugpy_port.listen_if_asked()
    if godot.EngineDebugger.is_active():
        _join_debugger(with_breakpoints=not uses_debugpy)
    extension.register(PythonLanguage, answer_all=True)
    extension.register(script.PythonScript, answer_all=True)
    for cls in (PythonScriptLoader, PythonScriptSaver, PythonLogRecorder, extension.PythonObject):
        extension.register(cls)
    ScriptClass.language = PythonLanguage.create()[0]
    _formats.extend([PythonScriptLoader.create()[0], PythonScriptSaver.create()[0]])
    godot.Engine.register_script_language(ScriptClass.language)
    godot.ResourceLoader.add_resource_format_loader(_formats[0])
    godot.ResourceSaver.add_resource_format_saver(_formats[1])


def _join_debugger(*, with_breakpoints: bool) -> None:
    from pythonscript.runtime.debugger import profiler, stops, tracing  # Other runs are spared the imports.

    PythonLanguage.answer_with(stops.Answers)
    PythonLanguage.answer_with(profiler.Answers)
    tracing.start(with_breakpoints=with_breakpoints)
    language.on_frame.append(tracing.frame)


def stop() -> None:
    sys.settrace(None)
    atexit._run_exitfuncs()
    gc.collect()  # Closes files that only a cycle still holds, since the interpreter is never finalised.
    errors.restore_output()
    if not _formats:
        return
    godot.ResourceLoader.remove_resource_format_loader(_formats[0])
    godot.ResourceSaver.remove_resource_format_saver(_formats[1])
    godot.Engine.unregister_script_language(ScriptClass.language)
    _godot.release_everything()
    ScriptClass.language.free()
    extension.unregister_all()
