"""The standard library's functions and methods, as `Rule`s."""

from collections.abc import Callable

from pythonscript.compiler import ir
from pythonscript.compiler.primitives import limits
from pythonscript.compiler.primitives.rules import Rule, method, native, on_bytes, support

_FALSE, _TRUE = ir.literal(False), ir.literal(True)
_CODEC = 'encoding="utf-8" errors="strict"'
_RANGE = "start:number=null end:number=null"


def _text(result: str, parameters: str, *names: str) -> dict[str, Rule]:
    return {name: Rule(parameters, support(f"PyText.{name}"), result) for name in names}


def _numbers(result: str, parameters: str, names: str, suffix: str = "") -> dict[str, Rule]:
    return {name: Rule(parameters, support(f"PyNumbers.{name}{suffix}"), result) for name in names.split()}


_TESTS = "alnum alpha ascii decimal digit identifier lower numeric printable space title upper"
STR = {
    **_text("bool", "", *(f"is{name}" for name in _TESTS.split())),
    **_text("str", "", "capitalize", "casefold", "lower", "swapcase", "title", "upper"),
    **_text("str", "chars=null", "strip", "lstrip", "rstrip"),
    **_text("str", "width:number fillchar=null", "center", "ljust", "rjust"),
    **_text("str", "width:number", "zfill"),
    **_text("str", "old new count:number=-1", "replace"),
    **_text("int", f"sub {_RANGE}", "count", "find", "index", "rfind", "rindex"),
    **_text("bool", f"affix {_RANGE}", "startswith", "endswith"),
    **_text("list of str", "sep=null maxsplit:number=-1", "split", "rsplit"),
    **_text("list of str", "keepends:flag=false", "splitlines"),
    **_text("tuple of str", "sep", "partition", "rpartition"),
    **_text("str", "affix", "removeprefix", "removesuffix"),
    "encode": Rule(_CODEC, support("PyCodecs.encode"), "bytes", check=limits.encoding),
    "translate": Rule("table", support("PyText.translate"), "str"),
    "maketrans": Rule("x y=null z=null", lambda _, *given: ir.primitive("PyText.maketrans", given), "any"),
    "join": Rule("parts:items", method("join"), "str"),
}

NATIVE_STR = {
    ("startswith", 1): Rule("a", method("begins_with"), "bool"),
    ("endswith", 1): Rule("a", method("ends_with"), "bool"),
    ("removeprefix", 1): Rule("a", method("trim_prefix"), "str"),
    ("removesuffix", 1): Rule("a", method("trim_suffix"), "str"),
    ("lstrip", 1): Rule("a", method("lstrip"), "str"),
    ("rstrip", 1): Rule("a", method("rstrip"), "str"),
    ("replace", 2): Rule("a b", method("replace"), "str"),
    ("split", 1): Rule(
        "a", lambda text, a: ir.native("Array", [ir.method(text, "split", [a])]), "list of str"
    ),
}
"""By name and number of arguments. The engine differs from Python only over an empty first argument."""

_SHARED_WITH_STR = """
    capitalize center count endswith find index isalnum isalpha isdigit islower isspace istitle isupper ljust
    lower lstrip partition removeprefix removesuffix replace rfind rindex rjust rpartition rsplit rstrip split
    startswith strip swapcase title upper zfill join
"""
BYTES = {
    **{
        name: Rule(
            STR[name].parameters,
            on_bytes(name),
            STR[name].result.replace("str", "bytes"),
        )
        for name in _SHARED_WITH_STR.split()
    },
    "decode": Rule(_CODEC, support("PyCodecs.decode"), "str", check=limits.decoding),
    "splitlines": Rule(
        "keepends:flag=false",
        lambda data, keepends=_FALSE: on_bytes("splitlines")(data, keepends, _TRUE),
        "list of bytes",
    ),
    "hex": Rule("", method("hex_encode"), "str"),
}

SEQUENCE = {
    "count": Rule("value", support("PyLists.count"), "size"),
    "index": Rule(f"value {_RANGE}", support("PyLists.index"), "int"),
}

RANGE = {"count": Rule("value", method("count"), "size"), "index": Rule("value", method("index"), "int")}
LIST = {
    **SEQUENCE,
    "append": Rule("value:item", method("append"), "none"),
    "clear": Rule("", method("clear"), "none"),
    "copy": Rule("", method("duplicate"), "self"),
    "insert": Rule("index:number value:item", support("PyLists.insert"), "none"),
    "pop": Rule("index:number=-1", support("PyLists.pop"), "item", effects=True),
    "remove": Rule("value", support("PyLists.remove"), "none"),
    "reverse": Rule("", method("reverse"), "none"),
}

ON_EXACT_ITEMS = {
    "count": Rule("value", method("count"), "size"),
    "index": Rule("value", support("PyLists.place"), "int"),
    "remove": Rule("value", support("PyLists.erase"), "none"),
}
"""For a list whose items the engine compares as Python does."""

DICT = {
    "clear": Rule("", method("clear"), "none"),
    "copy": Rule("", method("duplicate"), "self"),
    "get": Rule("key:key default=null", method("get"), "any"),
    "pop": Rule("key:key default:boxed=[]", support("PyDicts.pop"), "any", effects=True),
    "popitem": Rule("", support("PyDicts.pop_item"), "any", effects=True),
    "setdefault": Rule("key:key default:entry=null", method("get_or_add"), "entry", effects=True),
}

