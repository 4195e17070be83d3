"""Builds a table of `size` lines, and reads it back."""

from godot import Node, exposed

NAMES = ["cangrejo", "tortuga", "pulpo", "ballena"]


@exposed
class Strings(Node):
    def run(self, size: int) -> str:
        lines: list[str] = []
        for index in range(size):
            animal = NAMES[index % 4]
            lines.append(f"{index:05d} {animal.upper()}: {index * 20} monedas")
        text = "\n".join(lines)
        initials = ""
        for line in text.split("\n"):
            if line.endswith("00 monedas"):
                initials += line.replace("PULPO", "OCTOPUS")[6:8]
        return f"{len(text)} {lines[-1]} {initials}"
