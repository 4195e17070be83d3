"""The config file on disk."""

from godot import push_warning
from minigames.memory.catalog import GAMES
from minigames.memory.frame.game import Game
from minigames.memory.frame.options.config import Config
from scripts_py.config_text.reader import parse_bytes
from scripts_py.saves.disk import DiskError, read_file


def configured(game: Game, path: str) -> dict[str, object]:
    try:
        config = Config(parse_bytes(read_file(path) or b""), game, GAMES)
    except DiskError as error:
        push_warning(f"{path} is ignored: {error}")
        return {}
    for warning in config.warnings:
        push_warning(f"{path} {warning}")
    return config.values
