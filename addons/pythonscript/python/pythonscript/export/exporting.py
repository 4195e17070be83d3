"""Running the engine's export, so that the output is whole or absent."""

import shutil
import tempfile
from codecs import BOM_UTF8
from pathlib import Path

from pythonscript.export import engine_log
from pythonscript.export.bundle import allows_renaming, make_bundle, write_bundle
from pythonscript.export.compiled import compiled_copy
from pythonscript.export.linux_template import template_environment
from pythonscript.export.platforms import PLATFORMS, PRESETS, ExportError, Platform, Preset
from pythonscript.toolchain import BuildError, find_engine, prepare
from pythonscript.toolchain.cache import locked
from pythonscript.toolchain.files import write_file
from pythonscript.toolchain.new_project import PLUGIN
from pythonscript.toolchain.progress import run_tool, say, step
from pythonscript.toolchain.project_file import open_project, quote
from pythonscript.toolchain.version import engine_version

_CREDENTIALS = ".godot/export_credentials.cfg"
_TIME_LIMIT = 3600


def export(project: Path, platform: str, out: Path, *, debug: bool = False) -> None:
    """Export `project` to `out`; a name ending in .pck gets the data pack alone.

    Raises the compiler's `Refused` or a `SetupError`, and then leaves `out` as it was.
    """
    if platform not in PLATFORMS:
        raise ExportError(f"Cannot export for {platform!r}. Choose from: {', '.join(PLATFORMS)}.")
    out = out.absolute()
    _check_name(out, PLATFORMS[platform])
    settings = open_project(project)
    project = settings.path.parent
    preset = Preset(project, PLATFORMS[platform])
    # Compiling first shows a refusal at once, before anything is built, fetched or imported.
    with step("Compiling to GDScript"):
        may_rename = allows_renaming(debug, engine_version(find_engine()))
        bundle = make_bundle(project, preset.setting("exclude_filter"), may_rename)
    with locked(project / PRESETS), tempfile.TemporaryDirectory(prefix="godot-export-") as scratch:
        has_plugin = PLUGIN in settings.get_strings("editor_plugins", "enabled")
        # The engine finds no presets in a file that starts with a byte-order mark.
        has_mark = preset.file.to_bytes().startswith(BOM_UTF8)
        if has_mark or not has_plugin or not _prepared(project):
            project = _compiled_stand_in(project, preset, bundle.data_files)
        draft = Path(scratch, "out", out.name)
        draft.parent.mkdir()
        # Handed to the export plugin, which would otherwise compile everything again.
        write_bundle(bundle_file := Path(scratch, "bundle.json"), bundle)
        environment = {"PYTHONSCRIPT_EXPORT_BUNDLE": str(bundle_file)}
        if platform == "linux" and out.suffix != ".pck":
            environment |= template_environment(preset, debug, Path(scratch))
        with step(f"Exporting for {PLATFORMS[platform].title}"):
            _run_engine(project, preset, draft, debug, environment)
        _deliver(draft.parent, out.parent)


def _check_name(out: Path, platform: Platform) -> None:
    if out.is_dir() and out.suffix != ".xcodeproj":
        raise ExportError(f"{out} is a folder. Name the file to write.")
    if platform.suffixes and out.suffix not in (*platform.suffixes, ".pck"):
        raise ExportError(
            f"For {platform.title}, {out.name} must end in {' or '.join(platform.suffixes)}, "
            "or in .pck for the data pack alone."
        )
    existing = next(folder for folder in out.parents if folder.exists())
    if not existing.is_dir():
        raise ExportError(f"Cannot write {out}: {existing} is not a folder.")


def _prepared(project: Path) -> bool:
    try:
        prepare(project)
    except BuildError as error:
        say(f"{error}\nExporting a compiled copy of the project, which needs no extension.")
        return False
    return True


def _compiled_stand_in(project: Path, preset: Preset, data_files: list[str]) -> Path:
    """A pure GDScript copy has no export plugin, so its preset must name the data files."""
    copy = compiled_copy(project)
    for name in data_files:  # The copy has only what Godot sees, and these may lie behind a .gdignore.
        write_file(copy / name, (project / name).read_bytes())
    included = [preset.setting("include_filter"), *(name.replace(",", "?") for name in data_files)]
    preset.file.set(preset.section, "include_filter", quote(",".join(included)))
    write_file(copy / PRESETS, preset.file.to_bytes().removeprefix(BOM_UTF8))
    if (project / _CREDENTIALS).is_file():
        shutil.copy(project / _CREDENTIALS, copy / _CREDENTIALS)
    return copy


def _run_engine(project: Path, preset: Preset, draft: Path, debug: bool, environment: dict[str, str]) -> None:
    mode = "pack" if draft.suffix == ".pck" else "debug" if debug else "release"
    # In English, because the advice is chosen by the engine's words.
    editor: list[str | Path] = [find_engine(), "--headless", "--language", "en", "--path", project]
    command = [*editor, f"--export-{mode}", preset.setting("name"), draft]
    result = run_tool(command, timeout=_TIME_LIMIT, env=environment)
    if result.returncode or not any(draft.parent.iterdir()):
        raise ExportError(engine_log.explain_failure(result.stdout, preset, debug))
    for complaint in engine_log.complaints(result.stdout):
        say(f"Godot: {complaint}")


def _deliver(drafts: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    # Copied beside the target first: a full disk must not cost the previous export.
    with tempfile.TemporaryDirectory(prefix=".export-", dir=folder) as staging:
        shutil.copytree(drafts, staging, dirs_exist_ok=True)
        for file in [path for path in Path(staging).rglob("*") if path.is_file()]:
            target = folder / file.relative_to(staging)
            target.parent.mkdir(parents=True, exist_ok=True)
            file.replace(target)
