"""Working out everything that an install or an uninstall will change. Nothing here writes to the hub."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from nyuron.hub import stand_alone
from nyuron.hub.advice import advice_for, advice_on_own_work
from nyuron.hub.draft import Draft, folders_above
from nyuron.hub.kept_scene import check_only_scripts_change
from nyuron.hub.manifest import MANIFEST, STATE_FOLDER, Manifest, Options, backup_of, fingerprint
from nyuron.hub.own_work import some_of
from nyuron.hub.payload import CONFIG_EXPORT, MEMORY_CONFIG, SUPPORT, Payload, choose
from nyuron.hub.placement import Placement, place
from nyuron.hub.removal import OwnHub, keep_edits, list_extension
from nyuron.hub.scenes import repoint
from nyuron.hub.settings import add_settings, autoload_script, enabled_plugins
from nyuron.hub.transaction import new_folders
from nyuron.hub.uids import SELF_DESCRIBING, SIDECARS, forget_moved_uids
from pythonscript.toolchain import SetupError
from pythonscript.toolchain.addon import ADDON
from pythonscript.toolchain.new_project import PLUGIN
from pythonscript.toolchain.preparing import EXTENSION, EXTENSION_LIST
from pythonscript.toolchain.project_file import NAME, ProjectFile

# An export writes the support library of the hub's own Python to SUPPORT, cut to what that Python uses.
SUPPORT_BESIDE_ADDON = "nyuron_support"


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
    repointed: list[str] = field(default_factory=list)
    """The hub's own scenes, in which only the paths of scripts change."""
    discarded: list[str] = field(default_factory=list)
    """Folders that tools made, to be removed whole."""
    notes: list[str] = field(default_factory=list)


def settle_options(asked: Options, own: OwnHub) -> tuple[Options, list[str]]:
    """What will be installed, and why that is more than was asked for."""
    if own.earlier is None:
        return asked, []
    # A part stays once installed, since the hub's scripts may have come to rely on it.
    before = own.earlier.options
    options = replace(
        asked,
        score_manager=asked.score_manager or before.score_manager,
        memory_games=asked.memory_games or before.memory_games,
        keep_scene=asked.keep_scene or before.keep_scene,
    )
    notes = ["The options of the earlier install stay. To drop one, uninstall first."] * (options != asked)
    if not options.source and (users := own.reliance.on_sources()):
        options = replace(options, source=True)
        notes.append(
            f"The games stay in Python, with {ADDON}, because the hub's own files use their .py modules: "
            f"{some_of(users)}. Once none does, the same command switches to GDScript."
        )
    return options, notes


def plan_uninstall(own: OwnHub, earlier: Manifest) -> Plan:
    hub, manifest = own.files, Manifest(Options())
    if own.reliance.on_addon:
        _record(own, _installed_addon(own), manifest)
    plan = _plan(own, manifest)
    if NAME in earlier.files and fingerprint(hub.on_disk(NAME)) != earlier.files[NAME]:
        plan.notes.append(f"{NAME} was edited after the install. Only the installed lines are taken out.")
    plan.notes += advice_on_own_work(hub, own.reliance, keeps_addon=bool(own.reliance.on_addon))
    return plan


def plan_install(own: OwnHub, built: Mapping[str, bytes], options: Options) -> Plan:
    """An upgrade is drafted as an uninstall and a fresh install, so only the difference is written."""
    hub, earlier = own.files, own.earlier
    payload = choose(built, options, own.reliance.on_files)
    manifest = Manifest(options)
    if hub.read(hub.spelling(MEMORY_CONFIG)) is not None:
        payload.files.pop(MEMORY_CONFIG, None)
    keeps_addon = bool(own.reliance.on_addon) and not options.source
    has_addon = keeps_addon or hub.read(f"{ADDON}/plugin.cfg") is not None
    placement = _place_with_settings(payload, hub, own.settings, manifest, beside_addon=has_addon)
    if options.keep_scene:
        check_only_scripts_change(hub, placement.files)

    files: dict[str, bytes | None] = dict(placement.files)
    for script in placement.superseded:
        files |= {name: None for name in (script, f"{script}.uid") if hub.read(name) is not None}
    repoint(hub, [name for name in hub.visible_files() if name not in files], placement.superseded)
    if keeps_addon:
        files |= _installed_addon(own)
    elif options.source:
        files |= stand_alone.files_for(hub, earlier)
    notes = advice_for(hub, own.settings, placement, options)
    _record(own, files, manifest)

    for name in own.edited:
        # Settings that are the hub's to change stay as they are, unless ours have changed too.
        same_as_before = earlier and name in files and earlier.files[name] == manifest.files[name]
        is_theirs = name in files and name in (MEMORY_CONFIG, *stand_alone.HUBS_TO_EDIT)
        if is_theirs or (name.endswith(".import") and same_as_before):
            hub.write(name, hub.on_disk(name))
    plan = _plan(own, manifest)
    plan.replaced = manifest.backed_up
    plan.notes += notes + advice_on_own_work(hub, own.reliance, keeps_addon=keeps_addon)
    return plan


def _installed_addon(own: OwnHub) -> dict[str, bytes | None]:
    """As it is now. It stays on record, so that a later run can still remove it."""
    names = filter(stand_alone.belongs_with_addon, own.earlier.files if own.earlier else [])
    return {name: data for name in names if (data := own.files.on_disk(name)) is not None}


def _place_with_settings(
    payload: Payload, hub: Draft, settings: ProjectFile, manifest: Manifest, *, beside_addon: bool
) -> Placement:
    options = manifest.options
    moved: dict[str, str] = {}
    if beside_addon:
        library = [name for name in payload.files if name.startswith(f"{SUPPORT}/")]
        moved |= {name: SUPPORT_BESIDE_ADDON + name.removeprefix(SUPPORT) for name in library}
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
    if options.memory_games:
        manifest.plugins.append("res://" + placement.names[f"{CONFIG_EXPORT}/plugin.cfg"])
    return placement


def _record(own: OwnHub, files: dict[str, bytes | None], manifest: Manifest) -> None:
    """Draft the files, the settings for them, a backup of each that the hub has, and the manifest."""
    hub, earlier = own.files, own.earlier
    plugins = [PLUGIN] * (PLUGIN.removeprefix("res://") in files) + manifest.plugins
    manifest.plugins = [plugin for plugin in plugins if plugin not in enabled_plugins(own.settings)]
    if manifest.autoloads or manifest.plugins:
        add_settings(own.settings, manifest)
        files[NAME] = own.settings.to_bytes()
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


def _plan(own: OwnHub, manifest: Manifest) -> Plan:
    hub, earlier = own.files, own.earlier or Manifest(Options())
    lost = [name for name in own.edited if hub.read(name) != hub.on_disk(name)]
    edits_folder = keep_edits(hub, lost)
    forget_moved_uids(hub)
    stand_alone.remove_builds(hub, earlier)
    changes = hub.changes()
    emptied = {
        folder
        for name, data in changes.items()
        for folder in folders_above(name)
        if data is None and (folder.startswith((STATE_FOLDER, ADDON)) or folder.endswith("__pycache__"))
    }
    on_record = {*earlier.files, *manifest.files}
    repointed = [
        name
        for name in changes
        if name.endswith(SELF_DESCRIBING) and name[0] != "." and name not in on_record
    ]
    folders, discarded = (
        sorted(emptied.union(earlier.folders)),
        stand_alone.folders_made_by_tools(hub, earlier),
    )
    return Plan(changes, folders, lost, edits_folder, repointed=repointed, discarded=discarded)
