"""Gets a project ready to run Python: the engine, the extension, the stubs and the first import."""

from pythonscript.toolchain.addon import install_addon
from pythonscript.toolchain.api import api_dir, stubs_dir
from pythonscript.toolchain.cache import cache_dir
from pythonscript.toolchain.engine import find_engine
from pythonscript.toolchain.errors import BuildError, SetupError
from pythonscript.toolchain.importing import import_project
from pythonscript.toolchain.preparing import prepare

__all__ = [
    "BuildError",
    "SetupError",
    "api_dir",
    "cache_dir",
    "find_engine",
    "import_project",
    "install_addon",
    "prepare",
    "stubs_dir",
]
