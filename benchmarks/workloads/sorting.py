"""Tallies `size` scores by player, then ranks the players and the scores."""

from godot import Node, exposed


@exposed
class Sorting(Node):
    def run(self, size: int) -> list[int]:
        state = 1
        scores: list[int] = []
        totals: dict[int, int] = {}
        for _ in range(size):
            state = state * 48271 % 2147483647
            player = state % (size // 10)
            scores.append(state)
            totals[player] = totals.get(player, 0) + state
        scores.sort()
        ranking = sorted(totals, key=lambda player: totals[player])
        checksum = 0
        for player, total in totals.items():
            checksum += player ^ total
        return [scores[size // 2], ranking[0], ranking[-1], checksum]
