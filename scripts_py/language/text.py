"""Words shown to the player. They are written in Spanish; `en.po` has their English."""

from dataclasses import dataclass

SPANISH = "es"
ENGLISH = "en"
LANGUAGES = [SPANISH, ENGLISH]


@dataclass(frozen=True)
class Text:
    """Marks a phrase for translation. `{n}` and `{total}` stand for numbers, filled in when it is said."""

    spanish: str


def language_of(locale: str) -> str:
    """`es`, given `es_CL` or ` ES-cl`."""
    return locale.strip().lower().replace("-", "_").split("_")[0]
