"""The launcher's arguments: `--game=NAME [--preset=NAME] [--set=KEY=VALUE]... [--seed=N] [--autoplay]`."""

from dataclasses import dataclass

from minigames.memory.catalog import find_game, game_names
from minigames.memory.frame.game import Game
from minigames.memory.frame.options.checker import Checker
from minigames.memory.frame.options.config import from_command_line
from minigames.memory.frame.options.names import quoted, unknown_name


class UsageError(Exception):
    pass


@dataclass
class Arguments:
    game: str
    options: dict[str, object]
    autoplay: bool


def parse_arguments(words: list[str]) -> Arguments:
    game = _named_game(words)
    options: dict[str, object] = {}
    checker = Checker(game)
    for word in words:
        flag, _, value = word.partition("=")
        key, equals, text = value.partition("=")
        if flag in ("--preset", "--seed"):
            options.update(from_command_line(game, flag.removeprefix("--"), value))
        elif flag == "--set" and equals:
            options.update(from_command_line(game, key, text))
        elif flag == "--set":
            checker.errors.append(f"--set takes KEY=VALUE, not {quoted(value)}")
        elif flag not in ("--game", "--autoplay"):
            checker.errors.append(f"unknown argument {quoted(word)}")
    checker.check_all(options)
    if checker.errors:
        raise UsageError(f"{game.name}: " + "; ".join(checker.errors))
    return Arguments(game.name, options, "--autoplay" in words)


def _named_game(words: list[str]) -> Game:
    name = next((word.removeprefix("--game=") for word in reversed(words) if word.startswith("--game=")), "")
    if (game := find_game(name)) is None:
        problem = unknown_name("game", name, game_names()) if name else "no --game=NAME."
        raise UsageError(f"{problem} The memory games are: " + ", ".join(game_names()))
    return game
