"""Recipes as dictionaries and sets."""

RECIPES = {
    "plank": {"log": 1},
    "stick": {"plank": 2},
    "pick": {"stick": 2, "iron": 3},
    "torch": dict(stick=1, coal=1),
}
TAGS = {"log": frozenset({"wood", "fuel"}), "coal": frozenset(["fuel"]), "iron": frozenset[str]()}
COMBOS = {frozenset(("fire", "water")): "steam", frozenset(("fire", "earth")): "lava"}


def raw(item: str, count: int = 1, into: dict[str, int] | None = None) -> dict[str, int]:
    into = {} if into is None else into
    if item not in RECIPES:
        into[item] = into.get(item, 0) + count
    for part, each in RECIPES.get(item, {}).items():
        raw(part, each * count, into)
    return into


def build_order(goal: str) -> list[str]:
    order: list[str] = []
    done: set[str] = set()

    def visit(item: str) -> None:
        if item in done:
            return
        done.add(item)
        for part in sorted(RECIPES.get(item, {})):
            visit(part)
        order.append(item)

    visit(goal)
    return order


def main() -> list[str]:
    stock = {"log": 9, "iron": 2, "coal": 0}
    names, amounts = stock.keys(), stock.values()
    stock["gem"] = 1
    need = raw("pick", count=2)
    out = [f"{need} {build_order('pick')}", f"{list(names)} {sum(amounts)} {len(names)}"]
    out.append(
        f"{sorted(names & need.keys())} {sorted(names - need.keys())} {need.keys() <= names} {('gem', 1) in stock.items()}"
    )
    short = {k: n - stock.get(k, 0) for k, n in need.items() if n > stock.get(k, 0)}
    out.append(f"{short} {dict(sorted(stock.items(), key=lambda kv: -kv[1]))} {list(reversed(stock))}")
    del stock["coal"]
    stock |= {"coal": 4, "log": 1}
    stock.update(iron=7)
    stock.update([("sand", 2)])
    out.append(f"{stock.popitem()} {stock} {next(iter(stock))} {stock == dict(reversed(stock.items()))}")
    every = set[str]().union(*TAGS.values())
    out.append(
        f"{sorted(every)} {TAGS['coal'] < TAGS['log']} {TAGS['iron'].isdisjoint(every)} {every.issuperset(['fuel'])}"
    )
    out.append(f"{COMBOS.get(frozenset(['water', 'fire']))} {COMBOS.get(frozenset(['water']), 'nothing')}")
    users: dict[str, set[str]] = {}
    for product, parts in RECIPES.items():
        for part in parts:
            users.setdefault(part, set()).add(product)
    out.append(str({part: sorted(made) for part, made in users.items() if len(made) > 1}))
    keys, values = zip(*stock.items())
    out.append(
        f"{keys} {values} {min(stock, key=stock.__getitem__)} {max(stock.items(), key=lambda kv: kv[1])}"
    )
    return out
