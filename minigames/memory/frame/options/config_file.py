"""The config file on disk. As shipped it sets nothing, and then its reader is not loaded."""

from godot import FileAccess, RegEx, push_warning
from minigames.memory.catalog import GAMES
from minigames.memory.frame.game import Game

_COMMENTS_AND_HEADERS = r"\A(?:(?:;[^\r\n]*+|\[\w++\])?\n)*+\z"
_LONGEST_GLANCE = 50_000


def configured(game: Game, path: str) -> dict[str, object]:
    if _sets_nothing(path):
        return {}
    from minigames.memory.frame.options.config import Config
    from scripts_py.config_text.reader import parse_bytes
    from scripts_py.saves.disk import read_file

    contents = read_file(path)
    if contents.refusal != "":
        push_warning(f"{path} is ignored: {contents.refusal}")
    config = Config(parse_bytes(contents.data), game, GAMES)
    for warning in config.warnings:
        push_warning(f"{path} {warning}")
    return config.values


def _sets_nothing(path: str) -> bool:
    file = FileAccess.open(path, FileAccess.READ)
    if file is None:
        return False
    length = file.get_length()
    text = file.get_buffer(min(length, _LONGEST_GLANCE)).get_string_from_ascii()
    file.close()
    return len(text) == length and RegEx.create_from_string(_COMMENTS_AND_HEADERS).search(text) is not None
