"""What's the time, Mr Wolf? Children must make sense of whatever he calls back."""

NAMED_HOURS = {"noon": 12, "midnight": 12, "teatime": 4, "bedtime": 8}
CALLS = ["3", "11", "noon", "7", "banana", "15", "teatime", "1", "dinner", "9", "0", "5", "bedtime"]
YARD = 45


class DinnerTime(Exception):
    """The wolf turns round and gives chase."""


def steps_for(call: str) -> int:
    if call == "dinner":
        raise DinnerTime
    try:
        hour = int(call)
    except ValueError:
        hour = NAMED_HOURS[call]
    if not 1 <= hour <= 12:
        raise ValueError(f"there is no {hour} o'clock")
    return hour


def run(size: int) -> str:
    position = wins = chases = muddles = 0
    for turn in range(size):
        call = CALLS[(turn * 5 + turn // 7) % len(CALLS)]
        try:
            position += steps_for(call)
        except DinnerTime:
            chases += 1
            position = 0
        except (KeyError, ValueError):
            muddles += 1
        if position >= YARD:
            wins += 1
            position = 0
    return f"{wins} wins, {chases} chases, {muddles} muddles"
