"""A save as the hub's own ScoreManager writes it, and what it means."""

from pathlib import Path

HUB_FILE = (Path(__file__).parent / "data/high_scores.cfg").read_bytes()
HUB_TEXT = HUB_FILE.decode()
SCORES = {
    "memorice": 850,
    "turtle_runner": 2374,
    "worm_catch": 87,
    "food_catch": 1460,
    "counting_animals": 165,
    "nyuron_color": 13,
}
ITEMS = ["Caparazón Azul", "Corona", "Caparazón Purpura", "Gafas"]
WORN = {"caparazon": "Caparazón Purpura", "accesorio": "Corona"}
PROGRESS = {**SCORES, "coins": 1555, "items": ITEMS, "equipped_items": WORN}
NEW_PLAYER = {
    **dict.fromkeys(SCORES, 0),
    "coins": 0,
    "items": [],
    "equipped_items": {"caparazon": "default", "accesorio": "none"},
}
# What other scripts might keep in the file.
FOREIGN = """
[high_scores]
chess=7

[player_data]
nickname="Ana \\"la\\" [rápida];
coins=999"

[año 2\\]]
"a key=ñ"=Vector2(1.5, -2)
nested={
"a": [1, 2.5e-07, true, null, [], {}],
3: Color(1, 0, 0.5, 1)
}
names=PackedStringArray("a", "b")
typed=Array[int]([1, 1, 2])
table=Dictionary[String, int]({
"a": 1
})
name=&"n"
path=NodePath("a/b")
far=inf_neg
bytes=PackedByteArray("AQID")
least=-9223372036854775808
"""


def edited(text, old, new):
    assert old in text
    return text.replace(old, new)
