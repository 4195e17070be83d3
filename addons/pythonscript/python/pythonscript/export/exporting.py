"""Running the engine's export, so that the output is whole or absent."""

import shutil
import tempfile
from codecs import BOM_UTF8
from pathlib import Path

from pythonscript.export import android, engine_log
from pythonscript.export.bundle import allows_renaming, make_bundle, write_bundle
from pythonscript.export.compiled import compiled_copy
from pythonscript.export.linux_template import template_environment
from pythonscript.export.platforms import CREDENTIALS, PLATFORMS, PRESETS, ExportError, Platform, Preset
from pythonscript.toolchain import BuildError, find_engine, prepare
from pythonscript.toolchain.cache import locked
from pythonscript.toolchain.files import write_file
from pythonscript.toolchain.importing import editor_holds_extension
from pythonscript.toolchain.new_project import PLUGIN
from pythonscript.toolchain.progress import run_tool, say, step
from pythonscript.toolchain.project_file import open_project, quote
from pythonscript.toolchain.version import engine_version

_TIME_LIMIT = 3600


def export(
    project: Path, platform: str, out: Path | None = None, *, debug: bool = False, allow_errors: bool = False
) -> Path:
    """Export `project` to `out`, and return that; a name ending in .pck gets the data pack alone.

    Raises the compiler's `Refused` or a `SetupError`, and then leaves `out` as it was.
    """
    if platform not in PLATFORMS:
        raise ExportError(f"Cannot export for {platform!r}. Choose from: {', '.join(PLATFORMS)}.")
    settings = open_project(project)
    project = settings.path.parent
    out = (out or Preset(project, PLATFORMS[platform]).default_output()).absolute()
    _check_name(out, PLATFORMS[platform])
    preset = Preset(project, PLATFORMS[platform])
    # Compiling first shows a refusal at once, before anything is built, fetched or imported.
    with step("Compiling to GDScript"):
        may_rename = allows_renaming(debug, engine_version(find_engine()))
        bundle = make_bundle(project, preset.setting("exclude_filter"), may_rename, debug)
    with locked(project / PRESETS), tempfile.TemporaryDirectory(prefix="godot-export-") as scratch:
        has_plugin = PLUGIN in settings.get_strings("editor_plugins", "enabled")
        # The engine finds no presets in a file that starts with a byte-order mark.
        has_mark = preset.file.to_bytes().startswith(BOM_UTF8)
        is_direct = has_plugin and not has_mark and _prepared(project, preset)
        folder = project if is_direct else _compiled_stand_in(project, preset, bundle.data_files, debug)
        draft = Path(scratch, "out", out.name)
        draft.parent.mkdir()
        # Handed to the export plugin, which would otherwise compile everything again.
        write_bundle(bundle_file := Path(scratch, "bundle.json"), bundle)
        environment = {"PYTHONSCRIPT_EXPORT_BUNDLE": str(bundle_file)}
        if out.suffix != ".pck":
            environment |= _lend_tools(preset, debug, Path(scratch))
        with step(f"Exporting for {preset.platform.title}, by the preset {quote(preset.setting('name'))}"):
            log = _run_engine(folder, preset, draft, debug, environment)
        _judge(log, preset, allow_errors)
        # Only `adb install --incremental` reads this second signature.
        draft.with_name(f"{draft.name}.idsig").unlink(missing_ok=True)
        _make_folder(out.parent, project)
        _deliver(draft.parent, out.parent)
    return out


def _check_name(out: Path, platform: Platform) -> None:
    if out.is_dir() and out.suffix != ".xcodeproj":
        raise ExportError(f"{out} is a folder. Name the file to write.")
    if not platform.takes_any_name and out.suffix not in (*platform.suffixes, ".pck"):
        raise ExportError(
            f"For {platform.title}, {out.name} must end in {' or '.join(platform.suffixes)}, "
            "or in .pck for the data pack alone."
        )
    existing = next(folder for folder in out.parents if folder.exists())
    if not existing.is_dir():
        raise ExportError(f"Cannot write {out}: {existing} is not a folder.")


def _prepared(project: Path, preset: Preset) -> bool:
    if editor_holds_extension(project):
        if preset.uses_gradle:  # Its build folder is not in the copy.
            raise ExportError("The editor has this project open. Close it, or use its Project > Export.")
        say("The editor has this project open, so a compiled copy of what is saved is exported.")
        return False
    try:
        prepare(project)
    except BuildError as error:
        say(f"{error}\nExporting a compiled copy of the project, which needs no extension.")
        return False
    return True


def _compiled_stand_in(project: Path, preset: Preset, data_files: list[str], debug: bool) -> Path:
    """A pure GDScript copy has no export plugin, so its preset must name the data files."""
    copy = compiled_copy(project, debug=debug)
    for name in data_files:  # The copy has only what Godot sees, and these may lie behind a .gdignore.
        write_file(copy / name, (project / name).read_bytes())
    included = [preset.setting("include_filter"), *(name.replace(",", "?") for name in data_files)]
    preset.file.set(preset.section, "include_filter", quote(",".join(included)))
    write_file(copy / PRESETS, preset.file.to_bytes().removeprefix(BOM_UTF8))
    if (project / CREDENTIALS).is_file():
        shutil.copy(project / CREDENTIALS, copy / CREDENTIALS)
    return copy


def _lend_tools(preset: Preset, debug: bool, scratch: Path) -> dict[str, str]:
    """The variables under which the editor finds what this platform needs."""
    if preset.platform == PLATFORMS["android"]:
        if warning := android.back_key_warning(preset, find_engine()):
            say(warning)
        return android.configure_editor(find_engine())
    return template_environment(preset, debug, scratch)


def _run_engine(project: Path, preset: Preset, draft: Path, debug: bool, environment: dict[str, str]) -> str:
    mode = "pack" if draft.suffix == ".pck" else "debug" if debug else "release"
    # In English, because the advice is chosen by the engine's words.
    editor: list[str | Path] = [find_engine(), "--headless", "--language", "en", "--path", project]
    command = [*editor, f"--export-{mode}", preset.setting("name"), draft]
    result = run_tool(command, timeout=_TIME_LIMIT, env=environment)
    if result.returncode or not any(draft.parent.iterdir()):
        raise ExportError(engine_log.explain_failure(result.stdout, preset, find_engine(), draft, debug))
    return result.stdout


def _judge(log: str, preset: Preset, allow_errors: bool) -> None:
    """The engine's exit status is 0 even if it could not load a single script."""
    complaints = engine_log.complaints(log)
    errors = [complaint.text for complaint in complaints if complaint.is_error]
    if errors and not allow_errors:
        raise ExportError(engine_log.explain_errors(errors, preset))
    for complaint in complaints:
        say(f"Godot: {complaint.text}")


def _make_folder(folder: Path, project: Path) -> None:
    """A new one inside the project is hidden from Godot, which would import an export's pictures."""
    new = [parent for parent in (folder, *folder.parents) if not parent.exists()]
    folder.mkdir(parents=True, exist_ok=True)
    if new and new[-1].resolve().is_relative_to(project.resolve()):
        (new[-1] / ".gdignore").touch()


def _deliver(drafts: Path, folder: Path) -> None:
    # Copied beside the target first: a full disk must not cost the previous export.
    with tempfile.TemporaryDirectory(prefix=".export-", dir=folder) as staging:
        shutil.copytree(drafts, staging, dirs_exist_ok=True)
        for file in [path for path in Path(staging).rglob("*") if path.is_file()]:
            target = folder / file.relative_to(staging)
            target.parent.mkdir(parents=True, exist_ok=True)
            file.replace(target)
