"""Picks a text's language from the engine's locale: English where that is English, otherwise Spanish."""

from godot import TranslationServer
from minigames.memory.frame.text import ENGLISH, SPANISH, Text


def language() -> str:
    return ENGLISH if TranslationServer.get_locale().startswith(ENGLISH) else SPANISH


def say(text: Text) -> str:
    return text.in_language(language())


def say_count(text: Text, n: int, total: int = 0) -> str:
    return say(text).replace("{n}", str(n)).replace("{total}", str(total))
