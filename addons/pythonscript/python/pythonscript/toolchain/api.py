"""What is generated from the engine: its API dump, and the stubs for `godot`."""

from pathlib import Path

from pythonscript.toolchain.cache import cached, digest
from pythonscript.toolchain.engine import find_engine
from pythonscript.toolchain.errors import SetupError
from pythonscript.toolchain.files import content_digest, file_state, list_files
from pythonscript.toolchain.progress import last_lines, run_tool, step

API_FILES = ("extension_api.json", "gdextension_interface.h")


def api_dir() -> Path:
    """The folder that holds the engine's extension_api.json and gdextension_interface.h."""
    engine = find_engine()

    def dump(folder: Path) -> None:
        with step("Reading the engine's API"):
            flags = ["--headless", "--dump-gdextension-interface", "--dump-extension-api"]
            result = run_tool([engine, *flags], cwd=folder, timeout=300)
        if result.returncode or not all((folder / name).is_file() for name in API_FILES):
            raise SetupError(
                f"{engine} did not write its API. It must be the Godot editor, not an export template.\n"
                + last_lines(result.stdout, 4)
            )

    return cached(f"api/{digest(str(engine.resolve()), file_state(engine))}", dump)


def stubs_dir() -> Path:
    """The folder that holds `godot/*.pyi` for this engine."""
    api = api_dir()
    generator = content_digest(list_files(Path(__file__).parents[1] / "stubs"))

    def write(folder: Path) -> None:
        from pythonscript.stubs import generate

        with step("Writing type stubs"):
            generate(api / "extension_api.json", folder)

    return cached(f"stubs/{digest(api.name, generator)}", write)
