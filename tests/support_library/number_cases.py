"""Generated calls of numbers.gd, format.gd and random.gd."""

import math
import operator
import random
import struct

from support_library.calls import Call, Function, call

EDGE_INTS = [0, 1, -1, 2, -2, 10, 25, -35, 2**53, 2**53 + 1, 2**63 - 1, -(2**63), 3037000499**2 - 1]
EDGE_FLOATS = [0.0, -0.0, 0.5, -0.5, 1.0, 2.5, 0.1, 2.675, 1e15, 1e16, 1e22, 1e23, 1e-4, 1e-5, 5e-324]
EDGE_FLOATS += [0.49999999999999994, 2.0**63, -(2.0**63), 9.9999995, 999999.5, math.inf, -math.inf, math.nan]


def an_int(rng):
    size = rng.choice([3, 3, 6, 12, 31, 54, 63])
    return rng.choice(EDGE_INTS) if rng.random() < 0.2 else rng.randrange(-(2**size), 2**size)


def a_float(rng):
    return rng.choice(
        [
            rng.choice(EDGE_FLOATS),
            round(rng.uniform(-100, 100), rng.randrange(5)),
            rng.uniform(-1, 1),
            rng.uniform(-10, 10) * 10.0 ** rng.randint(-20, 20),
            rng.randint(-999, 999) / 8,
            2.0 ** rng.randint(-70, 70),
            struct.unpack("d", rng.randbytes(8))[0] if rng.random() < 0.3 else 10.0 ** rng.randint(-9, 22),
        ]
    )


def real_power(a, b):
    return math.pow(a, b) if a < 0 and math.isfinite(b) and b % 1 else a**b


def number_text(rng, pieces):
    return "".join(rng.choices(pieces, k=rng.randint(0, 5)))


def numbers(rng):
    def made(name, reference, *arguments, ulps=0):
        return call("numbers", name, reference, *arguments, ulps=ulps)

    a, b, x, y, small = an_int(rng), an_int(rng), a_float(rng), a_float(rng), rng.randint(0, 66)
    for name in ["floordiv", "mod", "mul"]:
        yield made(name, getattr(operator, name), a, b)
    yield made("div", operator.truediv, a, b)
    yield made("fdiv", operator.truediv, x, y)
    yield made("ffloordiv", operator.floordiv, x, y)
    yield made("ffloormod", operator.mod, x, y)
    yield made("power", pow, a, rng.choice([small, small % 5]))
    yield made("powmod", pow, a, small, b % 2**32 - 2**31 if b % 2 else b % 9)
    yield made("fpower", real_power, x, y)
    yield made("lshift", operator.lshift, a, small - 1)
    yield made("rshift", operator.rshift, a, small - 1)
    yield made("bit_length", int.bit_length, a)
    near = rng.choice([x, float(a)])
    yield made("compare", lambda a, b: b if b != b else float((a > b) - (a < b)), a, near)
    yield made("to_int", int, x)
    yield made("round_", round, x)
    yield made("round_int", round, a, rng.randint(-18, 2))
    yield made("round_float", round, x, rng.choice([0, 1, 2, 3, rng.randint(-20, 20)]))
    for text in [repr(x), f"{x:.25e}", f"{x:.16g}", number_text(rng, [*"0159._e-+ ", "inf", "NaN", "E3"])]:
        yield made("parse_float", float, text)
    yield made("parse_int", int, str(a + rng.randint(-1, 1)))
    text = number_text(rng, [*"00179_-+ fZ", "0x", "0B", "0o"])
    yield made("parse_int", int, text, rng.choice([0, 2, 8, 10, 10, 16, 36]))
    for name in ["floor_", "ceil_", "sqrt_", "exp_", "log_", "asin_", "acos_", "modf", "frexp"]:
        yield made(name, getattr(math, name.rstrip("_")), x)
    # The engine has neither function, and C libraries differ in their last bit.
    for name, exact in [("log2", 2.0 ** (small - 30)), ("log10", 10.0 ** (small % 30 - 7))]:
        yield made(name, getattr(math, name), x, ulps=2)
        yield made(name, getattr(math, name), exact)
    for name in ["log_", "fmod_", "isclose"]:
        yield made(name, getattr(math, name.rstrip("_")), x, y)
    yield made("isclose", math.isclose, x, x * (1 + rng.random() * 2e-9))
    yield made("copysign", math.copysign, x, y if y == y else 1.0)
    yield made("ldexp", math.ldexp, x, small - 33)
    yield made("gcd", math.gcd, a, b)
    yield made("lcm", math.lcm, a, b)
    yield made("isqrt", math.isqrt, a)
    yield made("factorial", math.factorial, small % 24 - 1)
    for name in ["comb", "perm"]:
        yield made(name, getattr(math, name), small, rng.randint(-1, 35))
    values = [v for v in (a_float(rng) for _ in range(rng.randint(0, 5))) if 1e-300 < abs(v) < 1e300]
    yield made("fsum", math.fsum, [*values, *(-v for v in values[:1])])
    yield made("hypot", lambda v: math.hypot(*v), values)
    yield made("dist", math.dist, [a % 50, rng.random()], [b % 50, small])


