"""Loading and saving .py files as resources."""

import os
from typing import Any

import _godot
import godot
from pythonscript.runtime import encoding, paths
from pythonscript.runtime.extension import Extension
from pythonscript.runtime.script import PythonScript


class PythonScriptLoader(Extension):
    extends = "ResourceFormatLoader"

    def _get_recognized_extensions(self) -> list[str]:
        return ["py"]

    def _handles_type(self, name: str) -> bool:
        return name in ("Script", PythonScript.__name__)

    def _get_resource_type(self, path: str) -> str:
        return PythonScript.__name__ if path.endswith(".py") else ""

    def _load(self, path: str, original_path: str, use_sub_threads: bool, cache_mode: int) -> object:
        if not os.path.isfile(paths.to_file(path)):
            return godot.ERR_FILE_NOT_FOUND
        # To replace a script is to update it: nodes hold the one that is cached.
        replace = cache_mode in (
            godot.ResourceLoader.CACHE_MODE_REPLACE,
            godot.ResourceLoader.CACHE_MODE_REPLACE_DEEP,
        )
        resource = godot.ResourceLoader.get_cached_ref(original_path) if replace else None
        if resource is None:
            resource, _ = PythonScript.create()
        _godot.implementation_of(resource).read(path)
        return resource


class PythonScriptSaver(Extension):
    extends = "ResourceFormatSaver"

    def _recognize(self, resource: object) -> bool:
        return isinstance(_godot.implementation_of(resource), PythonScript)

    def _get_recognized_extensions(self, resource: object) -> list[str]:
        return ["py"] if self._recognize(resource) else []

    def _save(self, resource: Any, path: str, flags: int) -> int:
        script: PythonScript = _godot.implementation_of(resource)
        try:
            data = godot.PackedByteArray(encoding.encode_for(paths.to_file(path), script.source))
        except ValueError as error:
            godot.push_error(f"{path} was not saved: {error}.")
            return godot.ERR_INVALID_DATA
        # The engine's own writer, which in the editor replaces the file only once the new one is whole.
        file = godot.FileAccess.open(path, godot.FileAccess.WRITE)
        if file is None:
            return godot.FileAccess.get_open_error()
        written = file.store_buffer(data)
        file.close()
        if not written:
            return godot.ERR_FILE_CANT_WRITE
        if resource.resource_path in ("", path):
            script.read(path)
        return godot.OK
