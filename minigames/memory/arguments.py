"""The launcher's arguments: `--game=NAME [--preset=NAME] [--set=KEY=VALUE]... [--seed=N] [--autoplay]`."""

from minigames.memory.catalog import find_game, game_names
from minigames.memory.frame.game import Game
from minigames.memory.frame.options.checker import Checker
from minigames.memory.frame.options.config import from_command_line
from minigames.memory.frame.options.names import quoted, unknown_name


class Arguments:
    """`error` is empty when they can be played."""

    def __init__(self, words: list[str]) -> None:
        self.game = ""
        self.options: dict[str, object] = {}
        self.autoplay = "--autoplay" in words
        self.error = ""
        for word in words:
            if word.startswith("--game="):
                self.game = word.removeprefix("--game=")
        game = find_game(self.game)
        if game is None:
            problem = unknown_name("game", self.game, game_names()) if self.game != "" else "no --game=NAME."
            self.error = f"Error: {problem} The memory games are: " + ", ".join(game_names())
            return
        self.game = game.name
        checker = Checker(game)
        for word in words:
            self._read(game, word, checker.errors)
        checker.check_all(self.options)
        if len(checker.errors) > 0:
            self.error = f"Error: {game.name}: " + "; ".join(checker.errors)

    def _read(self, game: Game, word: str, errors: list[str]) -> None:
        flag, _, value = word.partition("=")
        if flag == "--preset" or flag == "--seed":
            self.options.update(from_command_line(game, flag.removeprefix("--"), value))
        elif flag == "--set":
            key, equals, text = value.partition("=")
            if equals == "":
                errors.append(f"--set takes KEY=VALUE, not {quoted(value)}")
            else:
                self.options.update(from_command_line(game, key, text))
        elif flag != "--game" and flag != "--autoplay":
            errors.append(f"unknown argument {quoted(word)}")
