"""Penguins act out scripted routines, one pose a frame, for `size` frames."""

from collections.abc import Iterator
from dataclasses import dataclass


@dataclass
class Penguin:
    x: int = 0
    fish: int = 0


def wait(frames: int) -> Iterator[str]:
    for _ in range(frames):
        yield "stand"


def travel(penguin: Penguin, target: int, speed: int, pose: str) -> Iterator[str]:
    while penguin.x != target:
        penguin.x += max(-speed, min(speed, target - penguin.x))
        yield pose


def routine(penguin: Penguin, hole: int) -> Iterator[str]:
    yield from travel(penguin, hole, 1, "waddle")
    yield from wait(2 + penguin.fish % 3)
    penguin.fish += 1
    yield "gulp"
    yield from travel(penguin, 0, 4, "slide")


def run(size: int) -> list[int]:
    penguins = [Penguin() for _ in range(10)]
    scripts = [routine(penguin, 5 + i) for i, penguin in enumerate(penguins)]
    poses = {"stand": 0, "waddle": 0, "gulp": 0, "slide": 0}
    for frame in range(size):
        for i, penguin in enumerate(penguins):
            pose = next(scripts[i], None)
            if pose is None:
                scripts[i] = routine(penguin, 4 + (frame + i) % 13)
            else:
                poses[pose] += 1
    return list(poses.values()) + [penguin.fish for penguin in penguins]
