"""The Godot types that a config file may spell out. Only plain data is allowed."""

from scripts_py.config_text.numerals import is_number
from scripts_py.config_text.value import Kind, Value

# ConfigFile builds an object or loads a file on meeting these.
CODE_TYPES = ["Object", "Resource", "ExtResource", "SubResource"]
SPECIAL_FLOATS = ["inf", "-inf", "inf_neg", "nan"]
BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
ANY_COUNT = -1
ARGUMENT_COUNTS = {
    "AABB": 6,
    "Basis": 9,
    "Callable": 0,
    "Color": 4,
    "NodePath": 1,
    "PackedByteArray": ANY_COUNT,
    "PackedColorArray": ANY_COUNT,
    "PackedFloat32Array": ANY_COUNT,
    "PackedFloat64Array": ANY_COUNT,
    "PackedInt32Array": ANY_COUNT,
    "PackedInt64Array": ANY_COUNT,
    "PackedStringArray": ANY_COUNT,
    "PackedVector2Array": ANY_COUNT,
    "PackedVector3Array": ANY_COUNT,
    "PackedVector4Array": ANY_COUNT,
    "Plane": 4,
    "Projection": 16,
    "Quaternion": 4,
    "RID": ANY_COUNT,
    "Rect2": 4,
    "Rect2i": 4,
    "Signal": 0,
    "Transform2D": 6,
    "Transform3D": 12,
    "Vector2": 2,
    "Vector2i": 2,
    "Vector3": 3,
    "Vector3i": 3,
    "Vector4": 4,
    "Vector4i": 4,
}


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
