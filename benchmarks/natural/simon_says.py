"""Reads the leader's calls in Simon Says and tallies the moves that count."""

from collections import defaultdict

SCRIPT = """simon says hop 3 times
clap 2 times
Simon says spin 1 time
SIMON says  clap 4 times
wiggle 5 times
simon says Stomp 2 times
Simon Says wiggle 6 times"""
PLAYERS = ["Ada", "Ben", "Cleo", "Dev", "Elsa"]


def run(size: int) -> list[int]:
    moves: defaultdict[str, int] = defaultdict(int)
    log: list[str] = []
    for game in range(size):
        for turn, line in enumerate(SCRIPT.split("\n")):
            player = PLAYERS[(game + turn) % len(PLAYERS)]
            words = line.upper().split()
            if words[0] == "SIMON" and words[1] == "SAYS":
                moves[f"{player}:{words[2]}"] += int(words[3])
            else:
                log.append(f"Game {game:03d}: {player.upper()} must not {words[0].lower()}!")
    return [len(moves), sum(moves.values()), moves["Ada:HOP"], sum(len(entry) for entry in log)]
