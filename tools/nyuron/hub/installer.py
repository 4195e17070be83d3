"""Install and uninstall: find the hub, plan, say what will change, and change it."""

import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from nyuron.hub import transaction
from nyuron.hub.kept_scene import check_scene
from nyuron.hub.listing import describe, noted
from nyuron.hub.locate import find_hub
from nyuron.hub.manifest import BACKUP, Options, read_manifest
from nyuron.hub.payload import MAIN_SCRIPT, PICKER
from nyuron.hub.planning import Plan, plan_install, plan_uninstall, settle_options
from nyuron.hub.removal import without_install
from pythonscript.toolchain import SetupError
from pythonscript.toolchain.cache import locked
from pythonscript.toolchain.launch import RUN
from pythonscript.toolchain.starter_files import launcher_name


def install(
    given: Path, options: Options, build: Callable[[bool], Mapping[str, bytes]], *, dry_run: bool
) -> None:
    """`build` gives the files to draw on, as source or not. It is slow, so the hub is checked first."""
    with _opened(given, dry_run) as root:
        earlier = read_manifest(root)
        if earlier is None and (root / f"{MAIN_SCRIPT}.py").exists():
            raise SetupError(f"{root} holds Nyuron's own Python sources. Name the hub's folder instead.")
        own = without_install(root, earlier)
        options, notes = settle_options(options, own)
        if options.keep_scene:
            notes += check_scene(own.files)
        plan = plan_install(own, build(options.source), options)
        plan.notes += notes
        if not plan.changes:
            print(f"{root} is up to date.", *noted(plan), sep="\n")
        elif _carry_out(root, plan, f"Installing into {root}", dry_run):
            if plan.replaced:
                print(f"The hub's own files are backed up in {root / BACKUP}.")
            print("Installed. Open the hub in Godot, so that it imports the new files.")
            if options.source:
                command = RUN.replace("run", launcher_name(root))
                print(f"In its folder, or a clone's, `{command} edit` sets Python up and does that.")
        if options.memory_games:
            print("To open the twelve memory games, give a button of the hub's this line:")
            print(f'  get_tree().change_scene_to_file("res://{own.files.spelling(PICKER)}")')


def uninstall(given: Path, *, dry_run: bool) -> None:
    with _opened(given, dry_run) as root:
        manifest = read_manifest(root)
        if manifest is None:
            print(f"Nothing is installed in {root}.")
            return
        own = without_install(root, manifest)
        if _carry_out(root, plan_uninstall(own, manifest), f"Uninstalling from {root}", dry_run):
            still_ours = kept.folders if (kept := read_manifest(root)) else []
            for folder in manifest.folders:
                has_files = any(path.is_file() for path in (root / folder).glob("*"))
                if has_files and not folder.startswith(".") and folder not in still_ours:
                    print(f"{folder}/ stays, because it holds files that were added after the install.")
            print("Uninstalled, apart from the addon." if kept else "Uninstalled.")


@contextmanager
def _opened(given: Path, dry_run: bool) -> Iterator[Path]:
    root = find_hub(given)
    transaction.check_writable(root, [])
    with locked(root):
        if transaction.was_interrupted(root):
            if dry_run:
                raise SetupError(
                    f"An earlier run in {root} was interrupted. Run without --dry-run to undo it."
                )
            print("An earlier run was interrupted. Undoing its changes first.")
        if not dry_run:
            transaction.roll_back(root)
        yield root


def _carry_out(root: Path, plan: Plan, heading: str, dry_run: bool) -> bool:
    transaction.check_writable(root, plan.changes)
    print("\n".join([f"{heading}:", *describe(root, plan, every_file=dry_run)]), flush=True)
    if dry_run:
        print("Dry run: nothing was changed.")
        return False
    transaction.apply(root, plan.changes)
    for folder in plan.discarded:
        shutil.rmtree(root / folder, ignore_errors=True)
    transaction.remove_empty_folders(root, plan.folders)
    return True
