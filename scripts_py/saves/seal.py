"""The comments that our files open and close with.

A person's edit keeps both, a cut loses the last, and Godot's ConfigFile drops both when it rewrites the file.
"""

from scripts_py.config_text.document import Document
from scripts_py.config_text.writer import write_text

FIRST_LINE = "; Nyuron save. If you edit it, keep the last line."
LAST_LINE = "; End of save."


def sealed_text(document: Document) -> str:
    return f"{FIRST_LINE}\n{write_text(document)}\n{LAST_LINE}\n"


def is_sealed(document: Document) -> bool:
    return LAST_LINE in document.comments
