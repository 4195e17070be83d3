"""Cook `size` pancake orders, coping with empty jars and burnt batter."""

RECIPES = {
    "plain": {"flour": 2, "milk": 1},
    "berry": {"flour": 2, "milk": 1, "berries": 3},
    "honey": {"flour": 1, "milk": 2, "honey": 1},
}
ORDERS = ["plain", "berry", "honey", "plain", "berry", "plain", "pickle"]


class KitchenError(Exception):
    pass


class EmptyJar(KitchenError):
    def __init__(self, ingredient: str) -> None:
        super().__init__(f"no {ingredient} left")
        self.ingredient = ingredient


class Burnt(KitchenError):
    pass


def cook(order: str, heat: int, pantry: dict[str, int]) -> int:
    if order not in RECIPES:
        raise KitchenError(f"{order} is not on the menu")
    recipe = RECIPES[order]
    for ingredient, amount in recipe.items():
        if pantry[ingredient] < amount:
            raise EmptyJar(ingredient)
    for ingredient, amount in recipe.items():
        pantry[ingredient] -= amount
    if heat > 8:
        raise Burnt("the pan was too hot")
    return sum(recipe.values())


def run(size: int) -> list[int | str]:
    pantry = {"flour": 30, "milk": 20, "berries": 15, "honey": 5}
    coins = refills = burnt = 0
    complaint = ""
    for n in range(size):
        try:
            coins += cook(ORDERS[n % len(ORDERS)], n * 3 % 10, pantry)
        except EmptyJar as error:
            pantry[error.ingredient] += 25
            refills += 1
        except Burnt:
            burnt += 1
        except KitchenError as error:
            complaint = str(error)
    return [coins, refills, burnt, complaint]
