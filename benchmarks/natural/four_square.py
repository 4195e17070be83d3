"""Four square: whoever fumbles joins the waiting line and the rest move up."""

from collections import deque
from dataclasses import dataclass


@dataclass
class Player:
    name: str
    reflexes: int
    crowns: int = 0


class Court:
    def __init__(self, players: list[Player]) -> None:
        self.squares = deque(players[:4])
        self.waiting = deque(players[4:])

    def knock_out(self, square: int) -> None:
        self.waiting.append(self.squares[square])
        del self.squares[square]
        self.squares.append(self.waiting.popleft())
        self.squares[0].crowns += 1


def run(size: int) -> list[str]:
    players = [Player(f"kid{i}", 40 + i * 13 % 45) for i in range(18)]
    court = Court(players)
    rallies: deque[int] = deque()
    rally = window = best_window = 0
    for shot in range(size):
        square = (shot + shot // 3) % 4
        rally += 1
        if shot * 37 % 101 <= court.squares[square].reflexes:
            continue
        court.knock_out(square)
        rallies.append(rally)
        window += rally
        if len(rallies) > 10:
            window -= rallies.popleft()
        best_window = max(best_window, window)
        rally = 0
    return [f"{p.name}:{p.crowns}" for p in players] + [f"best:{best_window}"]
