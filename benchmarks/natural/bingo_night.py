"""Deal bingo cards, call every ball, and count daubs, lines and prizes."""

import random

PRIZES = ["yo-yo", "kite", "whistle", "crayons"]


def deal_card() -> list[int]:
    numbers = list(range(1, 41))
    random.shuffle(numbers)
    return numbers[:16]


def run(size: int) -> list[int]:
    daubs = 0
    lines = 0
    won = {prize: 0 for prize in PRIZES}
    for _ in range(size):
        cards = [deal_card() for _ in range(4)]
        row_marks = [[0] * 4 for _ in cards]
        balls = list(range(1, 41))
        random.shuffle(balls)
        for ball in balls:
            for card, marks in zip(cards, row_marks):
                if ball not in card:
                    continue
                row = card.index(ball) // 4
                marks[row] += 1
                daubs += 1
                if marks[row] == 4:
                    lines += 1
                    won[random.choice(PRIZES)] += 1
    return [daubs, lines, sum(won.values())]
