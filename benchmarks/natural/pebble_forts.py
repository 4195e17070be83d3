"""Two children lay pebbles on paving slabs and score their connected forts."""

SIDE = 12


def neighbours(x: int, y: int) -> list[tuple[int, int]]:
    return [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]


def lay_pebbles(seed: int) -> dict[tuple[int, int], int]:
    owners: dict[tuple[int, int], int] = {}
    for move in range(110):
        seed = (seed * 1103515245 + 12345) % 2147483648
        slab = (seed // 256 % SIDE, seed // 65536 % SIDE)
        if slab not in owners:
            owners[slab] = move % 2
    return owners


def fort_at(start: tuple[int, int], owners: dict[tuple[int, int], int]) -> set[tuple[int, int]]:
    player = owners[start]
    fort = {start}
    stack = [start]
    while stack:
        x, y = stack.pop()
        for slab in neighbours(x, y):
            if slab not in fort and owners.get(slab) == player:
                fort.add(slab)
                stack.append(slab)
    return fort


def run(size: int) -> list[int]:
    scores = [0, 0]
    for game in range(size):
        owners = lay_pebbles(game)
        counted: set[tuple[int, int]] = set()
        for slab, player in owners.items():
            if slab in counted:
                continue
            fort = fort_at(slab, owners)
            counted |= fort
            scores[player] += len(fort) ** 2
    return scores
