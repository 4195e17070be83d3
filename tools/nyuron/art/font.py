"""The pixel font, as TrueType so that it scales and takes an outline. It is crisp at 16, 32 and 48.

Each line of glyphs.txt is a character, the rows it hangs below the baseline, and its rows from the top.
"""

import io
import unicodedata
from pathlib import Path
from typing import NamedTuple

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

PIXEL = 64
EM, ASCENT, DESCENT = 16, 13, 3
ACCENTS = {"\u0301": [".##", "##."], "\u0303": [".##.##", "##.##."], "\u0308": ["##..##"]}
Corner = tuple[int, int]


class Glyph(NamedTuple):
    drop: int
    rows: list[str]


def _accented(base: Glyph, accent: list[str]) -> Glyph:
    width = max(len(base.rows[0]), len(accent[0]))
    mark = [("." * ((width - len(row) + 1) // 2) + row) for row in accent]
    return Glyph(base.drop, [row.ljust(width, ".") for row in [*mark, "", *base.rows]])


def glyphs() -> dict[str, Glyph]:
    found = {" ": Glyph(0, ["..."]), "\u00a0": Glyph(0, ["..."])}
    for line in Path(__file__).with_name("glyphs.txt").read_text(encoding="utf-8").splitlines():
        character, drop, *rows = line.split()
        found[character] = Glyph(int(drop), rows)
    for character in "áéíóúüñÁÉÍÓÚÜÑ":
        base, accent = list(unicodedata.normalize("NFD", character))
        found[character] = _accented(Glyph(0, ["##"] * 7) if base == "i" else found[base], ACCENTS[accent])
    for turned, upright in (("¡", "!"), ("¿", "?")):
        found[turned] = Glyph(2, [row[::-1] for row in reversed(found[upright].rows)])
    return found


def _contours(glyph: Glyph) -> list[list[Corner]]:
    """Traces the border of the ink clockwise; separate squares would show seams when outlined."""
    rows = enumerate(reversed(glyph.rows), -glyph.drop)
    ink = {(x, y) for y, row in rows for x, cell in enumerate(row) if cell == "#"}
    edges: dict[Corner, list[Corner]] = {}
    for x, y in sorted(ink):
        corners = [(x, y), (x, y + 1), (x + 1, y + 1), (x + 1, y)]
        for side, neighbour in enumerate([(x - 1, y), (x, y + 1), (x + 1, y), (x, y - 1)]):
            if neighbour not in ink:
                edges.setdefault(corners[side], []).append(corners[(side + 1) % 4])
    contours = []
    for start, exits in edges.items():
        while exits:
            contour = [start]
            while (corner := edges[contour[-1]].pop()) != start:
                contour.append(corner)
            contours.append(contour)
    return contours


def truetype() -> bytes:
    table = glyphs()
    names = {character: f"uni{ord(character):04X}" for character in table}
    shapes = {".notdef": Glyph(0, ["######", *["#....#"] * 7, "######"])}
    shapes |= {names[character]: glyph for character, glyph in table.items()}
    outlines, metrics = {}, {}
    for name, glyph in shapes.items():
        pen = TTGlyphPen(None)
        for contour in _contours(glyph):
            first, *rest = [(x * PIXEL, y * PIXEL) for x, y in contour]
            pen.moveTo(first)
            for point in rest:
                pen.lineTo(point)
            pen.closePath()
        outlines[name] = pen.glyph()
        metrics[name] = ((len(glyph.rows[0]) + 1) * PIXEL, 0)

    ascent, descent = ASCENT * PIXEL, DESCENT * PIXEL
    builder = FontBuilder(EM * PIXEL, isTTF=True)
    builder.setupGlyphOrder(list(shapes))
    builder.setupCharacterMap({ord(character): name for character, name in names.items()})
    builder.setupGlyf(outlines)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=ascent, descent=-descent)
    builder.setupNameTable({"familyName": "Seaside", "styleName": "Regular"})
    builder.setupOS2(sTypoAscender=ascent, sTypoDescender=-descent, usWinAscent=ascent, usWinDescent=descent)
    builder.setupPost()
    builder.updateHead(created=0, modified=0)  # The same bytes on every run.
    output = io.BytesIO()
    builder.save(output)
    return output.getvalue()
