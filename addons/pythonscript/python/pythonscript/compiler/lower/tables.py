"""The standard library's functions and methods, as `Rule`s."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Rule:
    parameters: str
    """As in Python, `name[:role][=GDScript default]`. A role says how the argument is prepared:

    `number`, `flag`, `items` (any iterable, as an Array), `bag` (the same, in any order), `sequence`,
    `item` and `entry` (stored in the receiver), `key` (looked up in it), `boxed` (in an Array, if given).
    """
    template: str
    """`{self}`, `{name}`, and `{*}` for the arguments as far as the last one given."""
    result: str
    """A type's name, `size`, `none`, `self`, `item`, `entry`, `any`, or `list of`/`tuple of` one of these."""
    effects: bool = False


_RANGE = "start:number=null end:number=null"


def _text(result: str, parameters: str, *names: str) -> dict[str, Rule]:
    return {name: Rule(parameters, f"PyText.{name}({{self}}, {{*}})", result) for name in names}


def _same(helper: str, result: str, parameters: str, names: str, suffix: str = "") -> dict[str, Rule]:
    return {name: Rule(parameters, f"{helper}{name}{suffix}({{*}})", result) for name in names.split()}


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
    **_text("bytes", 'encoding="utf-8" errors="strict"', "encode"),
    "join": Rule("parts:items", "{self}.join({parts})", "str"),
}

_SHARED_WITH_STR = """
    capitalize center count endswith find index isalnum isalpha isdigit islower isspace isupper ljust lower
    lstrip partition removeprefix removesuffix replace rfind rindex rjust rpartition rsplit rstrip split
    startswith strip swapcase title upper zfill join
"""
BYTES = {
    **{
        name: Rule(
            STR[name].parameters,
            f"PyText.on_bytes(PyText.{name}, [{{self}}, {{*}}])",
            STR[name].result.replace("str", "bytes"),
        )
        for name in _SHARED_WITH_STR.split()
    },
    **_text("str", 'encoding="utf-8" errors="strict"', "decode"),
    "splitlines": Rule(
        "keepends:flag=false",
        "PyText.on_bytes(PyText.splitlines, [{self}, {keepends}, true])",
        "list of bytes",
    ),
    "hex": Rule("", "{self}.hex_encode()", "str"),
}

SEQUENCE = {
    "count": Rule("value", "PyLists.count({self}, {value})", "size"),
    "index": Rule(f"value {_RANGE}", "PyLists.index({self}, {*})", "int"),
}

LIST = {
    **SEQUENCE,
    "append": Rule("value:item", "{self}.append({value})", "none"),
    "clear": Rule("", "{self}.clear()", "none"),
    "copy": Rule("", "{self}.duplicate()", "self"),
    "insert": Rule("index:number value:item", "PyLists.insert({self}, {*})", "none"),
    "pop": Rule("index:number=-1", "PyLists.pop({self}, {*})", "item", effects=True),
    "remove": Rule("value", "PyLists.remove({self}, {value})", "none"),
    "reverse": Rule("", "{self}.reverse()", "none"),
}

DICT = {
    "clear": Rule("", "{self}.clear()", "none"),
    "copy": Rule("", "{self}.duplicate()", "self"),
    "get": Rule("key:key default=null", "{self}.get({*})", "any"),
    "pop": Rule("key:key default:boxed=[]", "PyDicts.pop({self}, {*})", "any", effects=True),
    "popitem": Rule("", "PyDicts.pop_item({self})", "any", effects=True),
    "setdefault": Rule("key:key default:entry=null", "{self}.get_or_add({*})", "entry", effects=True),
}

SET = {
    "add": Rule("value:key", "{self}[{value}] = true", "none"),
    "clear": Rule("", "{self}.clear()", "none"),
    "copy": Rule("", "{self}.duplicate()", "self"),
    "discard": Rule("value:key", "{self}.erase({value})", "none"),
    "remove": Rule("value:key", "PyDicts.pop({self}, {value})", "none"),
}

