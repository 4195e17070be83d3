"""Serve `size` scribbled pancake orders, apologising for those that cannot be made."""

PRICES = {"honey": 3, "banana": 4, "lemon": 2, "cherry": 5}
ORDERS = [
    "2 honey",
    "1 banana",
    "lots lemon",
    "3 cherry",
    "4 lemon",
    "1 pickle",
    "honey",
    "5 banana",
    "2 cherry",
]


class SoldOut(Exception):
    """There is not enough of a topping left."""


def parse(order: str) -> tuple[int, str]:
    amount, topping = order.split()
    return int(amount), topping


def serve(order: str, pantry: dict[str, int]) -> int:
    amount, topping = parse(order)
    price = PRICES[topping] * amount
    if pantry[topping] < amount:
        raise SoldOut(f"only {pantry[topping]} {topping} left")
    pantry[topping] -= amount
    return price


def run(size: int) -> list[int | str]:
    pantry: dict[str, int] = {}
    coins = smudged = unknown = sold_out = customers = 0
    apology = ""
    for i in range(size):
        if i % 40 == 0:
            pantry = dict.fromkeys(PRICES, 18)
        try:
            coins += serve(ORDERS[i * 4 % len(ORDERS)], pantry)
        except ValueError:
            smudged += 1
        except KeyError:
            unknown += 1
        except SoldOut as error:
            sold_out += 1
            apology = f"Sorry, {error}"
        finally:
            customers += 1
    return [coins, smudged, unknown, sold_out, customers, apology]
