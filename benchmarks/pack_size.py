"""The size of the phone packs."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.engines import PROJECT
from benchmarks.report import Figure
from pythonscript.export import PLATFORMS, export


def figures() -> Iterator[Figure]:
    for platform in ("android", "ios"):
        with tempfile.TemporaryDirectory() as folder:
            pack = Path(folder, "game.pck")
            export(PROJECT, platform, pack)
            yield Figure(f"{PLATFORMS[platform].title} pack", [pack.stat().st_size / 1e6], " MB", at_most=3)
