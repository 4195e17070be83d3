"""The player's results, kept between runs."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

from godot import push_warning

FILE = Path("user://records.json")


@dataclass
class Records:
    wins: int = 0
    best_seconds: float = 0.0

    def add(self, seconds: float) -> None:
        self.best_seconds = min(self.best_seconds, seconds) if self.wins else seconds
        self.wins += 1

    def save(self) -> None:
        FILE.write_text(json.dumps(asdict(self), indent=2), encoding="utf-8")


def load_records() -> Records:
    try:
        saved = json.loads(FILE.read_text(encoding="utf-8"))
        return Records(int(saved["wins"]), float(saved["best_seconds"]))
    except FileNotFoundError:
        return Records()
    except (ValueError, KeyError, TypeError):
        push_warning(f"{FILE.name} is not a file of records, so they start afresh.")
        return Records()
