"""The level functions of `logging`, and loggers that have them. All write to standard error."""

from typing import Any

from godot import Time, printerr

NOTSET = 0
DEBUG = 10
INFO = 20
WARNING = 30
WARN = 30
ERROR = 40
CRITICAL = 50
FATAL = 50
_NAMES = {0: "NOTSET", 10: "DEBUG", 20: "INFO", 30: "WARNING", 40: "ERROR", 50: "CRITICAL"}

_loggers: dict[str, "Logger"] = {}
_format: str | None = None
"""None until basicConfig() has run."""
_disabled = 0


def _number(level: int | str) -> int:
    if isinstance(level, int):
        return level
    for number, name in _NAMES.items():
        if name == {"WARN": "WARNING", "FATAL": "CRITICAL"}.get(level, level):
            return number
    raise ValueError(f"Unknown level: {level!r}")


class Logger:
    def __init__(self, name: str, level: int = 0) -> None:
        self.name = name
        self.level = level

    def setLevel(self, level: int | str) -> None:
        self.level = _number(level)

    def getEffectiveLevel(self) -> int:
        name = self.name
        while name and not (name in _loggers and _loggers[name].level):
            name = name.rpartition(".")[0]
        return getLogger(name).level

    def isEnabledFor(self, level: int) -> bool:
        return level > _disabled and level >= self.getEffectiveLevel()

    def _write(self, level: int, message: object, values: tuple[Any, ...]) -> None:
        if not self.isEnabledFor(level) or (_format is None and level < WARNING):
            return
        given: Any = values[0] if len(values) == 1 and isinstance(values[0], dict) and values[0] else values
        now = Time.get_unix_time_from_system()
        fields: Any = {
            "message": str(message) % given if values else str(message),
            "name": self.name,
            "levelno": level,
            "levelname": _NAMES.get(level, f"Level {level}"),
            "asctime": f"{Time.get_datetime_string_from_system(False, True)},{int(now % 1 * 1000):03}",
        }
        printerr((_format or "%(message)s") % fields)

    def log(self, level: int, msg: object, *args: object) -> None:
        self._write(level, msg, args)

    def debug(self, msg: object, *args: object) -> None:
        self._write(DEBUG, msg, args)

    def info(self, msg: object, *args: object) -> None:
        self._write(INFO, msg, args)

    def warning(self, msg: object, *args: object) -> None:
        self._write(WARNING, msg, args)

    def error(self, msg: object, *args: object) -> None:
        self._write(ERROR, msg, args)

    def exception(self, msg: object, *args: object) -> None:
        self._write(ERROR, msg, args)

    def critical(self, msg: object, *args: object) -> None:
        self._write(CRITICAL, msg, args)


def getLogger(name: str | None = None) -> Logger:
    name = name or "root"
    if name not in _loggers:
        _loggers[name] = Logger(name, WARNING if name == "root" else NOTSET)
    return _loggers[name]


def basicConfig(*, level: int | str | None = None, format: str | None = None, force: bool = False) -> None:
    global _format
    if _format is None or force:
        _format = "%(levelname)s:%(name)s:%(message)s" if format is None else format
        if level is not None:
            getLogger().setLevel(level)


def disable(level: int = CRITICAL) -> None:
    global _disabled
    _disabled = level


def _root() -> Logger:
    basicConfig()
    return getLogger()


def log(level: int, msg: object, *args: object) -> None:
    _root()._write(level, msg, args)


def debug(msg: object, *args: object) -> None:
    _root()._write(DEBUG, msg, args)


def info(msg: object, *args: object) -> None:
    _root()._write(INFO, msg, args)


def warning(msg: object, *args: object) -> None:
    _root()._write(WARNING, msg, args)


def error(msg: object, *args: object) -> None:
    _root()._write(ERROR, msg, args)


def exception(msg: object, *args: object) -> None:
    _root()._write(ERROR, msg, args)


def critical(msg: object, *args: object) -> None:
    _root()._write(CRITICAL, msg, args)
