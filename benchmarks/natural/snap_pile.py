"""Three players turn over cards in a game of snap, and the quickest takes the pile."""

from collections import deque
from dataclasses import dataclass, field


@dataclass
class Player:
    name: str
    hand: deque[int] = field(default_factory=deque)
    snaps: int = 0


def run(size: int) -> list[str]:
    players = [Player("Rosa"), Player("Sam"), Player("Tariq")]
    for i in range(52):
        players[i % 3].hand.append((i * i + i // 4) % 13)
    pile: list[int] = []
    recent: deque[int] = deque(maxlen=3)
    for turn in range(size):
        player = players[turn % 3]
        if not player.hand:
            continue
        card = player.hand.popleft()
        pile.append(card)
        if card in recent or len(pile) == 20:
            quickest = players[(turn // 5 + card) % 3]
            quickest.hand.extend(pile)
            quickest.snaps += 1
            pile.clear()
            recent.clear()
        else:
            recent.append(card)
    return [f"{p.name}: {p.snaps} snaps, {len(p.hand)} cards" for p in players]
