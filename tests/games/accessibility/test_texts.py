"""The catalogue has every phrase, and the font every letter."""

import re

from fontTools.ttLib import TTFont

from games.accessibility.phrases import in_scene, in_script, phrases
from nyuron.translations import read_english
from support.files import ROOT


def test_phrases_are_found_in_scripts_and_scenes():
    assert in_script('HELLO = Text("Hola " "{n}")\nprint("no")') == ["Hola {n}"]
    scene = (
        '[node]\ntext = "Dos\nlíneas"\naccessibility_name = "Ir"\n[node b]\ntext = "Puntos: 0"\ntext = "8"'
    )
    assert in_scene(scene) == ["Dos\nlíneas", "Ir"]


def test_every_phrase_has_its_english_and_none_is_left_over():
    english = read_english()
    assert {phrase: file for phrase, file in phrases().items() if not english.get(phrase)} == {}
    assert set(english) - set(phrases()) == set()


def test_translations_keep_their_numbers():
    for spanish, english in read_english().items():
        assert sorted(re.findall("{.*?}", spanish)) == sorted(re.findall("{.*?}", english)), spanish


def test_translating_twice_changes_nothing():
    """A label translates what `say` has translated already."""
    english = read_english()
    assert [words for words in english.values() if english.get(words, words) != words] == []


def test_the_font_has_every_letter():
    font = TTFont(ROOT / "minigames/nyuron_color/assets/seaside/font.ttf")
    letters = set("".join([*read_english(), *read_english().values()])) - {"\n"}
    assert letters - set(map(chr, font.getBestCmap())) == set()
