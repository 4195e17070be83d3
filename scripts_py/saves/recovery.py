"""Tells a file that was cut short from one that somebody changed, and mends the first from its second copy.

Our files open and close with a comment. A person's edit keeps both, a cut loses the last, and Godot's
ConfigFile drops both when it rewrites the file.
"""

from scripts_py.config_text.document import Document, Entry
from scripts_py.config_text.value import Kind, Value
from scripts_py.config_text.writer import literal, write_text

FIRST_LINE = "; Nyuron save. If you edit it, keep the last line."
LAST_LINE = "; End of save."


def sealed_text(document: Document) -> str:
    return f"{FIRST_LINE}\n{write_text(document)}\n{LAST_LINE}\n"


def is_sealed(document: Document) -> bool:
    return LAST_LINE in document.comments


def mend_letter_case(found: Document, usual: Document) -> None:
    """`[Player_Data] Coins` is the coins, unless the file also has them under their exact name."""
    entries = found.entries()
    for entry in entries:
        section, key = entry.section.lower(), entry.key.lower()
        if usual.find(section, key) is not None and found.find(section, key) is None:
            entry.section, entry.key = section, key
    found.sections = {}
    for entry in entries:
        found.add(entry)


def is_cut(found: Document, copy: Document, usual: Document) -> bool:
    """`usual` has the keys that every whole file has, in the order that other programs write them."""
    if is_sealed(found):
        return False
    entries = found.entries()
    if not entries or FIRST_LINE in found.comments or _stops_mid_value(entries[-1], copy):
        return True
    # ConfigFile leaves a blank line under a header, so a file without one was typed, and is as long as meant.
    if entries[0].section != "" and entries[0].line <= 2:
        return False
    return _stops_early(entries, copy) or _stops_early(entries, usual)


def mend(found: Document, copy: Document, cut: bool) -> None:
    """Whole values stand, being the newer. Broken and missing ones come from the copy."""
    for entry in found.entries():
        if entry.broken or (cut and entry.open_ended):
            _mend_entry(found, entry, copy.find(entry.section, entry.key))
    for entry in missing_from(found, copy):
        found.put(entry.section, entry.key, entry.value)


def missing_from(found: Document, copy: Document) -> list[Entry]:
    return [entry for entry in copy.entries() if found.find(entry.section, entry.key) is None]


def drop_doubtful(copy: Document) -> None:
    """The copy can be damaged too."""
    for entry in copy.entries():
        if entry.broken or entry.open_ended:
            _mend_entry(copy, entry, None)


def _stops_mid_value(last: Entry, copy: Document) -> bool:
    old = copy.find(last.section, last.key)
    is_shorter = old is not None and old.source != last.source and old.source.startswith(last.source)
    return last.open_ended and (last.broken or last.source == "" or is_shorter)


def _stops_early(entries: list[Entry], whole: Document) -> bool:
    """Whether the keys that are there are the first few of a whole file."""
    expected = [(entry.section, entry.key) for entry in whole.entries()]
    present = [(entry.section, entry.key) for entry in entries if whole.find(entry.section, entry.key)]
    return len(present) < len(expected) and present == expected[: len(present)]


def _mend_entry(document: Document, entry: Entry, old: Entry | None) -> None:
    part = entry.value
    if part.kind in (Kind.LIST, Kind.TABLE):
        if old is not None:
            entry.value = _joined(old.value, part) if old.value.kind == part.kind else old.value
    elif old is not None:
        if entry.broken or not _has_grown(old.value, part):
            entry.value = old.value
    elif entry.broken or part.text == "":
        document.remove(entry.section, entry.key)
    entry.broken = False


def _has_grown(old: Value, part: Value) -> bool:
    """The first digits of a number are at most that number, so if they beat the copy they are nearer."""
    before, now = old.as_int(), part.as_int()
    return before is not None and now is not None and now > max(before, 0)


def _joined(old: Value, part: Value) -> Value:
    """The readable start of a list or table, then whatever else the copy has."""
    if old.items[: len(part.items)] == part.items and old.keys[: len(part.keys)] == part.keys:
        return old
    is_table = part.kind == Kind.TABLE
    seen = {literal(name) for name in (part.keys if is_table else part.items)}
    for index, item in enumerate(old.items):
        if literal(old.keys[index] if is_table else item) not in seen:
            part.items.append(item)
            part.keys += old.keys[index : index + 1]
    return part
