"""Reading the engine's account of an export."""

import re
from pathlib import Path
from typing import NamedTuple

from pythonscript.export.needs import GET_GRADLE, Need, needs
from pythonscript.export.platforms import Preset
from pythonscript.toolchain.progress import last_lines

_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
# A message may run over several lines; the engine's own source position ends it.
_COMPLAINT = re.compile(
    r"^(?:SCRIPT )?(ERROR|WARNING): (.*?)(?=^\s+at: |^\S*(?:ERROR|WARNING): |\Z)", re.M | re.S
)
_MOST_SHOWN = 10


class Complaint(NamedTuple):
    is_error: bool
    text: str


def complaints(log: str) -> list[Complaint]:
    """The errors and warnings in the engine's output, each once."""
    found = _COMPLAINT.findall(_COLOUR.sub("", log))
    return list(dict.fromkeys(Complaint(kind == "ERROR", text.strip()) for kind, text in found))


def explain_failure(log: str, preset: Preset, editor: Path, out: Path, debug: bool) -> str:
    reported = "\n".join(complaint.text for complaint in complaints(log))
    account = last_lines(reported or _COLOUR.sub("", log), 30)
    message = f"Nothing was exported for {preset.setting('name')}. Godot reported:\n{account}"
    # The engine asks for one thing at a time, which would cost the user a round for each.
    missing = [need for need in needs(preset, editor, debug=debug) if need.found is None]
    if out.suffix == ".aab" and not preset.uses_gradle:
        missing.append(Need("A Gradle build", None, GET_GRADLE))
    if out.suffix == ".pck" or not missing:
        return message
    steps = [
        f"{number}. {need.title}. {need.next_step}".replace("\n", "\n   ")
        for number, need in enumerate(missing, 1)
    ]
    pack = "The data pack alone needs none of this: give a name that ends in .pck."
    return "\n".join([message, "", "The export needs:", *steps, pack])


def explain_errors(errors: list[str], preset: Preset) -> str:
    shown = [last_lines(error, 4) for error in errors[:_MOST_SHOWN]]
    more = [f"  and {len(errors) - _MOST_SHOWN} more"] if len(errors) > _MOST_SHOWN else []
    return "\n".join(
        [
            f"Nothing was exported for {preset.setting('name')}, because Godot logged errors:",
            *shown,
            *more,
            "Correct them. Or, if they do the game no harm, export with --allow-errors.",
        ]
    )
