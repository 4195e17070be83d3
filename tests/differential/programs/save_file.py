"""Pack a save into bytes and text, and read it back."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any, TypedDict

MAGIC = b"NY\x01\x00"


class Options(TypedDict, total=False):
    volume: float
    language: str


@dataclass(kw_only=True)
class Profile:
    name: str
    level: int = 1
    flags: list[bool] = field(default_factory=lambda: [False] * 4)
    title: str = field(init=False)

    def __post_init__(self) -> None:
        self.title = f"{self.name} the {'Bold' if self.level > 5 else 'New'}"


def checksum(data: bytes) -> int:
    value = 0x811C9DC5
    for byte in data:
        value = (value ^ byte) * 0x01000193 & 0xFFFFFFFF
    return value


def pack(profile: Profile) -> bytes:
    name = profile.name.encode()
    bits = sum(flag << i for i, flag in enumerate(profile.flags))
    body = MAGIC + bytes([len(name), bits]) + name + profile.level.to_bytes(2, "big")
    return body + checksum(body).to_bytes(4, "little")


def unpack(data: bytes) -> Profile | None:
    if not data.startswith(MAGIC) or int.from_bytes(data[-4:], "little") != checksum(data[:-4]):
        return None
    size, bits = data[4:6]
    flags = [bool(bits >> i & 1) for i in range(4)]
    return Profile(name=data[6 : 6 + size].decode("utf-8"), level=data[-6] << 8 | data[-5], flags=flags)


def parse_ini(text: str) -> dict[str, dict[str, Any]]:
    sections: dict[str, dict[str, Any]] = {}
    current = sections[""] = {}
    for raw in text.splitlines():
        if not (line := raw.split(";", maxsplit=1)[0].strip()):
            continue
        if line[0] + line[-1] == "[]":
            current = sections.setdefault(line[1:-1], {})
            continue
        key, value = map(str.strip, line.split("=", 1))
        current[key] = (
            int(value)
            if value.isdigit()
            else [v.strip() for v in value.split(",")]
            if "," in value
            else value
        )
    return sections


def main() -> list[str]:
    hero = Profile(name="Zoë", level=300, flags=[True, False, True, True])
    data = pack(hero)
    out = [
        repr(data),
        data.hex(),
        f"{unpack(data) == hero} {unpack(data[:-1] + b'!')} {list(data[:3])} {b'Zo' in data}",
    ]
    out += [str(asdict(hero)), str(replace(hero, level=2)), str(Profile(name="Al"))]
    ini = parse_ini("top=1\r\n[audio] ; loud\r\nvolume = 80\r\n\r\n[game]\nmods = a, b\nname=x=y")
    out.append(
        f"{ini} {ini['audio']['volume'] / 100} {ini['game']['mods'][-1].upper()} {len(ini['game']['name'])}"
    )
    options: Options = {"volume": 0.5}
    options["language"] = "es"
    out.append(f"{options} {options.get('volume', 1) * 2} {'language' in options}")
    out.append(f"{bytes(byte ^ 0x20 for byte in b'crab')!r} {bytes.fromhex('c3a9').decode()}")
    return out
