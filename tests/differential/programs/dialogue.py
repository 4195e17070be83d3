"""A dialogue tree held as nested data, with text formatting."""

from dataclasses import dataclass
from typing import Any, Union, cast

SCRIPT: list[dict[str, Any]] = [
    {"say": "Hello, {name}! You owe {gold:,} gold.", "who": "Innkeeper"},
    {"if": ["gold", ">", 1000], "then": {"give": ("key", 1)}, "else": None},
    {"choice": ["Pay", "Run", "Haggle"], "default": -1},
    {"wait": 0.25},
    {"wait": 2},
    {"give": ("ale", 3), "quiet": True},
    {},
]


@dataclass
class Number:
    value: float


@dataclass
class Add:
    left: "Expression"
    right: "Expression"


@dataclass
class Name:
    key: str


Expression = Union[Number, Add, Name]


def evaluate(node: Expression, scope: dict[str, int]) -> float:
    match node:
        case Number(value) | Add(Number(0), Number(value)):
            return value
        case Add(left=Name() as name, right=right) if name.key not in scope:
            return evaluate(right, scope)
        case Add(left, right):
            return evaluate(left, scope) + evaluate(right, scope)
        case Name(key):
            return scope[key]


def play(step: dict[str, Any] | None, state: dict[str, int]) -> str:
    match step:
        case None:
            return "-"
        case {"say": str(text)}:
            return "%-10s| %s" % (step.get("who", "?"), text.format(name="Ana", gold=state["gold"]))
        case {"if": [key, ">", limit], "then": branch}:
            return play(branch if state[key] > limit else step["else"], state)
        case {"choice": [first, *others]}:
            return "{0} or {1}; {d}".format(
                first, "/".join(others), d=cast(list[str], step["choice"])[step["default"]]
            )
        case {"wait": float(seconds)}:
            return f"{seconds=:.1f}"
        case {"wait": int() as frames}:
            return f"{frames = }"
        case {"give": (item, count)}:
            state[item] = state.get(item, 0) + count
            return f"{count} {item}{'s' * (count != 1)}"
    return f"unknown {step}"


def main() -> list[str]:
    state = {"gold": 12500}
    out = [play(step, state) for step in SCRIPT]
    tree = Add(Add(Name("luck"), Number(2)), Add(Name("ale"), Add(Number(0), Number(0.5))))
    out.append(f"{evaluate(tree, state)} {evaluate(Name('key'), state)} {tree.left}")
    width = 14
    out.append(f"{'Inn':=^{width}}|{0.456:>{width}.{1}%}|{255:#06x}|{-5:+}|{True!s:>5}|{{}}|{1e6:_.0f}")
    out.append("%(gold)d gold, %(ale)03d%%" % state + " %5.1f %r" % (2.25, "x"))
    for template in ("{} and {}", "{1!r:>{width}}{{{0}}}", "é{width:03d}"):
        out.append(template.format(1.0, "b", width=5) + "{gold}".format(**state))
    return out
