"""How `export(...)`'s options read in the engine's terms. The runtime and the compiler share this."""

from collections.abc import Mapping
from typing import Any

_NUMBERS = ("int", "float")
_VECTORS = ("Vector2", "Vector2i", "Vector3", "Vector3i", "Vector4", "Vector4i")
_LAYERS = [f"{size}_{use}" for size in ("2d", "3d") for use in ("physics", "render", "navigation")]
_RANGE_EXTRAS = ("or_greater", "or_less", "suffix")

# The types that each option is for.
OPTIONS = {
    "range": _NUMBERS,
    "or_greater": _NUMBERS,
    "or_less": _NUMBERS,
    "suffix": _NUMBERS + _VECTORS,
    "choices": ("str", "int"),
    "flags": ("int",),
    "layers": ("int",),
    "file": ("str",),
    "folder": ("str",),
    "multiline": ("str",),
    "placeholder": ("str",),
    "alpha": ("Color",),
}


def hint(type_name: str, options: Mapping[str, Any]) -> tuple[str, str]:
    """The name of a PROPERTY_HINT_ constant, and its string. Unfit options raise ValueError."""
    for name in options:
        if name not in OPTIONS:
            raise ValueError(f"export() has no option `{name}`")
        if type_name not in OPTIONS[name]:
            raise ValueError(f"`{name}` is for {' or '.join(OPTIONS[name][:2])}, not {type_name}")
    given = {name: value for name, value in options.items() if value is not (name == "alpha")}
    main = [
        name for name in given if name not in _RANGE_EXTRAS or (name == "suffix" and "range" not in given)
    ]
    if len(main) > 1:
        raise ValueError(f"`{main[0]}` and `{main[1]}` cannot be combined")
    if "range" not in given and given.keys() & {"or_greater", "or_less"}:
        raise ValueError("`or_greater` and `or_less` need a `range`")
    name = main[0] if main else ""
    value = given.get(name)
    match name, value:
        case "range", [int() | float() as low, int() | float() as high, *step] if (
            low < high and len(step) < 2
        ):
            extras = [
                f"suffix:{given[key]}" if key == "suffix" else key for key in _RANGE_EXTRAS if key in given
            ]
            return "RANGE", ",".join([*map(str, (low, high, *step)), *extras])
        case "range", _:
            raise ValueError("`range` is (low, high) or (low, high, step), with low below high")
        case "choices" | "flags", [_, *_] as names if all(isinstance(n, str) and "," not in n for n in names):
            return "ENUM" if name == "choices" else "FLAGS", ",".join(names)
        case "choices" | "flags", _:
            raise ValueError(f"`{name}` is a list of names, none with a comma")
        case "layers", _ if value not in _LAYERS:
            raise ValueError(f"`layers` is one of {', '.join(_LAYERS)}")
        case "layers", _:
            return f"LAYERS_{str(value).upper()}", ""
    return {
        "": ("NONE", ""),
        "suffix": ("NONE", f"suffix:{value}"),
        "file": ("FILE_PATH", str(value)),
        "folder": ("DIR", ""),
        "multiline": ("MULTILINE_TEXT", ""),
        "placeholder": ("PLACEHOLDER_TEXT", str(value)),
        "alpha": ("COLOR_NO_ALPHA", ""),
    }[name]


def label(member: str) -> str:
    """An enum's member, as a list of choices shows it."""
    return member.replace("_", " ").title()


def headings(previous: str, group: str) -> list[tuple[str, str]]:
    """Each "group" and "subgroup" to open between an export in `previous` and one in `group`."""
    old_top, _, old_rest = previous.partition("/")
    top, _, rest = group.partition("/")
    opened = [("group", top)] if top != old_top else []
    if rest != ("" if opened else old_rest):
        opened.append(("subgroup", rest))
    return opened
