"""The Godot types that a config file may spell out. Only plain data is allowed."""

from scripts_py.config_text.numerals import is_number
from scripts_py.config_text.value import Kind, Value

# ConfigFile builds an object or loads a file on meeting these.
CODE_TYPES = ["Object", "Resource", "ExtResource", "SubResource"]
SPECIAL_FLOATS = ["inf", "-inf", "inf_neg", "nan"]
BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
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
    if type_name == "PackedByteArray" and len(arguments) == 1 and _is_string(arguments[0]):
        return _is_base64(arguments[0].text)
    if type_name == "NodePath" or type_name == "PackedStringArray":
        return all(_is_string(argument) for argument in arguments)
    return all(_is_real(argument) for argument in arguments)


def _is_string(value: Value) -> bool:
    return value.kind == Kind.TEXT and value.wrapper == ""


def _is_real(value: Value) -> bool:
    return value.kind == Kind.WORD and (value.as_float() is not None or value.text in SPECIAL_FLOATS)


def _is_base64(text: str) -> bool:
    return len(text) % 4 == 0 and text.lstrip(BASE64) in ["", "=", "=="]


def is_constant(word: str) -> bool:
    """Whether ConfigFile reads this word without quotes."""
    return word in ["true", "false", "null", "nil"] or word in SPECIAL_FLOATS or is_number(word)
