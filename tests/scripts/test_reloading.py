"""Files are saved under a running game."""

import subprocess
import threading
from textwrap import dedent

import pytest

from support.files import write
from support.processes import start
from support.projects import command, make_project

MAIN = """
    import sys, threading
    from godot import Node, exposed
    @exposed
    class Main(Node):
        def _ready(self):
            from hero import Hero
            self.hero = Hero()
            self.add_child(self.hero)
            threading.Thread(target=self.listen, daemon=True).start()
        def listen(self):
            for line in sys.stdin:
                self.call_deferred("answer", line)
        def answer(self, question):
            try:
                print("=", eval(question, {"hero": self.hero}))
            except Exception as error:
                print("=", repr(error))
"""
RULES = """
    from dataclasses import dataclass
    from enum import Enum
    BONUS = 1
    class Phase(Enum):
        PLAY = 1
    @dataclass
    class Score:
        points: int
        def doubled(self): return self.points * 2
    START = Score(5)
    def word(): return "old"
"""
BASE = """
    from godot import Node, exposed
    @exposed
    class Base(Node):
        def title(self): return "sir"
"""
HERO = """
    from base import Base
    from godot import export, exposed
    from rules import BONUS, START, Phase, Score, word
    @exposed
    class Hero(Base):
        def __init__(self):
            self.score, self.phase, self.word = Score(5), Phase.PLAY, word
        def title(self): return super().title() + " one"
        def facts(self):
            return self.score.doubled(), BONUS, self.word(), self.score == START, self.phase is Phase.PLAY
"""


class Game:
    def __init__(self, folder, process):
        self.folder, self.process, self.log = folder, process, []

    def ask(self, question):
        print(question, file=self.process.stdin, flush=True)
        while not (line := self.process.stdout.readline()).startswith("= "):
            assert line, "".join(self.log)
            self.log.append(line)
        return line[2:].strip()

    def until(self, question, answer):
        while self.ask(question) != answer:
            pass

    def until_logged(self, text):
        while text not in "".join(self.log):
            self.ask("0")

    def save(self, name, text):
        write(self.folder, {name: dedent(text)})


@pytest.fixture
def game(tmp_path):
    make_project(tmp_path, {"main.py": MAIN, "rules.py": RULES, "base.py": BASE, "hero.py": HERO})
    with start(command(tmp_path), stdin=subprocess.PIPE, merged=True) as process:
        limit = threading.Timer(60, process.kill)
        limit.start()
        running = Game(tmp_path, process)
        assert running.ask("hero.title()") == "sir one"
        yield running
        limit.cancel()
        process.kill()


def test_a_live_instance_gets_new_methods_and_exports_and_keeps_its_state(game):
    game.ask("setattr(hero.score, 'points', 9)")
    game.save("hero.py", HERO.replace(" one", " two") + "        lives = export(int, default=3)\n")
    game.until("hero.call('title')", "sir two")
    assert game.ask("hero.get('lives'), hero.score.points") == "(3, 9)"
    game.save("base.py", BASE.replace("sir", "dame") + "        def wave(self): return 'hi'\n")
    game.until("hero.call('title')", "dame two")
    assert game.ask("hero.call('wave')") == "hi"
    assert game.log == []


def test_a_helper_module_reloads(game):
    game.save("rules.py", RULES.replace("* 2", "* 3").replace("BONUS = 1", "BONUS = 2").replace("old", "new"))
    game.until("hero.facts()", "(15, 2, 'new', True, True)")
    assert game.log == []


@pytest.mark.parametrize(("damage", "error"), [("def (", "SyntaxError"), ("1 / 0", "ZeroDivisionError")])
def test_a_broken_save_loses_nothing(game, damage, error):
    game.save("hero.py", f"{HERO.replace(' one', ' bad')}    {damage}\n")
    game.until_logged(error)
    assert game.ask("hero.call('title'), hero.score.points") == "('sir one', 5)"
    game.save("hero.py", HERO.replace(" one", " mended"))
    game.until("hero.call('title')", "sir mended")
    assert "".join(game.log).count("SCRIPT ERROR") == 1
