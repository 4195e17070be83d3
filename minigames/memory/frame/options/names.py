"""Finding the name that someone meant."""

LONGEST_COMPARED = 40


def fold(name: str) -> str:
    """A name without its letter case and separators."""
    return name.strip().lower().replace(" ", "").replace("_", "").replace("-", "")


def find_name(typed: str, names: list[str]) -> str | None:
    """The name that `typed` spells in any letter case."""
    return next((name for name in names if fold(name) == fold(typed)), None)


def nearest_name(typed: str, names: list[str]) -> str:
    wanted = fold(typed[:LONGEST_COMPARED])
    # Scoring by what is shared lets a fragment ("grid") find its whole ("gridSize").
    return max(names, key=lambda name: _shared_letters(wanted, fold(name)) / (len(wanted) + len(name)))


def quoted(text: str) -> str:
    """Someone's text, short enough for a message."""
    return f'"{text}"' if len(text) <= LONGEST_COMPARED else f'"{text[:LONGEST_COMPARED]}..."'


def unknown_name(what: str, typed: str, names: list[str]) -> str:
    return f'unknown {what} {quoted(typed)}; did you mean "{nearest_name(typed, names)}"?'


def _shared_letters(first: str, second: str) -> int:
    """The length of the longest common subsequence."""
    above = [0] * (len(second) + 1)
    for letter in first:
        row = [0]
        for column, other in enumerate(second):
            row.append(above[column] + 1 if letter == other else max(above[column + 1], row[column]))
        above = row
    return above[-1]
