"""Translates in a domain of the games' own, which leaves the app's locale and texts alone."""

from godot import Translation, TranslationServer, load
from scripts_py.language.text import ENGLISH, Text

DOMAIN = "nyuron_games"
CATALOGS = {ENGLISH: "res://scripts_py/language/en.po"}


def start_speaking(language: str) -> None:
    domain = TranslationServer.get_or_add_domain(DOMAIN)
    # One catalogue at a time: the app's fallback locale, English unless set, would outrank Spanish.
    domain.clear()
    domain.set_locale_override(language)
    if language in CATALOGS:
        domain.add_translation(load(CATALOGS[language], Translation))


def stop_speaking() -> None:
    TranslationServer.remove_domain(DOMAIN)


def say(text: Text) -> str:
    if not TranslationServer.has_domain(DOMAIN):
        return text.spanish
    return TranslationServer.get_or_add_domain(DOMAIN).translate(text.spanish)


def say_count(text: Text, n: int, total: int = 0) -> str:
    return say(text).replace("{n}", str(n)).replace("{total}", str(total))
