"""The size of the phone packs, against the target of 3 MB."""

import sys
import tempfile
from pathlib import Path

from pythonscript.export import export

PROJECT = Path(__file__).resolve().parents[1]
TARGET_MB = 3


def pack_megabytes(platform: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        pack = Path(folder, "game.pck")
        export(PROJECT, platform, pack)
        return pack.stat().st_size / 1e6


def main() -> int:
    sizes = {platform: pack_megabytes(platform) for platform in ("android", "ios")}
    for platform, size in sizes.items():
        print(f"{platform} pack: {size:.2f} MB (target: under {TARGET_MB} MB)")
    return 0 if max(sizes.values()) < TARGET_MB else 1


if __name__ == "__main__":
    sys.exit(main())
