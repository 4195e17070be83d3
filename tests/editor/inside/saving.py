"""Files in other encodings. This leaves tabs that cannot be saved, so it comes last."""

import codecs

from editor.inside import bench
from pythonscript.testing import log


async def check_a_file_is_saved_as_it_was_found():
    log.expected += [
        "save it as UTF-8",
        "was not saved: its tab",
        "was not saved: it declares iso-8859-1, which has no '雪'",
    ]
    declared = b"# coding: latin-1\nA = '\xe9'\n"
    for number, (found, typed, added) in enumerate(
        [
            (codecs.BOM_UTF8 + "A = 'é'\r\n".encode(), "B = 2\n", b"B = 2\r\n"),
            (declared, "B = 'é'\n", b"B = '\xe9'\n"),
            (declared, "B = '雪'\n", b""),
            ("A = '雪'\n".encode("utf-16"), "B = 2\n", b""),
            ("A = '€'\n".encode("cp1252"), "B = 2\n", b""),
        ]
    ):
        file = bench.PROJECT / f"saved{number}.py"
        file.write_bytes(found)
        text = await bench.open_script(file.name)
        await bench.save_inside(file.name, text.text + typed)
        assert file.read_bytes() == found + added
        for dialog in bench.find("AcceptDialog", text.get_window()):
            dialog.hide()
        await bench.frames()
