"""Writes the memory games' options reference from their tables."""

import json

from minigames.memory.catalog import GAMES
from minigames.memory.frame.game import Game
from minigames.memory.frame.options.option import THEMES, Kind, Option, shared_options
from nyuron.translations import read_english

HEAD = """# Memory game options

`./run reference` generates this page from each game's `game.py`. [Memory games](memory-games.md) explains how
options are given and layered. Coins are paid only for a win in the menu.
"""
TYPES = {
    Kind.FLAG: "true or false",
    Kind.TEXT: "text",
    Kind.THEME: ", ".join(f"`{theme}`" for theme in THEMES),
    Kind.PRESET: "a preset's name",
    Kind.SEED: "whole number or null",
    Kind.WORDS: "list of text or null",
}


def _table(head: list[str], rows: list[list[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in [head, ["---"] * len(head), *rows])


def _option_row(option: Option) -> list[str]:
    sort = "number" if option.kind == Kind.NUMBER else "whole"
    values = TYPES.get(option.kind, f"{sort}, {option.low} to {option.high} {option.unit}")
    return [f"`{option.name}`", f"`{json.dumps(option.default)}`", values, option.about]


def _options(options: list[Option]) -> str:
    return _table(["Option", "Default", "Values", "Meaning"], [_option_row(option) for option in options])


def _section(game: Game, shared: list[Option]) -> str:
    english = read_english()
    usual = {option.name: option.default for option in shared}
    own = [option for option in game.options if usual.get(option.name, ...) != option.default]
    presets = [
        [
            f"`{preset.name}`",
            ", ".join(f"{key} {json.dumps(value)}" for key, value in preset.options.items()) or "nothing",
            str(preset.coins()),
        ]
        for preset in game.presets
    ]
    return "\n".join(
        [
            f"## {game.name}\n",
            f'Shown as "{game.title.spanish}" or "{english[game.title.spanish]}". '
            f"{english[game.how_to.spanish]}\n",
            _options(own),
            _table(["Preset", "Sets", "Coins"], presets),
        ]
    )


def page() -> str:
    shared = shared_options(auto_start=True)
    return "\n".join([HEAD, "## Every game\n", _options(shared), *(_section(game, shared) for game in GAMES)])
