"""A config file that survives kills, cuts, full disks and text editors."""

from godot import FileAccess, push_warning
from scripts_py.config_text.document import Document, Problem
from scripts_py.config_text.reader import parse_bytes
from scripts_py.saves import recovery
from scripts_py.saves.disk import DiskError, keep_aside, pending_files, read_file, replace_file
from scripts_py.saves.seal import is_sealed, sealed_text

MOST_WARNINGS = 20


class SaveStore:
    """Call `read`, change the document, and give it to `write`. Neither raises; trouble is a warning."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.copy_path = path + ".bak"
        # The keys that every whole file has. Only needed when other programs write the file too.
        self.usual = Document()
        self.copy = Document()  # The second copy as `read` found it: the last good values.
        # The file as last seen: its bytes, None if there was none, or why it could not be read.
        self._known: bytes | str | None = None
        self._damaged = False
        self._copy_has_more = False
        self._warnings = 0
        self._last_failure = ""

    def read(self) -> Document:
        """What the file holds, with whatever a cut or a fault took from it restored. Writes nothing."""
        self._known = known = _look_at(self.path)
        self._damaged = self._copy_has_more = False
        self._warnings = 0
        self.copy = _read_copy(self.copy_path)
        if isinstance(known, str):
            self._warn(f"is left alone: {known}. Until it is mended, {self.copy_path} is used.")
            return _read_copy(self.copy_path)
        if known is None:
            return self._read_missing()
        found = parse_bytes(known)
        _mend_letter_case(found, self.usual)
        if cut := not is_sealed(found) and recovery.is_cut(found, self.copy, self.usual):
            self._damaged = True
            rest = "The rest comes from its second copy." if self.copy.entries() else "It has no second copy."
            self._warn(f"is cut short. {rest}")
        for problem in found.problems:
            self.report(problem)
        if self._damaged:
            recovery.mend(found, self.copy, cut)
        self._copy_has_more = len(found.lacking(self.copy)) > 0
        return found

    def report(self, problem: Problem) -> None:
        """Warn of a bad value in what `read` gave. The file is kept aside before it is next written."""
        self._damaged = True
        self._warn(f"line {problem.line}: {problem.message}")

    def keep_earlier_save(self) -> None:
        """The file is believed, but has lost something: keep the second copy aside before it is renewed."""
        self._copy_has_more = True

    def has_changed(self) -> bool:
        """Whether something else has written the file since it was last read or written here."""
        return _look_at(self.path) != self._known

    def write(self, document: Document) -> bool:
        """Replace the file, then its second copy. False if the file was left as it was."""
        if self.has_changed():
            self.read()
        try:
            self._keep_what_would_be_lost()
            self._write_both(sealed_text(document).encode())
        except DiskError as error:
            if str(error) != self._last_failure:
                push_warning(f"{self.path} was not saved: {error}. The old save is unchanged.")
            self._last_failure = str(error)
            return False
        self._last_failure = ""
        return True

    def _write_both(self, data: bytes) -> None:
        known = self._known
        if not isinstance(known, str) and known != data:
            replace_file(self.path, data)
            self._known = data
        try:
            if _look_at(self.copy_path) != data:
                replace_file(self.copy_path, data)
        except DiskError as error:
            self._warn(f"has no fresh second copy: {error}.")
        if isinstance(known, str):
            raise DiskError(known)

    def _keep_what_would_be_lost(self) -> None:
        known = self._known
        if self._damaged and isinstance(known, bytes):
            aside = keep_aside(self.path, "damaged", known)
            push_warning(f"{self.path} was damaged, and is kept as {aside}.")
        self._damaged = False
        if self._copy_has_more:
            aside = keep_aside(self.path, "before", read_file(self.copy_path) or b"")
            print(f"{self.path} was deleted, or has less than it had. The earlier save is kept as {aside}.")
        self._copy_has_more = False

    def _read_missing(self) -> Document:
        # On Windows a rename first deletes its target, so a kill can leave only the pending file.
        if pending := pending_files(self.path):
            newest = _read_copy(max(pending, key=lambda path: FileAccess.get_modified_time(path)))
            return newest if is_sealed(newest) else _read_copy(self.copy_path)
        self._copy_has_more = len(self.copy.entries()) > 0  # Somebody deleted the file to start again.
        return Document()

    def _warn(self, message: str) -> None:
        self._warnings += 1
        if self._warnings <= MOST_WARNINGS:
            push_warning(f"{self.path} {message}")
        elif self._warnings == MOST_WARNINGS + 1:
            push_warning(f"{self.path} has more problems, which are not listed.")


def _look_at(path: str) -> bytes | str | None:
    try:
        return read_file(path)
    except DiskError as error:
        return str(error)


def _read_copy(path: str) -> Document:
    data = _look_at(path)
    copy = parse_bytes(data if isinstance(data, bytes) else b"")
    if doubtful := [entry for entry in copy.entries() if entry.broken or entry.open_ended]:
        recovery.drop_doubtful(copy, doubtful)
    return copy


def _mend_letter_case(found: Document, usual: Document) -> None:
    """`[Player_Data] Coins` is the coins, unless the file also has them under their exact name."""
    entries = found.entries()
    for entry in entries:
        section, key = entry.section.lower(), entry.key.lower()
        if usual.find(section, key) is not None and found.find(section, key) is None:
            entry.section, entry.key = section, key
    found.sections = {}
    for entry in entries:
        found.add(entry)
