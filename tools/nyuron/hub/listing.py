"""A plan in words."""

import difflib
from collections import Counter
from pathlib import Path

from nyuron.hub.manifest import STATE_FOLDER
from nyuron.hub.planning import Plan
from nyuron.hub.removal import EDITS_FOLDER
from pythonscript.toolchain.project_file import NAME


def describe(root: Path, plan: Plan, *, every_file: bool) -> list[str]:
    """Files that are only added or deleted are counted by folder, unless `every_file` is asked for."""
    lines: list[str] = []
    counted: Counter[tuple[str, str]] = Counter()
    for name, data in plan.changes.items():
        if name.startswith((STATE_FOLDER, EDITS_FOLDER)):
            continue
        verb = "remove" if data is None else "replace" if (root / name).exists() else "add"
        if name in (NAME, *plan.repointed) and data is not None:
            lines += [f"  edit     {name}", *_changed_lines((root / name).read_bytes(), data)]
        elif every_file or verb == "replace" or "/" not in name or name in plan.replaced:
            lines.append(f"  {verb:8} {name}")
        else:
            counted[verb, "/".join(name.split("/")[:-1][:2])] += 1
    for (verb, folder), count in counted.items():
        lines.append(f"  {verb:8} {count} {'file' if count == 1 else 'files'} in {folder}/")
    lines += [f"  remove   {folder}/" for folder in plan.discarded]
    if plan.edits:
        lines.append(f"These were edited after the install. Your versions go to {root / plan.edits_folder}:")
        lines += [f"  {name}" for name in plan.edits]
    return lines + noted(plan)


def noted(plan: Plan) -> list[str]:
    return [f"Note: {note}" for note in plan.notes]


def _changed_lines(before: bytes, after: bytes) -> list[str]:
    old, new = (data.decode("utf-8", "replace").splitlines() for data in (before, after))
    difference = list(difflib.unified_diff(old, new, n=0))[2:]
    return [f"{'':13}{line[0]} {line[1:]}" for line in difference if line[0] in "+-" and line[1:].strip()]
