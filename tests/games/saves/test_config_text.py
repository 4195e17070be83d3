"""The reader and writer on their own, with no engine."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scripts_py.config_text.encodings import decode
from scripts_py.config_text.numerals import parse_float, parse_int
from scripts_py.config_text.reader import parse_bytes, parse_text
from scripts_py.config_text.writer import literal, write_text

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)
TOKENS = [
    *"[]{}(),:=;#\"'\\\n\r &.-e",
    "a",
    "7",
    "\n[s]\n",
    "\nk=",
    "Vector2(",
    "Array[int]([",
    "Object(",
    "\\u",
]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("dark", '"dark"'),
        ("sol, luna ; nota", '"sol, luna"'),
        ("12;nota", "12"),
        ("12 // nota", "12"),
        ("Sala #1 # nota", '"Sala #1"'),
        ("#ff0000", '"#ff0000"'),
        ("res://a.png", '"res://a.png"'),
        ("'tis", '"\'tis"'),
        ("Hola (mundo)", '"Hola (mundo)"'),
        ("+.5", "0.5"),
        ('"\\u00f1\\ud83d\\ude00\\u0000"', '"ñ😀\ufffd"'),
        ("[a b, 2,\n # nota\n 'c'\n d,]", '["a b", 2, "c", "d"]'),
        ("\n{a: [1], 'b': {}}", '{\n"a": [1],\n"b": {}\n}'),
    ],
)
def test_what_people_type(typed, meant):
    document = parse_text(f"key = {typed}\nnext=1")
    assert document.problems == []
    assert [literal(entry.value) for entry in document.entries()] == [meant, "1"]


def test_problems_and_entries_carry_their_line():
    document = parse_text('# top\n[a]\nx="two\nlines"\nwhat\ny=[1,\n2\nok=1\n[b\nz=1\nz=2\n')
    assert [(entry.label(), entry.line, entry.broken) for entry in document.entries()][:2] == [
        ("[a] x", 3, False),
        ("[a] y", 6, True),
    ]
    assert [problem.line for problem in document.problems] == [5, 6, 9, 11]
    assert document.find("b", "z").value.as_int() == 2


def test_flags():
    words = ["TRUE", "no", '"on"', "1", "[true]"]
    flags = [parse_text(f"k={word}").entries()[0].value.as_bool() for word in words]
    assert flags == [True, False, True, None, None]


@pytest.mark.parametrize(
    ("text", "whole", "real"),
    [
        ("-007", -7, -7.0),
        ("4.0", 4, 4.0),
        ("1e3", 1000, 1000.0),
        ("4.5", None, 4.5),
        ("2.000", None, 2.0),
        ("0.000", 0, 0.0),
        ("2.00", 2, 2.0),
        ("2000.000", 2000, 2000.0),
        (str(2**63), None, 2.0**63),
    ]
    + [(text, None, None) for text in ["", "-", ".", "1e", "1_0", "1,5", "٣", "inf", "1e999", "9" * 5000]],
    ids=lambda value: str(value)[:20],
)
def test_numbers(text, whole, real):
    assert (parse_int(text), parse_float(text)) == (whole, real)


@seeded
@given(st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0\r")))
def test_encodings_agree_with_pythons(rest):
    text = f"[a{rest}]"
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"):
        assert decode(text.encode(encoding)) == text


@seeded
@given(st.binary() | st.lists(st.sampled_from(TOKENS), min_size=8).map(lambda parts: "".join(parts).encode()))
def test_anything_is_read_and_what_is_written_reads_back_clean(data):
    written = write_text(parse_bytes(list(data)))
    again = parse_text(written)
    assert again.problems == []
    assert write_text(again) == written
