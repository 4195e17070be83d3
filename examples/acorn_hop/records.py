"""The player's results, kept between runs."""

from dataclasses import asdict, dataclass

from godot import JSON, FileAccess, push_warning

PATH = "user://records.json"


@dataclass
class Records:
    wins: int = 0
    best_seconds: float = 0.0

    def add(self, seconds: float) -> None:
        self.best_seconds = min(self.best_seconds, seconds) if self.wins else seconds
        self.wins += 1

    def save(self) -> None:
        file = FileAccess.open(PATH, FileAccess.WRITE)
        if file is None:
            push_warning(f"{PATH} cannot be written.")
            return
        file.store_string(JSON.stringify(asdict(self), "  "))
        file.close()


def load_records() -> Records:
    if not FileAccess.file_exists(PATH):
        return Records()
    json = JSON()
    json.parse(FileAccess.get_file_as_string(PATH))
    match json.data:
        case {"wins": float(wins), "best_seconds": float(seconds)}:
            return Records(int(wins), seconds)
    push_warning(f"{PATH} is not a file of records, so they start afresh.")
    return Records()
