"""What a game can use of `sys`."""

from typing import NoReturn

maxsize = 9223372036854775807


def exit(status: object = None) -> NoReturn:
    if status is None:
        raise SystemExit
    raise SystemExit(status)


def setrecursionlimit(limit: int) -> None:
    """The engine's own limit on the depth of calls holds."""


class _Output:
    def write(self, text: str) -> int:
        print(text, end="")
        return len(text)

    def flush(self) -> None:
        print(end="", flush=True)


stdout = _Output()