def formats(rng):
    def maybe(*options):
        return rng.choice(options) if rng.random() < 0.4 else ""

    for _ in range(4):
        yield call("format", "float_repr", repr, a_float(rng))
    for reference in [hex, oct, bin]:
        yield call("format", reference.__name__, reference, an_int(rng))
    word = rng.choice(["", "é", "crab", "a😀b c"])
    for value, types in [
        (an_int(rng), "dddxXobnfe%"),
        (a_float(rng), "fffFeEgGn%d"),
        (a_float(rng), "fg"),
        (word, "sssd"),
        (rng.random() < 0.5, "df"),
    ]:
        how = maybe("<", ">", "^", "=", "*^", "0>", "0=", "é<") + maybe("+", "-", " ") + maybe("", "", "z")
        how += maybe("", "#") + maybe("0") + maybe("1", "8", "13") + maybe(",", "_")
        how += maybe(".0", ".1", ".2", ".6", ".17", ".40") + rng.choice(["", *types])
        yield call("format", "spec", format, value, how)
        field = maybe("-", "0", "+", " ", "#", "+0", "-0", "#0") + maybe("3", "12") + maybe(".", ".2", ".5")
        field += rng.choice("s" + ("efG" if isinstance(value, float) else "" if value is word else "dixXoeg"))
        named = rng.random() < 0.2
        template = f"a%%%(key){field}|" if named else f"%{field}% d."
        values = {"key": value} if named else (value, 7, 8)[: rng.choice([1, 2, 2, 2, 2, 3])]
        yield call("format", "percent", lambda t, v, *_: t % v, template, values, *[Function("str")] * 2)
    values = (233, word, rng.uniform(-9, 9))
    yield call(
        "format", "percent", lambda t, v, *_: t % v, "%c%8r%d", values, Function("str"), Function("repr")
    )


def draws(rng):
    """A seed, then draws whose results each depend on all before them."""
    if rng.random() < 0.9:
        return
    seed = an_int(rng)
    twin = random.Random(seed)
    yield Call("random", "seed_", (seed,))

    def choices(items, weights, cum_weights, k):
        return twin.choices(items, weights, cum_weights=cum_weights, k=k)

    def shuffle(items):
        items = list(items)
        twin.shuffle(items)
        return items

    for _ in range(8):
        items = list(range(rng.choice([0, 1, 5, 21, 22, 85, 86, 300])))
        low, high, k = rng.randint(-20, 20), rng.randint(-5, 2 ** rng.randint(1, 61)), rng.randint(0, 25)
        yield call("random", "shuffle", shuffle, items)
        weights = [rng.choice([0, 1, 0.3]) for _ in items]
        for given in [(None, None), (weights, None), (None, sorted(weights))] if items else []:
            yield call("random", "choices", choices, items, *given, k)
        for name, *arguments in [
            ("random",),
            ("getrandbits", rng.randint(0, 63)),
            ("randrange", high),
            ("randrange", low, high % 40, rng.randint(-3, 3)),
            ("randint", low, high),
            ("choice", items),
            ("choice", "crab"),
            ("sample", items, k),
            ("uniform", low, 2.5),
            ("gauss", low, 1.5),
            ("normalvariate", low, 1.5),
            ("expovariate", 0.7),
        ]:
            yield call("random", name, getattr(twin, name), *arguments)
    yield call("random", "getstate", twin.getstate)
    twin.seed(seed + 1)
    yield Call("random", "setstate", (twin.getstate(),))
    yield call("random", "random", twin.random)
