"""`size` shoppers fill their baskets with the best bargains at a village market."""

from dataclasses import dataclass
from enum import Enum, auto


class Stall(Enum):
    FRUIT = auto()
    BREAD = auto()
    CHEESE = auto()
    TOYS = auto()


@dataclass
class Item:
    name: str
    stall: Stall
    price: int
    joy: int


def shop(goods: list[Item], skipped: Stall, coins: int) -> list[Item]:
    wanted = [item for item in goods if item.stall is not skipped and item.price <= coins]
    basket = []
    for item in sorted(wanted, key=lambda item: (-item.joy / item.price, item.name)):
        if item.price <= coins:
            coins -= item.price
            basket.append(item)
    return basket


def run(size: int) -> list[str]:
    stalls = list(Stall)
    goods = [Item(f"crate {i}", stalls[i % 4], 2 + i * 7 % 19, 1 + i * 5 % 23) for i in range(28)]
    takings = {stall: 0 for stall in Stall}
    treats = []
    for shopper in range(size):
        basket = shop(goods, stalls[shopper % 4], 8 + shopper * 3 % 40)
        for item in basket:
            takings[item.stall] += item.price
        treat = max(basket, key=lambda item: item.joy)
        treat.joy = treat.joy * 3 % 23 + 1
        treats.append(treat.name)
    busiest = max(takings, key=lambda stall: takings[stall])
    return [busiest.name, *treats[-3:], *(f"{stall.name} {coins}" for stall, coins in takings.items())]
