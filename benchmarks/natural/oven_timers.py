"""Gives each bakery order to the oven that is free first, and totals the waiting."""

from heapq import heapify, heapreplace

BAKE_MINUTES = [12, 45, 25, 8, 60, 18, 33]
OVENS = 24


def run(size: int) -> list[int]:
    ovens = [(number * 7 % 10, number) for number in range(OVENS)]
    heapify(ovens)
    trays = [0] * OVENS
    waited = 0
    for order in range(size):
        placed = order // 40 * 50
        free_at, number = ovens[0]
        start = max(placed, free_at)
        waited += start - placed
        trays[number] += 1
        heapreplace(ovens, (start + BAKE_MINUTES[order % 7], number))
    closing, last_oven = max(ovens)
    return [waited, closing, last_oven, max(trays)]
