"""Checks a project in a process of its own: `python -m pythonscript.editor.check_process PROJECT`."""

import json
import os
import sys
from contextlib import redirect_stdout
from pathlib import Path


def main(project: str) -> None:
    if sys.platform != "win32":
        os.nice(5)  # The editor and a running game come first.
    from pythonscript.compiler import translate

    with redirect_stdout(sys.stderr):
        translation = translate(Path(project))
    findings = [*translation.refusals, *translation.warnings]
    json.dump([[found.path, found.line, found.reason, found.instead] for found in findings], sys.stdout)


if __name__ == "__main__":
    main(sys.argv[1])
