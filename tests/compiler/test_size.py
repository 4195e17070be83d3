"""A game ships only the parts of the library that it uses."""

from compiler.running import write_project
from pythonscript.compiler import compile_scripts
from pythonscript.compiler.output import FOLDER, Options

GAME = """
import random
from dataclasses import dataclass

from godot import Input, Label, Node2D, Vector2, export, exposed, onready, signal


@dataclass
class Coin:
    at: Vector2
    worth: int


@exposed
class Collector(Node2D):
    won = signal(score=int)
    speed = export(float, default=200.0)
    label = onready("Label", Label)

    def _ready(self) -> None:
        self.score = 0
        self.coins = [Coin(Vector2(random.uniform(0, 400), 50 * y), random.randint(1, 5)) for y in range(9)]

    def _process(self, delta: float) -> None:
        self.position += Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down") * self.speed * delta
        near = [coin for coin in self.coins if coin.at.distance_to(self.position) < 16]
        for coin in near:
            self.coins.remove(coin)
            self.score += coin.worth
        self.label.text = f"Score: {self.score}, {len(self.coins)} left"
        if near and not self.coins:
            self.won.emit(self.score)
"""


def test_a_one_script_game_adds_under_20_kb(tmp_path):
    scripts = compile_scripts(write_project(tmp_path, {"game.py": GAME}), Options(verify=False))
    added = {path: len(text.encode()) for path, text in scripts.items() if path.startswith(FOLDER)}
    assert 0 < sum(added.values()) < 20_000, added
