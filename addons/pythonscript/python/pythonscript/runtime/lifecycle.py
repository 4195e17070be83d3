"""Joining the engine as it starts, and leaving it before it is taken apart."""

import atexit
import gc
from typing import Any

import _godot
import godot
from pythonscript.runtime import debugging, errors, extension, importer, script
from pythonscript.runtime.language import PythonLanguage
from pythonscript.runtime.logger import PythonLogRecorder
from pythonscript.runtime.resource_format import PythonScriptLoader, PythonScriptSaver
from pythonscript.runtime.script_class import ScriptClass

_formats: list[Any] = []


def start() -> None:
    errors.redirect_output()
    importer.install()
    extension.register(PythonLanguage, answer_all=True)
    extension.register(script.PythonScript, answer_all=True)
    for cls in (PythonScriptLoader, PythonScriptSaver, PythonLogRecorder, extension.PythonObject):
        extension.register(cls)
    ScriptClass.language = PythonLanguage.create()[0]
    _formats.extend([PythonScriptLoader.create()[0], PythonScriptSaver.create()[0]])
    godot.Engine.register_script_language(ScriptClass.language)
    godot.ResourceLoader.add_resource_format_loader(_formats[0])
    godot.ResourceSaver.add_resource_format_saver(_formats[1])
    debugging.listen_if_asked()


def stop() -> None:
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
