"""Install and uninstall: find the hub, plan, say what will change, and change it."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from nyuron.hub import transaction
from nyuron.hub.listing import describe
from nyuron.hub.locate import find_hub
from nyuron.hub.manifest import BACKUP, Options, read_manifest
from nyuron.hub.payload import CRAB_GAME
from nyuron.hub.planning import Plan, plan_install, plan_uninstall, with_earlier_parts
from pythonscript.toolchain import SetupError
from pythonscript.toolchain.cache import locked


def install(
    given: Path, options: Options, build: Callable[[], Mapping[str, bytes]], *, dry_run: bool
) -> None:
    """`build` gives the files to draw on. It is slow, so the hub is checked first."""
    with _opened(given, dry_run) as root:
        earlier = read_manifest(root)
        if earlier is None and (root / CRAB_GAME / "scripts/main.py").exists():
            raise SetupError(f"{root} holds Nyuron's own Python sources. Name the hub's folder instead.")
        wanted = with_earlier_parts(options, earlier)
        plan = plan_install(root, build(), wanted, earlier)
        if wanted != options:
            plan.notes.append("The parts installed earlier stay. To drop one, uninstall first.")
        if not plan.changes:
            print(f"{root} is up to date.")
        elif _carry_out(root, plan, f"Installing into {root}", dry_run):
            if plan.replaced:
                print(f"The hub's own files are backed up in {root / BACKUP}.")
            print("Installed. Open the hub in Godot, so that it imports the new files.")


def uninstall(given: Path, *, dry_run: bool) -> None:
    with _opened(given, dry_run) as root:
        manifest = read_manifest(root)
        if manifest is None:
            print(f"Nothing is installed in {root}.")
        elif _carry_out(root, plan_uninstall(root, manifest), f"Uninstalling from {root}", dry_run):
            for folder in manifest.folders:
                if not folder.startswith(".") and any(path.is_file() for path in (root / folder).glob("*")):
                    print(f"{folder}/ stays, because it holds files that were added after the install.")
            print("Uninstalled.")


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
    transaction.remove_empty_folders(root, plan.folders)
    return True
