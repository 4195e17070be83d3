"""`size` ticks of a queue of customers, with a moving average of the waits and a tally of the orders."""

from collections import Counter, deque
from typing import NamedTuple

DISHES = ["soup", "fish", "rice", "cake", "tea"]


class Customer(NamedTuple):
    arrived: int
    dish: str


def run(size: int) -> list[int]:
    waiting: deque[Customer] = deque()
    recent: deque[int] = deque(maxlen=8)
    served: Counter[str] = Counter()
    slow_ticks = 0
    for tick in range(size):
        for seat in range(tick % 3):
            waiting.append(Customer(tick, DISHES[(tick + seat * seat) % len(DISHES)]))
        if waiting:
            customer = waiting.popleft()
            served[customer.dish] += 1
            recent.append(tick - customer.arrived)
        if recent and sum(recent) / len(recent) > 0.6:
            slow_ticks += 1
    return [slow_ticks, len(waiting), served.most_common(1)[0][1]]