SET = {
    "add": Rule("value:key", lambda items, value: ir.Assign(ir.index(items, value), _TRUE), "none"),
    "clear": Rule("", method("clear"), "none"),
    "copy": Rule("", method("duplicate"), "self"),
    "discard": Rule("value:key", method("erase"), "none"),
    "remove": Rule("value:key", support("PyDicts.pop"), "none"),
}


def _bit_count(number: ir.Expr) -> ir.Expr:
    digits = ir.call(
        ir.Global("num_uint64", ir.Global("String")), [ir.native("absi", [number]), ir.literal(2)]
    )
    return ir.method(digits, "count", [ir.literal("1")])


def _is_integer(number: ir.Expr) -> ir.Expr:
    return ir.joined(
        "and", [ir.native("is_finite", [number]), ir.binary(ir.native("floorf", [number]), "==", number)]
    )


INT = {
    "bit_length": Rule("", support("PyNumbers.bit_length"), "size"),
    "is_integer": Rule("", lambda number: ir.binary(number, "==", number), "bool", repeats=True),
    "bit_count": Rule("", _bit_count, "size"),
}
FLOAT = {"is_integer": Rule("", _is_integer, "bool", repeats=True)}


def _draw(
    name: str, parameters: str, result: str, check: Callable[[limits.Arguments], None] | None = None
) -> dict[str, Rule]:
    return {name: Rule(parameters, method(name), result, effects=True, check=check)}


RANDOM = {
    "seed": Rule("a=null", method("seed_"), "none"),
    **_draw("random", "", "float"),
    **_draw("getrandbits", "k:number", "int", limits.bits),
    **_draw("getstate", "", "any"),
    **_draw("setstate", "state", "none"),
    **_draw("randrange", "start:number stop:number=null step:number=1", "int", limits.span),
    **_draw("randint", "a:number b:number", "int", limits.span),
    **_draw("choice", "seq:sequence", "any"),
    **_draw("choices", "population:sequence weights=null cum_weights=null k:number=1", "list of any"),
    **_draw("shuffle", "x", "none"),
    **_draw("sample", "population:sequence k:number", "list of any"),
    **_draw("uniform", "a:number b:number", "float"),
    **_draw("triangular", "low:number=0.0 high:number=1.0 mode:number=null", "number"),
    **_draw("gauss", "mu:number=0.0 sigma:number=1.0", "float"),
    **_draw("normalvariate", "mu:number=0.0 sigma:number=1.0", "float"),
    **_draw("expovariate", "lambd:number", "float"),
}

_XY = "x:number y:number"
MATH = {
    **{
        name: Rule("x:number", native(name), "float")
        for name in ("sin", "cos", "tan", "atan", "sinh", "cosh", "tanh", "asinh")
    },
    "atan2": Rule("y:number x:number", native("atan2"), "float"),
    **_numbers("float", "x:number", "sqrt exp asin acos", "_"),
    **_numbers("float", "x:number base:number=null", "log", "_"),
    **_numbers("float", _XY, "fmod", "_"),
    **_numbers("float", "x:number", "log2 log10"),
    **_numbers("float", _XY, "copysign ldexp"),
    **_numbers("tuple of any", "x:number", "modf frexp"),
    **_numbers("int", "n:number", "isqrt factorial"),
    **_numbers("int", "n:number k:number", "comb perm"),
    **_numbers("float", "values:bag", "fsum"),
    **_numbers("float", "p:items q:items", "dist"),
    **_numbers("bool", "a:number b:number rel_tol:number=1e-9 abs_tol:number=0.0", "isclose"),
    "pow": Rule(_XY, support("PyNumbers.fpower"), "float"),
    "fabs": Rule("x:number", native("absf"), "float"),
    "isnan": Rule("x:number", native("is_nan"), "bool"),
    "isinf": Rule("x:number", native("is_inf"), "bool"),
    "isfinite": Rule("x:number", native("is_finite"), "bool"),
    "degrees": Rule("x:number", native("rad_to_deg"), "float"),
    "radians": Rule("x:number", native("deg_to_rad"), "float"),
}

FUNCTIONS = {
    **{f"math.{name}": rule for name, rule in MATH.items()},
    **{
        f"builtins.{name}": Rule("x:number", support(f"PyFormat.{name}"), "str")
        for name in ("bin", "hex", "oct")
    },
    "builtins.chr": Rule("code:number", support("PyText.chr"), "str", check=limits.character),
    "builtins.str.maketrans": Rule("x y=null z=null", support("PyText.maketrans"), "any"),
    "builtins.bytes.fromhex": Rule("text", support("PyText.fromhex"), "bytes"),
    "builtins.dict.fromkeys": Rule("keys:items value=null", support("PyDicts.from_keys"), "any"),
    "builtins.int.from_bytes": Rule(
        'bytes:items byteorder="big" signed:flag=false', support("PyLists.int_from_bytes"), "int"
    ),
}
INT["to_bytes"] = Rule(
    'length:number=1 byteorder="big" signed:flag=false', support("PyLists.int_to_bytes"), "bytes"
)
