"""Generated calls of text.gd."""

from support_library.calls import Function, call

ALPHABETS = [
    "ab",
    "ab, ",
    "aB zQ_'1-",
    "019+-",
    "a \t\n\r\v\x1c\x85\xa0\u2028\u3000",
    "éÑßﬁİıΣςσΟ ª.ǰ",
    "a'\"\\\x01\x7f\xad\u200b\ufeff😀²½三٣\U000e0001",
]
SHARED = (
    "upper lower capitalize title swapcase isalpha isalnum isdigit isspace islower isupper istitle isascii"
)
STR_ONLY = "casefold isdecimal isnumeric isprintable isidentifier"


def method_calls(rng, piece):
    """Names and arguments of the methods that str and bytes share."""
    span = [rng.choice([None, *range(-9, 10)]) for _ in range(rng.randint(0, 2))]
    limit = rng.choice([[], [rng.randint(-1, 3)]])
    for name in SHARED.split():
        yield name, []
    for name in ["find", "rfind", "index", "rindex", "count", "startswith", "endswith"]:
        yield name, [piece(2), *span]
    yield "startswith", [(piece(2), piece(2))]
    for name in ["removeprefix", "removesuffix", "partition", "rpartition"]:
        yield name, [piece(2)]
    for name in ["strip", "lstrip", "rstrip"]:
        yield name, rng.choice([[], [piece(3)]])
    for name in ["split", "rsplit"]:
        yield name, [rng.choice([None, piece(2)]), *limit]
    for name in ["ljust", "rjust", "center"]:
        yield name, [rng.randint(-1, 12), *[fill for fill in [piece(1)] if len(fill) == 1]]
    yield "replace", [piece(2), piece(2), *limit]
    yield "join", [[piece(2) for _ in range(rng.randint(0, 3))]]
    yield "zfill", [rng.randint(0, 9)]


def texts(rng):
    alphabet = rng.choice(ALPHABETS)

    def piece(most):
        return "".join(rng.choices(alphabet, k=rng.randint(0, most)))

    s = piece(rng.choice([2, 9]))
    for name, arguments in [*method_calls(rng, piece), *((name, []) for name in STR_ONLY.split())]:
        yield call("text", name, getattr(str, name), s, *arguments)
    bounds = [rng.choice([None, *range(-11, 11)]) for _ in range(2)]
    yield call("text", "slice", lambda s, *b: s[slice(*b)], s, *bounds, rng.choice([1, 1, -1, 2, -3, 0]))
    yield call("text", "splitlines", str.splitlines, s, rng.random() < 0.5)
    yield call("text", "contains", str.__contains__, s, piece(2))
    yield call("text", "repeat", str.__mul__, s, rng.randint(-1, 3))
    yield call("text", "repr", repr, s)
    yield call("text", "ord_", ord, piece(2))
    yield call("text", "chr", chr, rng.choice([-1, 65, 233, 0xFEFF, 0x1F600, 0x110000]))


def byte_strings(rng):
    alphabet = rng.choice([b"ab, ", b"aZ1\0\xe9\xff\x1c\x85", b"a \t\r\n\v'\"\\\x7f"])

    def piece(most):
        return bytes(rng.choices(alphabet, k=rng.randint(0, most)))

    def reference(function, arguments):
        return getattr(bytes, function.name)(*arguments)

    data = piece(8)
    for name, arguments in rng.sample(list(method_calls(rng, piece)), 8):
        if name != "isascii":
            yield call("text", "on_bytes", reference, Function(name), [data, *arguments])
    lines = [data, rng.random() < 0.5, True]
    yield call("text", "on_bytes", lambda _, a: a[0].splitlines(a[1]), Function("splitlines"), lines)
    yield call("text", "bytes_repr", repr, data)
    yield call("text", "fromhex", bytes.fromhex, data.hex(" ") + rng.choice(["", "", "A", "Ff"]))
