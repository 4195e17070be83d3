"""Godot's resource UIDs: in the first line of a scene or resource, or else in a sidecar file."""

import hashlib
import re
from collections.abc import Callable, MutableMapping

from nyuron.hub.draft import Draft

SIDECARS = (".uid", ".import")
SELF_DESCRIBING = (".tscn", ".tres")
SCRIPTS = (".gd", ".py")
CACHE = ".godot/uid_cache.bin"
UID = re.compile(rb"uid://[a-z0-9]+")
_HEADER = re.compile(rb"\[gd_(?:scene|resource)\b[^\]]*")
_DIGITS = "abcdefghijklmnopqrstuvwxy012345678"


def uid_of(name: str, read: Callable[[str], bytes | None]) -> bytes | None:
    if name.endswith(SELF_DESCRIBING):
        header = _HEADER.search(read(name) or b"")
        text = header[0] if header else b""
    else:
        text = read(name + ".import") or read(name + ".uid") or b""
    found = UID.search(text)
    return found[0] if found else None


def file_with_uid(uid: str, hub: Draft) -> str | None:
    files = (name for name in hub.visible_files() if not name.endswith(SIDECARS))
    return next((name for name in files if uid_of(name, hub.read) == uid.encode()), None)


def forget_moved_uids(hub: Draft) -> None:
    """The editor loads autoloads by its cache before it scans, and would look for `x.py` at `x.gd`."""
    sidecars = {name: data for name, data in hub.changes().items() if name.endswith(".uid")}
    freed = {uid_of(name.removesuffix(".uid"), hub.on_disk) for name, data in sidecars.items() if not data}
    if any(uid_of(name.removesuffix(".uid"), hub.read) in freed for name, data in sidecars.items() if data):
        hub.write(CACHE, None)


def give_uid(files: MutableMapping[str, bytes], name: str, uid: bytes) -> None:
    """For a file that has none yet."""
    if name.endswith(SELF_DESCRIBING):
        files[name] = _HEADER.sub(lambda header: header[0] + b' uid="' + uid + b'"', files[name], count=1)
    elif name + ".import" in files:
        files[name + ".import"] = files[name + ".import"].replace(b"[remap]", b'[remap]\nuid="' + uid + b'"')
    else:
        files[name + ".uid"] = uid + b"\n"


def stable_uid(name: str) -> bytes:
    """The same on every install, so that what the hub comes to refer to survives an upgrade."""
    number = int.from_bytes(hashlib.sha256(f"nyuron:{name}".encode()).digest()[:8]) >> 1
    text = ""
    while number:
        number, digit = divmod(number, len(_DIGITS))
        text = _DIGITS[digit] + text
    return b"uid://" + text.encode()
