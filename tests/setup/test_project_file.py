import codecs

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pythonscript.toolchain import SetupError
from pythonscript.toolchain.new_project import PLUGIN, enable_plugin
from pythonscript.toolchain.project_file import MAX_BYTES, open_project, quote
from support.files import write

TEXT = """; Engine configuration file.
config_version=5

[application]

config/name = "Año \\"2\\"" ; a comment
config/description="First line
[autoload]
Fake=1"

[autoload]

Scores="*res://scores.gd"

[input]

jump={
"events": [Object(InputEventKey,"label":"]")
]
}
"ui left"=2
"""
SPELLINGS = {
    "clean": str.encode,
    "bom": lambda text: codecs.BOM_UTF8 + text.encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
}


def project(folder, content):
    return open_project(write(folder, {"project.godot": content}))


@pytest.mark.parametrize("spell", SPELLINGS.values(), ids=SPELLINGS)
def test_reading(tmp_path, spell):
    file = project(tmp_path, spell(TEXT))
    assert file.get("", "config_version") == "5"
    assert file.get_string("application", "config/name") == 'Año "2"'
    assert file.section("autoload") == {"Scores": '"*res://scores.gd"'}
    assert list(file.section("input")) == ["jump", "ui left"]
    assert file.get("display", "anything") is None


@pytest.mark.parametrize("spell", SPELLINGS.values(), ids=SPELLINGS)
def test_an_edit_keeps_every_other_byte(tmp_path, spell):
    file = project(tmp_path, spell(TEXT))
    file.set("application", "config/name", quote("B"))
    file.set("autoload", "Games", quote("g"))
    file.remove("input", "jump")
    file.set_strings("editor_plugins", "enabled", ["a", "b"])
    file.save()
    expected = (
        TEXT.replace('"Año \\"2\\""', '"B"')
        .replace('scores.gd"\n', 'scores.gd"\nGames="g"\n')
        .replace(TEXT[TEXT.index("jump") : TEXT.index('"ui left"')], "")
    )
    expected += '\n[editor_plugins]\n\nenabled=PackedStringArray("a", "b")\n'
    assert file.path.read_bytes() == spell(expected)


def test_latin_1_and_a_missing_last_newline_survive(tmp_path):
    file = project(tmp_path, b'[a]\nname="a\xf1o"')
    file.set("a", "b", "1")
    assert file.to_bytes() == b'[a]\nname="a\xf1o"\nb=1'


def test_any_text_stays_text(tmp_path):
    write(tmp_path, {"project.godot": TEXT})

    @settings(derandomize=True, max_examples=60, deadline=None, database=None)
    @given(st.lists(st.text('"\\\n\r;[](){}=uñ0 ')))
    def check(strings):
        file = open_project(tmp_path)
        file.set_strings("autoload", "New", strings)
        assert file.get_strings("autoload", "New") == strings
        file.remove("autoload", "New")
        assert file.to_bytes() == TEXT.encode()

    check()


def test_our_plugin_joins_the_others_once(tmp_path):
    file = project(tmp_path, '[editor_plugins]\nenabled=PackedStringArray("res://other.cfg")\n')
    enable_plugin(file)
    enable_plugin(file)
    assert file.get_strings("editor_plugins", "enabled") == ["res://other.cfg", PLUGIN]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("config_version=4\n", "Godot 3 project"),
        ('config_version=5\n[a]\nb="open\n', r"project\.godot:3: a quote or bracket"),
        ("config_version=5\n<<<<<<< HEAD\n", r"project\.godot:2: expected"),
        (TEXT.encode("utf-16"), "Save it as UTF-8"),
        ('config_version="4"\n', "Godot 3 project"),
        (TEXT.replace("\n", "\r"), "LF or CRLF"),
        (" " * (MAX_BYTES + 1), "too large"),
    ],
    ids=["godot 3", "unclosed", "conflict", "utf-16", "quoted version", "cr", "huge"],
)
def test_a_bad_file_is_explained(tmp_path, content, cause):
    with pytest.raises(SetupError, match=cause):
        project(tmp_path, content)
