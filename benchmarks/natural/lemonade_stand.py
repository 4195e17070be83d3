"""Serve a queue at a lemonade stand, coping with empty jugs and short pocket money."""

PRICES = {"lemonade": 5, "limeade": 6, "punch": 8}
ORDERS = ["lemonade", "punch", "limeade", "lemonade", "punch", "lemonade", "limeade", "cocoa", "lemonade"]


class SoldOut(Exception):
    pass


class TooFewCoins(Exception):
    def __init__(self, missing: int) -> None:
        super().__init__(f"{missing} coins short")
        self.missing = missing


class Stand:
    def __init__(self) -> None:
        self.cups = {drink: 12 for drink in PRICES}
        self.till = 0

    def sell(self, drink: str, coins: int) -> int:
        price = PRICES[drink]
        if self.cups[drink] == 0:
            raise SoldOut(drink)
        if coins < price:
            raise TooFewCoins(price - coins)
        self.cups[drink] -= 1
        self.till += price
        return coins - price


def run(size: int) -> list[int]:
    stand = Stand()
    change = refills = owed = unknown = 0
    for customer in range(size):
        drink = ORDERS[customer % len(ORDERS)]
        try:
            change += stand.sell(drink, 4 + customer * 7 % 13)
        except SoldOut:
            stand.cups[drink] = 12
            refills += 1
        except TooFewCoins as error:
            owed += error.missing
        except KeyError:
            unknown += 1
    return [stand.till, change, refills, owed, unknown]
