"""Turn `size` airport announcements into rows of a departure board."""

PLACES = ["coral bay", "pine valley", "snowy peak", "honey island", "maple town", "windy cape", "blue lake"]
STATES = ["boarding", "delayed", "waiting", "closed"]


def announcement(n: int) -> str:
    place = PLACES[n * 3 % len(PLACES)]
    return f"flight {100 + n % 900}; {place}; gate {n % 12 + 1}; {STATES[n // 3 % 4]}; {n * 17 % 1440}"


def board_row(message: str) -> tuple[str, str]:
    flight, place, gate, state, clock = [part.strip() for part in message.split(";")]
    code = "".join(word[0] for word in place.split()).upper()
    hours, minutes = divmod(int(clock), 60)
    row = f"{hours:02d}:{minutes:02d} {code}{flight.split()[1]} {place.upper():<14}{gate.split()[-1]:>3}"
    if state != "waiting":
        row += f" {state.upper()}"
    return code, row


def run(size: int) -> list[str]:
    flights: dict[str, int] = {}
    page: list[str] = []
    screen = ""
    letters = 0
    for n in range(size):
        code, row = board_row(announcement(n))
        flights[code] = flights.get(code, 0) + 1
        page.append(row)
        if len(page) == 6:
            screen = "\n".join(page)
            letters += len(screen)
            page = []
    return [screen, f"{letters} letters"] + [f"{code}={count}" for code, count in sorted(flights.items())]
