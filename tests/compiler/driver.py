"""Runs main() of each module in modules.json, on CPython. driver.gd does the same for compiled ones."""

import importlib
import inspect
import json

from godot import FileAccess, Node, exposed


@exposed
class Driver(Node):
    async def _ready(self):
        await self.get_tree().process_frame
        for module in json.loads(FileAccess.get_file_as_string("res://modules.json")):
            print("@@begin", module)
            try:
                if inspect.iscoroutine(result := importlib.import_module(module).main()):
                    await result
            except Exception as error:
                print("Raised", repr(error))
            print("@@end null")
        self.get_tree().quit()
