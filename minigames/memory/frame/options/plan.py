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
        given: dict[str, object] = {}
        if call is not None:
            given = checker.check_all(call)
        self.errors = checker.errors
        self.warnings = checker.warnings
        if len(self.errors) == 0:
            self._lay_out(given)

    def _lay_out(self, given: dict[str, object]) -> None:
        base = self._layered(given)
        self.summary = base.values
        overrides = base.values["stages"]
        if isinstance(overrides, list):
            for override in overrides:
                merged = dict(given)
                for key in override:
                    merged[str(key)] = override[key]
                self.stages.append(self._layered(merged))
        else:
            self.stages = [base] * base.whole("stages")
        for stage in self.stages:
            for warning in stage.warnings:
                if warning not in self.warnings:
                    self.warnings.append(warning)

    def _layered(self, given: dict[str, object]) -> Options:
        values: dict[str, object] = {}
        for option in self.game.options:
            values[option.name] = option.default
        values.update(self._config)
        preset = self.game.preset(str(given.get("preset", values["preset"])))
        values.update(Checker(self.game).check_all(preset.options))
        values.update(given)
        options = Options(values, self._language)
        self.game.settle(options)
        return options
