"""Where each generated file goes, and how it is encoded."""

import io
import wave
from pathlib import Path

from PIL import Image

from nyuron.art import app_icons, beach, crabs, font, icons, memory_shapes, memory_slabs, sounds, widgets
from nyuron.art.canvas import Pixels

# A folder of its own, so that installing into the hub overwrites none of the hub's art.
SEASIDE = "minigames/nyuron_color/assets/seaside"


def _png(pixels: Pixels) -> bytes:
    output = io.BytesIO()
    Image.fromarray(pixels).save(output, "PNG")
    return output.getvalue()


def _wav(samples: sounds.Samples) -> bytes:
    output = io.BytesIO()
    with wave.open(output, "wb") as file:
        file.setparams((1, 2, sounds.RATE, 0, "NONE", ""))
        file.writeframes(samples.tobytes())
    return output.getvalue()


def generate() -> dict[str, bytes]:
    """Every file's content, by its path in the project."""
    folders = {
        f"{SEASIDE}/beach": beach.pictures(),
        f"{SEASIDE}/crabs": crabs.pictures(),
        f"{SEASIDE}/icons": icons.pictures(),
        f"{SEASIDE}/ui": widgets.pictures(),
        "minigames/memory/art": memory_shapes.pictures() | memory_slabs.pictures(),
        "assets/icons": app_icons.pictures(),
    }
    files = {f"{SEASIDE}/font.ttf": font.truetype()}
    for folder, pictures in folders.items():
        files |= {f"{folder}/{name}.png": _png(pixels) for name, pixels in pictures.items()}
    return files | {f"{SEASIDE}/sounds/{name}.wav": _wav(clip) for name, clip in sounds.sounds().items()}


def write(project: Path) -> list[str]:
    """Writes the files that differ, so that Godot reimports no others, and returns their paths."""
    changed = []
    for name, content in generate().items():
        path = project / name
        if not path.is_file() or path.read_bytes() != content:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
            changed.append(name)
    return changed
