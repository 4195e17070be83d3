"""Where a child's records, coins and items stand in the hub's `high_scores.cfg`."""

GAMES = ["memorice", "turtle_runner", "worm_catch", "food_catch", "counting_animals", "nyuron_color"]
SCORES = "high_scores"
PLAYER = "player_data"
INVENTORY = "inventory"
COINS = "coins"
EQUIPPED = "equipped_items"
ITEMS = "items"
FIRST_EQUIPPED = {"caparazon": "default", "accesorio": "none"}
LARGEST_INT = 9223372036854775807

_NUMBER = r"-?\d{1,18}"
# Printable ASCII that needs no escape, and the letters that UTF-8 spells in two bytes.
_NAME = r'"(?:[ !#-\[\]-~]|[\xC3-\xDF][\x80-\xBF])*+"'
_SLOT = f"{_NAME}: {_NAME}"
TIDY_SHAPE = (
    rf"\[{SCORES}\]\n\n(?:[a-z_]+={_NUMBER}\n)++"
    rf"\n\[{PLAYER}\]\n\n{COINS}={_NUMBER}\n{EQUIPPED}=\{{(?:\n{_SLOT}(?:,\n{_SLOT})*+\n)?\}}\n"
    rf"\n\[{INVENTORY}\]\n\n{ITEMS}=\[(?:{_NAME}(?:, {_NAME})*+)?\]\n"
)


def add_within_64_bits(first: int, second: int) -> int:
    if second > 0 and first > LARGEST_INT - second:
        return LARGEST_INT
    if second < 0 and first < -LARGEST_INT - second:
        return -LARGEST_INT
    return first + second
