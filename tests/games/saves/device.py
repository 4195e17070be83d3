"""The save folder, and starting the game on it, as either runtime shows them."""

import shutil
from pathlib import Path

from games.saves.sample import HUB_FILE
from godot import OK, ConfigFile, Node, ProjectSettings

SAVE_PATH = "user://high_scores.cfg"


def progress_of(manager):
    return {
        **manager.get_all_scores(),
        "coins": manager.get_coins(),
        "items": manager.get_inventory(),
        "equipped_items": dict(manager.equipped_items),
    }


def plain_config():
    config = ConfigFile()
    assert config.load(SAVE_PATH) == OK
    return config


def plain_read():
    """What the hub's progress panel and ScoreManager would find."""
    config = plain_config()
    scores = {game: config.get_value("high_scores", game) for game in config.get_section_keys("high_scores")}
    assert all(type(score) is int for score in scores.values())
    return {
        **scores,
        "coins": config.get_value("player_data", "coins"),
        "items": config.get_value("inventory", "items"),
        "equipped_items": config.get_value("player_data", "equipped_items"),
    }


class Device:
    def __init__(self, engine):
        self.engine = engine
        self.save = Path(ProjectSettings.globalize_path(SAVE_PATH))
        self.copy = self.save.with_name("high_scores.cfg.bak")
        self.pending = self.save.with_name("high_scores.cfg.tmp")
        self._script = engine.root.get_node("ScoreManager").get_script()
        self._warnings_before = 0

    def start(self):
        """A new ScoreManager, which knows only what is on disk."""
        self._warnings_before = len(self.engine.warnings)
        manager = Node()
        manager.set_script(self._script)
        return self.engine.add(manager)

    def start_with(self, data):
        self.save.write_bytes(data if isinstance(data, bytes) else data.encode())
        return self.start()

    def start_played(self):
        """With the sample's progress, saved by our ScoreManager."""
        self.wipe()
        self.start_with(HUB_FILE)
        return self.start()

    @property
    def warnings(self):
        """Since the last start."""
        return "\n".join(self.engine.warnings[self._warnings_before :])

    def text(self):
        return self.save.read_text(encoding="utf-8")

    def kept(self, label="damaged"):
        return [path.read_bytes() for path in sorted(self.save.parent.glob(f"high_scores.cfg.{label}-*"))]

    def wipe(self):
        for path in self.save.parent.glob("high_scores.cfg*"):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()
