"""A toy hospital mends `size` teddies, the most urgent first, on whichever bench is free."""

from dataclasses import dataclass, field
from heapq import heappop, heappush, heapreplace

TROUBLES = ["loose ear", "lost button", "flat tummy", "torn paw"]


@dataclass(order=True)
class Patient:
    priority: int
    arrived: int
    trouble: str = field(compare=False)
    stitches: int = field(compare=False)


def run(size: int) -> list[int]:
    waiting: list[Patient] = []
    benches = [0, 0, 0]
    waited = dict.fromkeys(TROUBLES, 0)
    admitted = minute = crowd = 0
    while admitted < size or waiting:
        if admitted < size and minute % 90 < 40:
            trouble = TROUBLES[admitted % len(TROUBLES)]
            heappush(waiting, Patient(admitted * 7 % 5, minute, trouble, 3 + admitted * 5 % 7))
            admitted += 1
        while waiting and benches[0] <= minute:
            patient = heappop(waiting)
            heapreplace(benches, minute + patient.stitches)
            waited[patient.trouble] += minute - patient.arrived
        crowd = max(crowd, len(waiting))
        minute += 1
    return [max(benches), crowd, *waited.values()]
