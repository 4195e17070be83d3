"""A theatre tycoon game spells show bills on a marquee from a limited box of letters."""

from collections import defaultdict

SHOWS = [
    "the midnight duck; comedy; 12",
    "seven angry turnips; drama; 18",
    "a voyage to the attic; adventure; 9",
    "waltz of the robots; musical; 25",
    "who took my hat; mystery; 14",
]
COPIES_IN_BOX = 3


def make_bill(listing: str, day: int) -> str:
    title, genre, price = (field.strip() for field in listing.split(";"))
    initials = "".join(word[0] for word in title.split())
    cost = int(price) + day % 4
    return f"{title} [{initials}-{day % 100:02d}] {genre} {cost} coins".upper()


def letters_short(bill: str) -> dict[str, int]:
    needed: defaultdict[str, int] = defaultdict(int)
    for letter in bill:
        if letter != " ":
            needed[letter] += 1
    return {letter: n - COPIES_IN_BOX for letter, n in needed.items() if n > COPIES_IN_BOX}


def run(size: int) -> int:
    rented: dict[str, int] = {}
    width = 0
    for day in range(size):
        bill = make_bill(SHOWS[day % len(SHOWS)], day)
        width += len(bill)
        for letter, missing in letters_short(bill).items():
            rented[letter] = rented.get(letter, 0) + missing
    return width + sum(ord(letter) * count for letter, count in rented.items())
