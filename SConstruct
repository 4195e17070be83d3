"""`scons` builds the extension into addons/pythonscript/bin, as `./run build` does.

`scons werror=1` makes C warnings errors; `scons -c` removes the result. The C build itself is
addons/pythonscript/SConstruct, which `./run` gives an engine and a Python environment.
"""

import os
import subprocess
import sys

from SCons.Script import ARGUMENTS, Action, AlwaysBuild, Clean, Default, Environment, File


def build(target, source, env):
    strict = {"PYTHONSCRIPT_WERROR": ARGUMENTS["werror"]} if "werror" in ARGUMENTS else {}
    return subprocess.call([sys.executable, File("#run").abspath, "build"], env=os.environ | strict)


environment = Environment(tools=[])
extension = environment.Alias("extension", [], Action(build, "Building through ./run build"))
AlwaysBuild(extension)
Clean(extension, ["addons/pythonscript/bin", ".godot/extension_list.cfg"])
Default(extension)
