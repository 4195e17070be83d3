"""Arguments that the support library cannot take. A constant one is refused."""

from pythonscript.compiler import ir
from pythonscript.compiler.check.stdlib_arguments import codec_name, unknown_encoding
from pythonscript.compiler.refusals import Unsupported

Arguments = dict[str, ir.Expr]

_HANDLERS = ("strict", "ignore", "replace", "backslashreplace")


def _codec(given: Arguments) -> str:
    """Also puts the codec's own name in place of an alias."""
    name = given["encoding"].value if "encoding" in given else "utf-8"
    if not isinstance(name, str):
        return ""
    if problem := unknown_encoding(name):
        raise Unsupported(*problem)
    known = codec_name(name)
    if "encoding" in given and known != name:
        given["encoding"] = ir.literal(known)
    return known


def _check_handler(given: Arguments, handlers: tuple[str, ...]) -> None:
    name = given["errors"].value if "errors" in given else None
    if isinstance(name, str) and name not in handlers:
        raise Unsupported(
            f"the error handler `{name}` cannot be compiled", f"Use one of {', '.join(handlers)}"
        )


def encoding(given: Arguments) -> None:
    if not _codec(given).startswith("utf"):  # These can encode any str.
        _check_handler(given, (*_HANDLERS, "xmlcharrefreplace"))


def decoding(given: Arguments) -> None:
    if _codec(given) != "iso8859-1":
        _check_handler(given, _HANDLERS)


def character(given: Arguments) -> None:
    code = given["code"].value
    if isinstance(code, int) and (code == 0 or 0xD800 <= code <= 0xDFFF):
        ir.literal(chr(code))


def bits(given: Arguments) -> None:
    count = given["k"].value
    if isinstance(count, int) and count > 63:
        raise Unsupported(f"{count} random bits do not fit in a 64-bit integer", "Draw at most 63")


def span(given: Arguments) -> None:
    """Of randint() and randrange()."""
    low, high = (given[name].value if name in given else None for name in ("a", "b"))
    if "start" in given:
        low, high = given["start"].value, given["stop"].value if "stop" in given else None
    if isinstance(low, int) and isinstance(high, int) and abs(high - low) + ("b" in given) >= 2**63:
        raise Unsupported(
            "this range has more than 2**63 - 1 numbers to draw from", "Narrow it, or use getrandbits(63)"
        )
