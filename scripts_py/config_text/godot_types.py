"""The Godot types that a config file may spell out. Only plain data is allowed."""

import re

from scripts_py.config_text.numerals import NUMBER
from scripts_py.config_text.value import Kind, Value

# ConfigFile builds an object or loads a file on meeting these.
CODE_TYPES = ["Object", "Resource", "ExtResource", "SubResource"]
NAME_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_"
SPECIAL_FLOATS = ["inf", "-inf", "inf_neg", "nan"]
BASE64 = re.compile(r"[A-Za-z0-9+/]*={0,2}")
ANY_COUNT = -1
_PACKED = "Byte Color Float32 Float64 Int32 Int64 String Vector2 Vector3 Vector4"
_TYPES_BY_COUNT = {
    ANY_COUNT: ["RID", *(f"Packed{item}Array" for item in _PACKED.split())],
    0: ["Callable", "Signal"],
    1: ["NodePath"],
    2: ["Vector2", "Vector2i"],
    3: ["Vector3", "Vector3i"],
    4: ["Color", "Plane", "Quaternion", "Rect2", "Rect2i", "Vector4", "Vector4i"],
    6: ["AABB", "Transform2D"],
    9: ["Basis"],
    12: ["Transform3D"],
    16: ["Projection"],
}
ARGUMENT_COUNTS = {name: count for count, names in _TYPES_BY_COUNT.items() for name in names}


def accepts(type_name: str, arguments: list[Value]) -> bool:
    """Whether ConfigFile could read `type_name(arguments)`; if not, it would drop the rest of the file."""
    count = ARGUMENT_COUNTS[type_name]
    if (count != ANY_COUNT and count != len(arguments)) or (type_name == "RID" and len(arguments) > 1):
        return False
    strings = [each.text for each in arguments if each.kind == Kind.TEXT and not each.wrapper]
    if type_name == "PackedByteArray" and len(strings) == len(arguments) == 1:
        return len(strings[0]) % 4 == 0 and bool(BASE64.fullmatch(strings[0]))
    if type_name in ("NodePath", "PackedStringArray"):
        return len(strings) == len(arguments)
    reals = [each for each in arguments if each.as_float() is not None or each.text in SPECIAL_FLOATS]
    return len(reals) == len(arguments) and all(each.kind == Kind.WORD for each in reals)


def is_constant(word: str) -> bool:
    """Whether ConfigFile reads this word without quotes."""
    return word in ["true", "false", "null", "nil", *SPECIAL_FLOATS] or bool(NUMBER.fullmatch(word))
