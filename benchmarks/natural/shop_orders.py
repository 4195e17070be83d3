"""Handles `size` typed orders, of which about a quarter fail with an exception."""

PRICES = {"rope": 3, "lamp": 12, "map": 7, "boat": 90}
ORDERS = ["rope 2", "lamp 1", "map 3", "rope 5", "boat 4", "map 1", "lamp two", "rope 1", "sword 1", "map 2"]


class ShopError(Exception):
    pass


class Wallet:
    def __init__(self, coins: int) -> None:
        self.coins = coins

    def pay(self, amount: int) -> None:
        if amount > self.coins:
            raise ShopError(f"need {amount - self.coins} more")
        self.coins -= amount


def buy(wallet: Wallet, order: str) -> int:
    name, amount = order.split()
    if name not in PRICES:
        raise ShopError(f"no {name} here")
    count = int(amount)
    wallet.pay(PRICES[name] * count)
    return count


def run(size: int) -> list[int]:
    wallet = Wallet(50)
    bought = typos = complaints = 0
    for turn in range(size):
        try:
            bought += buy(wallet, ORDERS[turn % len(ORDERS)])
        except ValueError:
            typos += 1
        except ShopError as error:
            complaints += len(str(error))
        finally:
            wallet.coins = min(wallet.coins + 9, 200)
    return [bought, typos, complaints, wallet.coins]
