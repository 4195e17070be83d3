import copy

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import godot
from godot import Color, NodePath, PackedFloat32Array, PackedVector2Array, Vector2, Vector2i, Vector3

floats = st.floats(width=32, allow_nan=False)
int32 = st.integers(-(2**31), 2**31 - 1)
int64 = st.integers(-(2**63), 2**63 - 1)
text = st.text(st.characters(codec="utf-8", exclude_characters="\0"))


def made(name, *parts):
    return st.builds(getattr(godot, name), *parts)


vector2, vector3, vector4 = (made(f"Vector{size}", *[floats] * size) for size in (2, 3, 4))
color, basis = made("Color", *[floats] * 4), made("Basis", *[vector3] * 3)
some_object = godot.RefCounted()
scalars = st.none() | st.booleans() | int64 | st.floats(allow_nan=False) | text
VARIANTS = {
    "NIL": st.none(),
    "BOOL": st.booleans(),
    "INT": int64,
    "FLOAT": st.floats(allow_nan=False),
    "STRING": text,
    "VECTOR2": vector2,
    "VECTOR3": vector3,
    "VECTOR4": vector4,
    **{f"VECTOR{size}I": made(f"Vector{size}i", *[int32] * size) for size in (2, 3, 4)},
    "RECT2": made("Rect2", vector2, vector2),
    "RECT2I": made("Rect2i", *[int32] * 4),
    "TRANSFORM2D": made("Transform2D", *[vector2] * 3),
    "PLANE": made("Plane", *[floats] * 4),
    "QUATERNION": made("Quaternion", *[floats] * 4),
    "AABB": made("AABB", vector3, vector3),
    "BASIS": basis,
    "TRANSFORM3D": made("Transform3D", basis, vector3),
    "PROJECTION": made("Projection", *[vector4] * 4),
    "COLOR": color,
    "NODE_PATH": made("NodePath", st.from_regex(r"[a-zñ]+(/[A-Z]+)?(:x)?", fullmatch=True)),
    "RID": st.builds(godot.rid_from_int64, int64),
    "OBJECT": st.just(some_object),
    "CALLABLE": made("Callable", st.just(some_object), st.sampled_from(["get_class", "get"])),
    "SIGNAL": made("Signal", st.just(some_object), st.just("script_changed")),
    "DICTIONARY": st.dictionaries(text | int64 | st.tuples(int32, text), scalars | st.lists(vector2)),
    "ARRAY": st.lists(st.recursive(scalars | color, st.lists, max_leaves=5)),
    **{
        f"PACKED_{name.upper()}_ARRAY": made(f"Packed{name}Array", st.lists(items))
        for name, items in {
            "Byte": st.integers(0, 255),
            "Int32": int32,
            "Int64": int64,
            "Float32": floats,
            "Float64": st.floats(allow_nan=False),
            "String": text,
            "Vector2": vector2,
            "Vector3": vector3,
            "Vector4": vector4,
            "Color": color,
        }.items()
    },
}


def test_the_round_trip_covers_every_variant_type():
    covered = {getattr(godot, f"TYPE_{name}") for name in [*VARIANTS, "STRING_NAME"]}
    assert covered == set(range(godot.TYPE_MAX))


@pytest.mark.parametrize("name", VARIANTS)
def test_a_value_makes_the_round_trip_through_gdscript(name, gdscript):
    echo = gdscript("func echo(value, back): return [typeof(value), back.call(value)]").new()

    @settings(derandomize=True, database=None, max_examples=25, deadline=None)
    @given(VARIANTS[name])
    def check(value):
        type_there, returned = echo.echo(value, lambda received: received)
        assert type_there == getattr(godot, f"TYPE_{name}")
        assert (type(returned), returned) == (type(value), value)

    check()


def test_a_string_name_comes_out_as_str(gdscript):
    assert gdscript('func names(): return {&"añil": [&"b"]}').new().names() == {"añil": ["b"]}
    assert godot.GDString is str


def test_text_keeps_a_leading_byte_order_mark_and_refuses_nul():
    assert godot.type_convert("\ufeffa🦀", godot.TYPE_STRING) == "\ufeffa🦀"
    with pytest.raises(ValueError, match="NUL"):
        godot.typeof("a\0b")


