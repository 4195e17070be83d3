"""The Python annotation for each of the API dump's type names."""

import keyword
from collections.abc import Collection
from typing import Any

Entry = dict[str, Any]
"""One object of the API dump: a class, a method, an argument."""

PACKED_ELEMENTS = {
    "PackedByteArray": "int",
    "PackedInt32Array": "int",
    "PackedInt64Array": "int",
    "PackedFloat32Array": "float",
    "PackedFloat64Array": "float",
    "PackedStringArray": "str",
    "PackedVector2Array": "Vector2",
    "PackedVector3Array": "Vector3",
    "PackedVector4Array": "Vector4",
    "PackedColorArray": "Color",
}

NATIVE_TYPES = {
    "Nil": "None",
    "bool": "bool",
    "int": "int",
    "float": "float",
    "String": "str",
    "StringName": "str",
    "Array": "list[Any]",
    "Dictionary": "dict[Any, Any]",
    "Variant": "Any",
}

_WIDER_ARGUMENTS = {
    "Variant": "object",
    "Array": "list[Any] | tuple[object, ...]",
    "NodePath": "NodePath | str",
    "Callable": "_Function[..., object]",
    "PackedByteArray": "PackedByteArray | bytes | list[int] | _Numbers",
    # Not a Sequence, which would let a lone string through.
    "PackedStringArray": "PackedStringArray | list[str] | tuple[str, ...]",
}


def python_name(name: str) -> str:
    return f"{name}_" if keyword.iskeyword(name) else name


class Annotations:
    """Values come out of the engine as one exact type, and several types may go in for it."""

    def __init__(self, api: Entry) -> None:
        self._classes: Collection[str] = {entry["name"] for entry in api["classes"]}
        self._singletons: Collection[str] = {entry["name"] for entry in api["singletons"]}
        self._values: Collection[str] = {entry["name"] for entry in api["builtin_classes"]}

    def class_name(self, name: str) -> str:
        """A singleton's public name is its one instance, so its class goes by a private one."""
        return f"_{name}" if name in self._singletons else name

    def result(self, name: str) -> str:
        if name in NATIVE_TYPES:
            return NATIVE_TYPES[name]
        if name.startswith(("enum::", "bitfield::")) or name.endswith("*"):
            return "int"
        if name.startswith("typedarray::"):
            return f"list[{self.result(_element(name))}]"
        if name.startswith("typeddictionary::"):
            key, value = name.removeprefix("typeddictionary::").split(";")
            return f"dict[{self.result(key)}, {self.result(value)}]"
        if name in self._classes or name in self._values:
            return self.class_name(name)
        # A property may list the classes that the inspector offers: "Texture2D,Texture3D".
        return "Resource" if "," in name else "Any"

    def argument(self, name: str, *, required: bool = False) -> str:
        if name in _WIDER_ARGUMENTS:
            return _WIDER_ARGUMENTS[name]
        if name in PACKED_ELEMENTS:
            buffers = " | _Numbers" if PACKED_ELEMENTS[name] in ("int", "float") else ""
            return f"{name} | Sequence[{PACKED_ELEMENTS[name]}]{buffers}"
        if name.startswith("typedarray::"):
            element = self.argument(_element(name), required=True)
            return "list[str] | tuple[str, ...]" if element == "str" else f"Sequence[{element}]"
        if name in self._classes and not required:
            return f"{self.result(name)} | None"
        return self.result(name)


def _element(typed_array: str) -> str:
    """Properties put hint numbers before the name: "typedarray::24/17:Font"."""
    return typed_array.rpartition(":")[2]
