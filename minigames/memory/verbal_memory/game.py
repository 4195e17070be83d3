"""VerbalMemory: its texts, options, presets and ladder."""

from random import Random

from minigames.memory.frame.game import (
    Game,
    hard,
    kids,
    standard,
    tutorial,
)
from minigames.memory.frame.options.option import (
    MAX_WORDS,
    Kind,
    Option,
    answer_time,
    whole,
)
from minigames.memory.frame.options.values import Options
from minigames.memory.frame.rules import Rules
from minigames.memory.frame.symbols import shape_named
from minigames.memory.verbal_memory.rules import VerbalRules
from minigames.memory.verbal_memory.words import built_in_words
from scripts_py.language.text import Text


class VerbalMemory(Game):
    def __init__(self) -> None:
        super().__init__("VerbalMemory", "res://minigames/memory/verbal_memory/view.tscn", auto_start=True)
        self.icon = shape_named("flag")
        self.title = Text("Palabras")
        self.how_to = Text(
            "Las palabras salen de una en una. Di si ya la has visto en esta partida o si es nueva."
        )
        self.answer_prompt = Text("¿Vista o nueva?")
        self.add_options(
            [
                whole("maxStrikes", 3, 1, 99, "strikes", "The strike that loses."),
                whole(
                    "wordsToShow",
                    50,
                    1,
                    MAX_WORDS,
                    "words",
                    "Right calls to win; at most the size of `words`.",
                ),
                answer_time("wordDuration", 5000, "Time for each word; late is a strike."),
                Option(
                    "words", Kind.WORDS, None, "The pool. Null is the 160 built-in words of the language."
                ),
            ]
        )
        self.presets = [
            kids({"maxStrikes": 3, "wordsToShow": 4}),
            tutorial({"maxStrikes": 5, "wordsToShow": 10, "wordDuration": 7000}),
            standard({"wordsToShow": 30}),
            hard({"maxStrikes": 2, "wordsToShow": 40, "wordDuration": 3500}),
        ]
        self.set_ladder(
            ["wordsToShow", "maxStrikes", "wordDuration"],
            [
                [3, 3, 8000],
                [4, 3, 8000],
                [6, 3, 8000],
                [8, 3, 8000],
                [11, 3, 7000],
                [14, 3, 7000],
                [18, 3, 6000],
                [23, 3, 6000],
                [30, 3, 5000],
                [35, 3, 4500],
                [35, 2, 4000],
                [40, 2, 3500],
            ],
        )

    def make_rules(self, options: Options, rng: Random) -> Rules:
        return VerbalRules(options, rng)

    def settle(self, options: Options) -> None:
        if not options.has("words"):
            options.values["words"] = built_in_words(options.language)
        pool = len(options.words("words"))
        options.cap("wordsToShow", pool, f"the pool has {pool} different words")
