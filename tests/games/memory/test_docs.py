import re
import sys
from types import ModuleType

from games.memory.sessions import play_perfectly
from minigames.memory.frame.options.plan import Plan
from minigames.memory.frame.session import Session
from nyuron.options_reference import page
from support.files import ROOT

DOCS = ROOT / "docs"


def test_the_options_reference_is_current():
    assert (DOCS / "memory-options.md").read_text(encoding="utf-8") == page(), "run ./run reference"


def test_the_example_game_can_be_won(monkeypatch):
    guide = (DOCS / "memory-new-game.md").read_text(encoding="utf-8")
    for path, source in re.findall(r"```python\n# (\S+/(?:rules|game))\.py\n(.*?)```", guide, re.DOTALL):
        module = ModuleType(path.replace("/", "."))
        monkeypatch.setitem(sys.modules, module.__name__, module)
        exec(source, vars(module))
    plan = Plan(module.Newcomer(), {"preset": "Hard", "autoStart": True}, {}, "es")
    result = play_perfectly(Session(plan.game, plan.stages, 1))
    assert (result["won"], result["rounds"]) == (True, 3)
