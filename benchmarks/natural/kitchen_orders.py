"""Cooks orders from a pantry, restocking what runs out and refusing what is not on the menu."""

MENU = {"omelette": ["egg", "butter"], "toast": ["bread", "butter"], "sandwich": ["bread", "egg", "ham"]}
ORDERS = ["toast", "omelette", "sandwich", "toast", "omelette", "sandwich", "toast", "lobster"]


class OutOfStock(Exception):
    def __init__(self, item: str) -> None:
        super().__init__(f"no {item} left")
        self.item = item


def cook(dish: str, pantry: dict[str, int]) -> int:
    items = MENU[dish]
    for item in items:
        if pantry[item] == 0:
            raise OutOfStock(item)
    for item in items:
        pantry[item] -= 1
    return 3 * len(items)


def run(size: int) -> list[int]:
    pantry = {"egg": 6, "butter": 9, "bread": 8, "ham": 4}
    takings = restocks = refused = 0
    for n in range(size):
        try:
            takings += cook(ORDERS[n % len(ORDERS)], pantry)
        except OutOfStock as error:
            pantry[error.item] += 12
            restocks += 1
        except KeyError:
            refused += 1
    return [takings, restocks, refused, sum(pantry.values())]
