"""Layers the built-in defaults, the config file, the preset and the call into each stage's options."""

from minigames.memory.frame.game import Game
from minigames.memory.frame.options.checker import Checker
from minigames.memory.frame.options.values import Options


class Plan:
    """What a call would play. `stages` is empty when there are errors."""

    def __init__(self, game: Game, call: object, config: dict[str, object], language: str) -> None:
        self.game = game
        self.stages: list[Options] = []
        self.summary: dict[str, object] = {}
        self._config = config
        self._language = language
        checker = Checker(game)
        given = {} if call is None else checker.check_all(call)
        self.errors = checker.errors
        self.warnings = checker.warnings
        if not self.errors:
            self._lay_out(given)

    def _lay_out(self, given: dict[str, object]) -> None:
        base = self._layered(given)
        self.summary = base.values
        overrides = base.values["stages"]
        if isinstance(overrides, list):
            self.stages = [self._layered(given | override) for override in overrides]
        else:
            self.stages = [base] * base.whole("stages")
        own = [warning for stage in self.stages for warning in stage.warnings]
        self.warnings = list(dict.fromkeys(self.warnings + own))

    def _layered(self, given: dict[str, object]) -> Options:
        values = {option.name: option.default for option in self.game.options} | self._config
        preset = self.game.preset(str(given.get("preset", values["preset"])))
        values.update(Checker(self.game).check_all(preset.options))
        values.update(given)
        options = Options(values, self._language)
        self.game.settle(options)
        return options
