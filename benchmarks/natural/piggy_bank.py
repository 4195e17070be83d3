"""Children lend each other pocket money; a piggy bank can be too empty or too full."""


class NotEnoughCoins(Exception):
    def __init__(self, missing: int) -> None:
        super().__init__(f"{missing} coins short")
        self.missing = missing


class BankFull(Exception):
    pass


class PiggyBank:
    def __init__(self, coins: int, capacity: int) -> None:
        self.coins = coins
        self.capacity = capacity

    def take(self, amount: int) -> None:
        if amount > self.coins:
            raise NotEnoughCoins(amount - self.coins)
        self.coins -= amount

    def put(self, amount: int) -> None:
        if self.coins + amount > self.capacity:
            raise BankFull("no room for more coins")
        self.coins += amount


def lend(giver: PiggyBank, taker: PiggyBank, amount: int) -> None:
    giver.take(amount)
    try:
        taker.put(amount)
    except BankFull:
        giver.put(amount)
        raise


def run(size: int) -> list[int]:
    banks = [PiggyBank(20 + i, 45 + 2 * i) for i in range(7)]
    lent = short = full = 0
    for day in range(size):
        amount = day * 7 % 19 + 1
        try:
            lend(banks[day % 7], banks[day // 3 % 7], amount)
        except NotEnoughCoins as error:
            short += error.missing
        except BankFull:
            full += 1
        else:
            lent += amount
    return [lent, short, full]
