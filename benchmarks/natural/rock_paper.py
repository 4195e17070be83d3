"""Run a playground of rock, paper, scissors in which children copy the neighbours who beat them."""

SIDE = 16
OFFSETS = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)]


def count_around(hands: list[list[int]], x: int, y: int, hand: int) -> int:
    return sum(1 for dx, dy in OFFSETS if hands[(y + dy) % SIDE][(x + dx) % SIDE] == hand)


def play_round(hands: list[list[int]]) -> list[list[int]]:
    result = []
    for y, row in enumerate(hands):
        new_row = []
        for x, hand in enumerate(row):
            winner = (hand + 1) % 3
            new_row.append(winner if count_around(hands, x, y, winner) >= 3 else hand)
        result.append(new_row)
    return result


def run(size: int) -> list[int]:
    hands = [[(x * x * 7 + y * 13 + x * y) // 5 % 3 for x in range(SIDE)] for y in range(SIDE)]
    totals = [0, 0, 0]
    for _ in range(size):
        hands = play_round(hands)
        for row in hands:
            for hand in row:
                totals[hand] += 1
    return totals