def test_arithmetic_is_the_engines():
    for _ in range(2):  # The second time takes the remembered shortcut.
        assert Vector2(1, 2) + Vector2(3, 4) * 2 == Vector2(7, 10)
        assert 0.5 * -Vector2(1, 2) == Vector2(-0.5, -1)
        assert Vector2i(7, -7) / 2 == Vector2i(3, -3)
        assert Vector2i(1, 2) * 1.5 == Vector2(1.5, 3)
        assert godot.Transform2D(0, Vector2(5, 5)) * Vector2.ONE == Vector2(6, 6)
        assert Vector2(1, 2) < Vector2(1, 3)
        with pytest.raises(ZeroDivisionError):
            Vector2i(1, 1) / 0
        with pytest.raises(TypeError):
            Vector2(1, 2) + Vector3(1, 2, 3)
    assert Vector2(0.1, 0).x == float(np.float32(0.1))


def test_values_are_immutable_and_show_the_fix():
    with pytest.raises(AttributeError, match=r"replace\(x=\.\.\.\)"):
        Vector2(1, 2).x = 0
    assert Vector2(1, 2).replace(x=0) == Vector2(0, 2)
    assert Color.RED.replace(a=0.5) == Color(1, 0, 0, 0.5)
    with pytest.raises(TypeError, match="cannot set z"):
        Vector2(1, 2).replace(z=0)


def test_values_behave_as_python_values():
    x, y = Vector2(y=2, x=1)
    assert (x, y) == (1, 2)
    assert {Vector2i(1, 2): "a"}[Vector2i(1, 2)] == "a"
    assert copy.deepcopy([Color("red")]) == [Color.from_rgba8(255, 0, 0)]
    assert (str(Vector2(1, 2)), repr(Vector2i(1, 2))) == ("(1.0, 2.0)", "Vector2i(1, 2)")
    assert (bool(Vector2.ZERO), bool(NodePath("a"))) == (False, True)
    with pytest.raises(TypeError, match=r"Vector2\(\) cannot be made from \(str\)"):
        Vector2("a")


def test_packed_arrays_cross_as_buffers():
    points = np.arange(6, dtype=np.float32).reshape(3, 2)
    packed = PackedVector2Array(points)
    assert list(packed) == [Vector2(0, 1), Vector2(2, 3), Vector2(4, 5)]
    assert np.array_equal(np.asarray(packed), points)
    assert list(PackedFloat32Array(points[:, 1])) == [1, 3, 5]
    assert PackedVector2Array(points.astype(np.float64)) == packed
    assert bytes(godot.Marshalls.base64_to_raw(godot.Marshalls.raw_to_base64(b"\0\xff"))) == b"\0\xff"


def test_a_view_survives_the_array_changing_under_it():
    packed = PackedFloat32Array([1, 2])
    view = np.asarray(packed)
    packed[-1] = 9
    packed.resize(100_000)
    assert (view.tolist(), packed[1]) == ([1, 2], 9)
    with pytest.raises(IndexError):
        packed[-100_001]
    with pytest.raises(TypeError, match="cannot hold str"):
        packed[0] = "a"


def test_numpy_scalars_are_numbers():
    assert godot.maxi(np.int64(3), 2) == 3
    assert Vector2(np.float32(1), np.float64(2)) * np.float64(2) == Vector2(2, 4)


def test_other_python_objects_come_back_as_themselves(gdscript):
    thing = {1, 2}
    assert gdscript("func echo(value): return [value]").new().echo(thing)[0] is thing


def test_an_integer_past_64_bits_raises():
    with pytest.raises(OverflowError, match="64 bits"):
        godot.absi(2**63)


def test_the_engine_gives_self_containing_containers_and_takes_none(gdscript):
    loop, table, deep = [], {}, []
    loop.append(loop)
    table["self"] = table
    for _ in range(5000):
        deep = [deep]
    for container in (loop, table, deep):
        with pytest.raises(RecursionError, match="holds itself"):
            godot.typeof(container)
    source = gdscript("var held = []\nfunc tie(): held.append(held)\nfunc untie(): held.clear()").new()
    source.tie()
    held = source.held
    assert held[0] is held
    source.untie()
    assert source.held == []