INT = {
    "bit_length": Rule("", "PyNumbers.bit_length({self})", "size"),
    "bit_count": Rule("", 'String.num_uint64(absi({self}), 2).count("1")', "size"),
}
FLOAT = {"is_integer": Rule("", "is_finite({self}) and floorf({self}) == {self}", "bool")}


def _draw(name: str, parameters: str, result: str) -> dict[str, Rule]:
    return {name: Rule(parameters, f"{{self}}.{name}({{*}})", result, effects=True)}


RANDOM = {
    "seed": Rule("a=null", "{self}.seed_({*})", "none"),
    **_draw("random", "", "float"),
    **_draw("getrandbits", "k:number", "int"),
    **_draw("getstate", "", "any"),
    **_draw("setstate", "state", "none"),
    **_draw("randrange", "start:number stop:number=null step:number=1", "int"),
    **_draw("randint", "a:number b:number", "int"),
    **_draw("choice", "seq:sequence", "any"),
    **_draw("choices", "population:sequence weights=null cum_weights=null k:number=1", "list of any"),
    **_draw("shuffle", "x", "none"),
    **_draw("sample", "population:sequence k:number", "list of any"),
    **_draw("uniform", "a:number b:number", "float"),
    **_draw("gauss", "mu:number=0.0 sigma:number=1.0", "float"),
    **_draw("normalvariate", "mu:number=0.0 sigma:number=1.0", "float"),
    **_draw("expovariate", "lambd:number", "float"),
}

_XY = "x:number y:number"
MATH = {
    **_same("", "float", "x:number", "sin cos tan atan sinh cosh tanh asinh"),
    **_same("", "float", "y:number x:number", "atan2"),
    **_same("PyNumbers.", "float", "x:number", "sqrt exp asin acos", "_"),
    **_same("PyNumbers.", "float", "x:number base:number=null", "log", "_"),
    **_same("PyNumbers.", "float", _XY, "fmod", "_"),
    **_same("PyNumbers.", "float", "x:number", "log2 log10"),
    **_same("PyNumbers.", "float", _XY, "copysign ldexp"),
    **_same("PyNumbers.", "tuple of any", "x:number", "modf frexp"),
    **_same("PyNumbers.", "int", "n:number", "isqrt factorial"),
    **_same("PyNumbers.", "int", "n:number k:number", "comb perm"),
    **_same("PyNumbers.", "float", "values:bag", "fsum"),
    **_same("PyNumbers.", "float", "p:items q:items", "dist"),
    **_same("PyNumbers.", "bool", "a:number b:number rel_tol:number=1e-9 abs_tol:number=0.0", "isclose"),
    "pow": Rule(_XY, "PyNumbers.fpower({*})", "float"),
    "fabs": Rule("x:number", "absf({x})", "float"),
    "isnan": Rule("x:number", "is_nan({x})", "bool"),
    "isinf": Rule("x:number", "is_inf({x})", "bool"),
    "isfinite": Rule("x:number", "is_finite({x})", "bool"),
    "degrees": Rule("x:number", "rad_to_deg({x})", "float"),
    "radians": Rule("x:number", "deg_to_rad({x})", "float"),
}

FUNCTIONS = {
    **{f"math.{name}": rule for name, rule in MATH.items()},
    **{
        f"builtins.{name}": Rule("x:number", f"PyFormat.{name}({{x}})", "str")
        for name in ("bin", "hex", "oct")
    },
    "builtins.chr": Rule("code:number", "PyText.chr({code})", "str"),
    "builtins.bytes.fromhex": Rule("text", "PyText.fromhex({text})", "bytes"),
    "builtins.dict.fromkeys": Rule("keys:items value=null", "PyDicts.from_keys({*})", "any"),
    "builtins.int.from_bytes": Rule(
        'bytes:items byteorder="big" signed:flag=false', "PyLists.int_from_bytes({*})", "int"
    ),
}
INT["to_bytes"] = Rule(
    'length:number=1 byteorder="big" signed:flag=false', "PyLists.int_to_bytes({self}, {*})", "bytes"
)
