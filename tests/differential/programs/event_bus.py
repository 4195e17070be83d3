"""Callbacks, closures and bound methods."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeAlias

Handler: TypeAlias = Callable[[int], None]
log: list[str] = []
emitted = 0


class Bus:
    def __init__(self) -> None:
        self.handlers: dict[str, list[Handler]] = {}

    def connect(self, topic: str, handler: Handler) -> Callable[[], None]:
        self.handlers.setdefault(topic, []).append(handler)
        return lambda: self.disconnect(topic, handler)

    def disconnect(self, topic: str, handler: Handler) -> None:
        if handler in self.handlers.get(topic, ()):
            self.handlers[topic].remove(handler)

    def once(self, topic: str, handler: Handler) -> None:
        heard = False

        def wrapper(value: int) -> None:
            nonlocal heard
            if not heard:
                handler(value)
            heard = True

        self.connect(topic, wrapper)

    def emit(self, topic: str, value: int = 0) -> None:
        global emitted
        emitted += 1
        for handler in list(self.handlers.get(topic, [])):
            handler(value)


@dataclass
class Meter:
    name: str
    total: int = 0
    on_full: Callable[["Meter"], None] | None = field(default=None, repr=False)

    def add(self, amount: int) -> None:
        self.total += amount
        if self.total >= 10 and self.on_full:
            self.on_full(self)


def counter(step: int = 1) -> tuple[Callable[[], int], Callable[[], None]]:
    count = 0

    def tick() -> int:
        nonlocal count
        count += step
        return count

    def reset() -> None:
        nonlocal count
        count = 0

    return tick, reset


def compose(*steps: Callable[[float], float]) -> Callable[[float], float]:
    def run(x: float) -> float:
        for step in steps:
            x = step(x)
        return x

    return run


def describe(**details: Any) -> str:
    return ", ".join(f"{key}={value!r}" for key, value in details.items())


def main() -> list[str]:
    bus = Bus()
    meter = Meter("rage", on_full=lambda m: log.append(f"full {m}"))
    bus.connect("hit", meter.add)
    bus.once("hit", lambda n: log.append(f"first blood {n}"))
    for factor in (2, 3):

        def scaled(n: int, factor: int = factor) -> None:
            log.append(f"x{factor} {n * factor}")

        bus.connect("hit", scaled)
    bus.emit("hit", 4)
    bus.emit("hit", value=7)
    bus.disconnect("hit", meter.add)
    bus.emit("hit", 1)
    bus.emit("miss")
    tick, reset = counter(5)
    other, _ = counter()
    log.append(f"{tick()} {tick()} {other()} {meter.total} {emitted}")
    reset()
    easing: dict[str, Callable[[float], float]] = {
        "in": lambda t: t * t,
        "abs": abs,
        "out": compose(lambda t: 1 - t, lambda t: t**3),
    }
    log.append(" ".join(f"{name}:{ease(-0.5)}" for name, ease in easing.items()))
    log.append(describe(tick=tick(), name="x", ok=True, where=(1, 2.0), none=None))
    return log
