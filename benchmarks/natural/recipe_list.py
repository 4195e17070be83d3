"""Parses recipe lines and adds the ingredients up into a shopping list."""

RECIPES = [
    "2 cups flour, 3 whole eggs, 1 cup milk",
    "4 ripe tomatoes,  1 red onion, 2 cloves garlic",
    "1 cup rice, 2 large Eggs, 3 cloves Garlic, 1 small onion",
    "5 tart apples, 1 cup Flour, 2 spoons sugar",
]


def run(size: int) -> list[int]:
    shopping: dict[str, int] = {}
    printed = 0
    for meal in range(size):
        guests = meal % 5 + 1
        for part in RECIPES[meal % len(RECIPES)].split(","):
            amount, unit, name = part.split()
            name = name.upper()
            needed = int(amount) * guests
            shopping[name] = shopping.get(name, 0) + needed
            printed += len(f"Meal {meal}: {needed} {unit} {name}")
    return [printed, len(shopping), shopping["EGGS"], max(shopping.values())]
