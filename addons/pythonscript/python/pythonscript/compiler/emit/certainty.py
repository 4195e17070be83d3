"""Whether GDScript is certain to give an expression its declared type.

After a failed lookup a release build carries on with null. A typed String, Array or Dictionary variable
that is declared from that null is never constructed, and using it crashes. Such a variable is left untyped.
"""

import re
from collections.abc import Callable

from pythonscript.compiler.emit.lines import MARK

_FRAGILE = re.compile(
    r"String|Array|Dictionary|Callable|NodePath|Packed\w+|Transform[23]D|Basis|AABB|Projection"
)
_STRING = re.compile(r'"(?:[^"\\]|\\.)*"')
_GROUP = re.compile(r"[(\[{][^()\[\]{}]*[)\]}]")
_MAY_GIVE_NULL = r"Py\.(?:live|checked)|PyEngine\.|PyLists\.(?:pop|extreme)|PyDicts\.pop"
_TERM = rf"(?!{_MAY_GIVE_NULL})(?:<|@|(?:[A-Z]\w*\.)*\w+<?|(?:\w+|@)\.(?!get|call|next|pop)\w+<)"
_CERTAIN = re.compile(rf"func<.*|{_TERM}(?: [+%] {_TERM})*(?: if .* else {_TERM})?")


def is_fragile(annotation: str) -> bool:
    return bool(_FRAGILE.fullmatch(annotation))


def is_certain(value: str, is_typed: Callable[[int], bool]) -> bool:
    """`is_typed` tells whether the local of a given number has a type."""
    outline = MARK.sub(lambda mark: "@" if is_typed(int(mark[1])) else "?", _STRING.sub("<", value))
    while group := _GROUP.search(outline):
        is_subscript = group[0][0] == "[" and re.search(r"[\w@?<]$", outline[: group.start()])
        outline = outline[: group.start()] + ("?" if is_subscript else "<") + outline[group.end() :]
    return bool(_CERTAIN.fullmatch(outline))
