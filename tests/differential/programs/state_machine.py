"""Enemy states as classes, with abstract methods and class-level registries."""

from abc import ABC, abstractmethod
from typing import ClassVar, Optional, Self


class Guard:
    def __init__(self) -> None:
        self.distance = 12.0
        self.history: list[str] = []
        self.state: State = Idle.create()

    def update(self) -> None:
        if (following := self.state.update(self)) is not None:
            self.history.append(f"{self.state}->{following.__class__.__name__}")
            self.state = following


class State(ABC):
    made: ClassVar[dict[str, int]] = {}
    speed: float = 0
    label = "?"

    def __init__(self) -> None:
        self.ticks = 0

    @classmethod
    def create(cls) -> Self:
        cls.made[cls.__name__] = cls.made.get(cls.__name__, 0) + 1
        return cls()

    @classmethod
    def describe(cls) -> str:
        return f"{cls.label}@{cls.speed}"

    @property
    def patience(self) -> int:
        return 2

    @abstractmethod
    def following(self, guard: Guard) -> "type[State]":
        """The state to change to."""

    def update(self, guard: Guard) -> Optional["State"]:
        self.ticks += 1
        guard.distance -= self.speed
        return self.following(guard).create() if self.ticks >= self.patience else None

    def __str__(self) -> str:
        return f"{self.describe()}({self.ticks})"


class Idle(State):
    label = "idle"

    def following(self, guard: Guard) -> type[State]:
        return Chase if guard.distance > 2 else Attack


class Chase(State):
    label, speed = "chase", 2.5

    @property
    def patience(self) -> int:
        return super().patience + 1

    def following(self, guard: Guard) -> type[State]:
        return Idle


class Attack(Chase):
    label = "attack"

    def __init__(self, damage: int = 3) -> None:
        super().__init__()
        self.damage = damage
        self.speed = -1

    @classmethod
    def describe(cls) -> str:
        return super().describe().upper()


def main() -> list[str]:
    guard = Guard()
    for _ in range(18):
        guard.update()
    kinds: dict[str, type[State]] = {kind.label: kind for kind in (Idle, Chase, Attack)}
    state = kinds["attack"]()
    return [
        *guard.history,
        f"{State.made} {guard.distance}",
        f"{isinstance(state, (Idle, Chase))} {type(state) is Chase} {type(state) == Attack} {issubclass(Attack, Chase)}",
        f"{Attack.speed} {state.speed} {Chase().speed} {Idle.speed} {[k.describe() for k in kinds.values()]}",
    ]
