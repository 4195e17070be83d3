"""Words shown to the player, in each language the games speak."""

SPANISH = "es"
ENGLISH = "en"


class Text:
    """One phrase. `{n}` and `{total}` stand for numbers that are filled in when it is shown."""

    def __init__(self, es: str, en: str) -> None:
        self.es = es
        self.en = en

    def in_language(self, language: str) -> str:
        return self.en if language == ENGLISH else self.es
