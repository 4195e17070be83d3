"""Tells a file that was cut short from one that somebody changed, and mends the first from its copy."""

from scripts_py.config_text.document import Document, Entry
from scripts_py.config_text.value import Kind, Value
from scripts_py.config_text.writer import literal
from scripts_py.saves.seal import FIRST_LINE


def is_cut(found: Document, copy: Document, usual: Document) -> bool:
    """Of a file with no seal. `usual` has the keys of every whole file, in the order that others write."""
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
    for entry in found.lacking(copy):
        found.put(entry.section, entry.key, entry.value)


def drop_doubtful(copy: Document, doubtful: list[Entry]) -> None:
    """The copy can be damaged too."""
    for entry in doubtful:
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
