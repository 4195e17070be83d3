"""Bury shuffled fossils in a sand pit and dig until every one is found, `size` times."""

import random

BONES = ["skull", "rib", "claw", "tail", "tooth", "horn"]
TOOLS = ["brush", "trowel", "spade"]
PLOTS = 24


def bury() -> list[str | None]:
    pit: list[str | None] = [None] * PLOTS
    for bone, plot in zip(BONES, random.sample(range(PLOTS), len(BONES))):
        pit[plot] = bone
    return pit


def run(size: int) -> list[int]:
    museum = {bone: 0 for bone in BONES}
    tool_uses = {tool: 0 for tool in TOOLS}
    complete = 0
    fair_digs = 0
    for _ in range(size):
        pit = bury()
        order = list(range(PLOTS))
        random.shuffle(order)
        found = []
        for plot in order:
            tool_uses[random.choice(TOOLS)] += 1
            depth = random.randint(1, 5)
            if 1 <= depth <= 5:
                fair_digs += 1
            bone = pit[plot]
            if bone is not None:
                found.append(bone)
                museum[bone] += 1
        if sorted(found) == sorted(BONES):
            complete += 1
    return [complete, fair_digs, sum(tool_uses.values()), *museum.values()]
