"""Working out everything that an install or an uninstall will change. Nothing here writes to the hub."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from nyuron.hub.advice import advice_for
from nyuron.hub.draft import Draft, folders_above
from nyuron.hub.manifest import MANIFEST, STATE_FOLDER, Manifest, Options, backup_of, fingerprint
from nyuron.hub.payload import CONFIG_EXPORT, MEMORY_CONFIG, Payload, choose
from nyuron.hub.placement import Placement, place
from nyuron.hub.removal import draft_removal, keep_edits, list_extension
from nyuron.hub.settings import add_settings, autoload_script, enabled_plugins
from nyuron.hub.transaction import new_folders
from nyuron.hub.uids import SIDECARS
from pythonscript.toolchain import SetupError
from pythonscript.toolchain.new_project import PLUGIN
from pythonscript.toolchain.preparing import EXTENSION, EXTENSION_LIST
from pythonscript.toolchain.project_file import NAME, ProjectFile


@dataclass
class Plan:
    changes: dict[str, bytes | None]
    folders: list[str]
    """Ours, to be removed if the changes leave them empty."""
    edits: list[str]
    """Edited files that the changes replace or delete; `edits_folder` gets a copy of each."""
    edits_folder: str
    replaced: list[str] = field(default_factory=list)
    """The hub's own files, which are backed up."""
    notes: list[str] = field(default_factory=list)


def with_earlier_parts(options: Options, earlier: Manifest | None) -> Options:
    """A part stays once installed, since the hub's scripts may have come to rely on it."""
    if earlier is None:
        return options
    return replace(
        options,
        score_manager=options.score_manager or earlier.options.score_manager,
        memory_games=options.memory_games or earlier.options.memory_games,
    )


def plan_uninstall(root: Path, manifest: Manifest) -> Plan:
    hub = Draft(root)
    _, edited = draft_removal(hub, manifest)
    plan = _plan(hub, edited, manifest.folders)
    if NAME in manifest.files and fingerprint(hub.on_disk(NAME)) != manifest.files[NAME]:
        plan.notes.append(f"{NAME} was edited after the install. Only the installed lines are taken out.")
    return plan


def plan_install(root: Path, built: Mapping[str, bytes], options: Options, earlier: Manifest | None) -> Plan:
    """An upgrade is drafted as an uninstall and a fresh install, so only the difference is written."""
    hub = Draft(root)
    settings, edited = draft_removal(hub, earlier) if earlier else (ProjectFile(root / NAME), [])
    payload = choose(built, options)
    manifest = Manifest(options)
    if hub.read(hub.spelling(MEMORY_CONFIG)) is not None:
        payload.files.pop(MEMORY_CONFIG, None)
    placement = _place_with_settings(payload, hub, settings, manifest)

    files: dict[str, bytes | None] = dict(placement.files)
    for script in placement.superseded:
        files |= {name: None for name in (script, f"{script}.uid") if hub.read(name) is not None}
    if manifest.autoloads or manifest.plugins:
        add_settings(settings, manifest)
        files[NAME] = settings.to_bytes()
    notes = advice_for(hub, settings, placement, options)
    _record(hub, files, manifest, earlier)

    for name in edited:
        # Settings that are the hub's to change stay as they are, unless ours have changed too.
        same_as_before = earlier and name in files and earlier.files[name] == manifest.files[name]
        if (name.endswith(".import") and same_as_before) or (name == MEMORY_CONFIG and name in files):
            hub.write(name, hub.on_disk(name))
    plan = _plan(hub, edited, earlier.folders if earlier else [])
    plan.replaced = manifest.backed_up
    plan.notes += notes
    return plan


def _place_with_settings(
    payload: Payload, hub: Draft, settings: ProjectFile, manifest: Manifest
) -> Placement:
    options = manifest.options
    moved: dict[str, str] = {}
    autoloads: dict[str, str] = {}
    if options.score_manager:
        theirs = autoload_script(settings, "ScoreManager", hub)
        # In the place of the hub's own script, ours needs no setting and is found by the same UID.
        if theirs and theirs.endswith(".gd") and not options.source:
            moved[payload.score_manager] = theirs
        else:
            autoloads["ScoreManager"] = payload.score_manager
    if options.memory_games:
        if theirs := autoload_script(settings, "Minigames", hub):
            raise SetupError(
                f"The hub has an autoload of its own named Minigames ({theirs}). Rename it first."
            )
        autoloads["Minigames"] = payload.minigames
    placement = place(payload.files, hub, moved)
    manifest.autoloads = {name: placement.names[script] for name, script in autoloads.items()}
    plugins = [PLUGIN] if options.source else []
    if options.memory_games:
        plugins.append("res://" + placement.names[f"{CONFIG_EXPORT}/plugin.cfg"])
    manifest.plugins = [plugin for plugin in plugins if plugin not in enabled_plugins(settings)]
    return placement


def _record(hub: Draft, files: dict[str, bytes | None], manifest: Manifest, earlier: Manifest | None) -> None:
    """Draft the files, a backup of each that the hub has, and the manifest."""
    for name in list(files):
        # An uninstall deletes the sidecars of the files that we added, so the hub's own must be on record.
        for sidecar in (name + suffix for suffix in SIDECARS):
            if sidecar not in files and (data := hub.read(sidecar)) is not None:
                files[sidecar] = data
    for name, data in sorted(files.items()):
        if (original := hub.read(name)) is not None:
            manifest.backed_up.append(name)
            hub.write(backup_of(name), original)
        manifest.files[name] = fingerprint(data)
        hub.write(name, data)
    written = list(files)
    if EXTENSION in files:
        list_extension(hub, listed=True)
        written.append(EXTENSION_LIST)
    in_use = {folder for name in written for folder in folders_above(name)}
    still_ours = in_use.intersection(earlier.folders if earlier else [])
    manifest.folders = sorted(still_ours.union(new_folders(hub.root, written)))
    hub.write(MANIFEST, manifest.to_bytes())


def _plan(hub: Draft, edited: list[str], folders: list[str]) -> Plan:
    lost = [name for name in edited if hub.read(name) != hub.on_disk(name)]
    edits_folder = keep_edits(hub, lost)
    changes = hub.changes()
    emptied = {
        folder
        for name, data in changes.items()
        for folder in folders_above(name)
        if data is None and (folder.startswith(STATE_FOLDER) or folder.endswith("__pycache__"))
    }
    return Plan(changes, sorted(emptied.union(folders)), lost, edits_folder)
