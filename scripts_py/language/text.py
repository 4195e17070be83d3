"""Words shown to the player. They are written in Spanish; `en.po` has their English."""

SPANISH = "es"
ENGLISH = "en"
LANGUAGES = [SPANISH, ENGLISH]


class Text:
    """Marks a phrase for translation. `{n}` and `{total}` stand for numbers, filled in when it is said."""

    def __init__(self, spanish: str) -> None:
        self.spanish = spanish


def language_of(locale: str) -> str:
    """`es`, given `es_CL` or ` ES-cl`."""
    return locale.strip().lower().replace("-", "_").split("_")[0]
