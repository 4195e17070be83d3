"""Cuts the support library down to what a project uses, since a game compiles all of it as it starts."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

_MEMBER = re.compile(r"(?m)^(?=(?:static )?(?:func|var) |const |class )")
_NAME = re.compile(r"(?:static )?\w+ (\w+)")
_PRELOAD = re.compile(r'(?m)^const (\w+) = preload\("(\w+\.gd)"\)')
_WORD = re.compile(r"\b\w+")
_DOTTED = re.compile(r"\b(\w+)\.(?=(\w+))")
_ATTRIBUTE = re.compile(r'[."](\w+)')


@dataclass
class _File:
    head: str
    members: dict[str, str]
    preloads: dict[str, str]
    kept: set[str] = field(default_factory=set)


def _parse(text: str) -> _File:
    head, *members = _MEMBER.split(text)
    named = {found[1]: member for member in members if (found := _NAME.match(member))}
    return _File(head, named, dict(_PRELOAD.findall(text)))


def _is_called_dynamically(name: str, member: str, attributes: set[str]) -> bool:
    """The engine calls hooks, and a method is called on an object whose class the text may not tell."""
    is_of_instance = member.startswith(("func ", "var "))
    return name == "_static_init" or (is_of_instance and (name.startswith("_") or name in attributes))


def prune(library: Mapping[str, str], aliases: Mapping[str, str], scripts: Iterable[str]) -> dict[str, str]:
    """The files of `library` that `scripts` reach by `aliases`, each with only the members reached."""
    program = "\n".join(scripts)
    attributes = set(_ATTRIBUTE.findall("\n".join([program, *library.values()])))
    files: dict[str, _File] = {}

    def follow(text: str, preloads: Mapping[str, str]) -> None:
        for alias in sorted(preloads.keys() & _WORD.findall(text)):
            open_file(preloads[alias])
        for alias, name in set(_DOTTED.findall(text)):
            if alias in preloads:
                keep(files[preloads[alias]], name)

    def open_file(path: str) -> None:
        if path not in files:
            file = files[path] = _parse(library[path])
            for name, member in file.members.items():
                if _is_called_dynamically(name, member, attributes):
                    keep(file, name)

    def keep(file: _File, name: str) -> None:
        if name in file.members and name not in file.kept:
            file.kept.add(name)
            follow(file.members[name], file.preloads)
            for word in re.findall(r"(?<![\w.])(?:self\.)?(\w+)", file.members[name]):
                keep(file, word)

    follow(program, aliases)
    return {
        path: file.head + "".join(member for name, member in file.members.items() if name in file.kept)
        for path, file in sorted(files.items())
    }
