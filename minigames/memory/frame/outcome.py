"""What `Minigames.play` returns."""

WON = "won"
MISTAKES = "mistakes"
TIMEOUT = "timeout"
ATTEMPTS = "attempts"
CANCELLED = "cancelled"
BUSY = "busy"
BAD_OPTIONS = "bad_options"


def details(reason: str, rounds: int = 0, mistakes: int = 0, ms: int = 0) -> dict[str, object]:
    return {"won": reason == WON, "reason": reason, "rounds": rounds, "mistakes": mistakes, "ms": ms}
