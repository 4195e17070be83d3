"""A config file that survives kills, cuts, full disks and text editors."""

from godot import push_warning
from scripts_py.config_text.document import Document, Problem
from scripts_py.config_text.encodings import encode
from scripts_py.config_text.reader import parse_bytes
from scripts_py.saves.disk import Contents, keep_aside, pending_path, read_file, replace_file
from scripts_py.saves.recovery import (
    drop_doubtful,
    is_cut,
    is_sealed,
    mend,
    mend_letter_case,
    missing_from,
    sealed_text,
)
from scripts_py.saves.tidy import COPY

MOST_WARNINGS = 20


class SaveStore:
    """Call `read`, change the document, and give it to `write`. Neither raises; trouble is a warning."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.copy_path = path + COPY
        # The keys that every whole file has. Only needed when other programs write the file too.
        self.usual = Document()
        # The second copy as `read` found it: the last good values.
        self.copy = Document()
        self._known = Contents(False, [])
        self._damaged = False
        self._copy_has_more = False
        self._warnings = 0
        self._last_failure = ""

    def read(self) -> Document:
        """What the file holds, with whatever a cut or a fault took from it restored. Writes nothing."""
        self._known = read_file(self.path)
        self._damaged = False
        self._copy_has_more = False
        self._warnings = 0
        self.copy = self._read_copy(self.copy_path)
        if self._known.refusal != "":
            self._warn(f"is left alone: {self._known.refusal}. Until it is mended, {self.copy_path} is used.")
            return self._read_copy(self.copy_path)
        if not self._known.exists:
            return self._read_missing()
        found = parse_bytes(self._known.data)
        mend_letter_case(found, self.usual)
        cut = is_cut(found, self.copy, self.usual)
        if cut:
            self._damaged = True
            remedy = (
                "The rest comes from its second copy." if self.copy.entries() else "It has no second copy."
            )
            self._warn(f"is cut short. {remedy}")
        for problem in found.problems:
            self.report(problem)
        if self._damaged:
            mend(found, self.copy, cut)
        self._copy_has_more = len(missing_from(found, self.copy)) > 0
        return found

    def report(self, problem: Problem) -> None:
        """Warn of a bad value in what `read` gave. The file is kept aside before it is next written."""
        self._damaged = True
        self._warn(f"line {problem.line}: {problem.message}")

    def keep_earlier_save(self) -> None:
        """The file is believed, but has lost something: keep the second copy aside before it is renewed."""
        self._copy_has_more = True

    def take_as_known(self, text: str) -> None:
        """In place of `read`, for a tidy file whose text is known. Empty text stands for no file."""
        self._known = Contents(text != "", encode(text))

    def has_changed(self) -> bool:
        """Whether something else has written the file since it was last read or written here."""
        now = read_file(self.path)
        known = self._known
        return now.exists != known.exists or now.refusal != known.refusal or now.data != known.data

    def write(self, document: Document) -> bool:
        """Replace the file, then its second copy. False if the file was left as it was."""
        if self.has_changed():
            self.read()
        data = encode(sealed_text(document))
        failure = self._keep_what_would_be_lost()
        if failure == "":
            failure = self._write_both(data)
        if failure != "" and failure != self._last_failure:
            push_warning(f"{self.path} was not saved: {failure}. The old save is unchanged.")
        self._last_failure = failure
        return failure == ""

    def _write_both(self, data: list[int]) -> str:
        if self._known.refusal == "" and self._known.data != data:
            failure = replace_file(self.path, data)
            if failure != "":
                return failure
            self._known = Contents(True, data)
        if read_file(self.copy_path).data != data:
            failure = replace_file(self.copy_path, data)
            if failure != "":
                self._warn(f"has no fresh second copy: {failure}.")
        return self._known.refusal

    def _keep_what_would_be_lost(self) -> str:
        if self._damaged and self._known.exists and self._known.refusal == "":
            aside = keep_aside(self.path, "damaged", self._known.data)
            if aside == "":
                return "it is damaged, and the disk is too full or read-only to keep it aside"
            push_warning(f"{self.path} was damaged, and is kept as {aside}.")
        self._damaged = False
        if self._copy_has_more:
            aside = keep_aside(self.path, "before", read_file(self.copy_path).data)
            if aside == "":
                return "the disk is too full or read-only to keep the earlier save aside"
            print(f"{self.path} was deleted, or has less than it had. The earlier save is kept as {aside}.")
        self._copy_has_more = False
        return ""

    def _read_missing(self) -> Document:
        # On Windows a rename first deletes its target, so a kill can leave only the pending file.
        if read_file(pending_path(self.path)).exists:
            pending = self._read_copy(pending_path(self.path))
            return pending if is_sealed(pending) else self._read_copy(self.copy_path)
        # Somebody deleted the file to start again.
        self._copy_has_more = len(self.copy.entries()) > 0
        return Document()

    def _read_copy(self, path: str) -> Document:
        copy = parse_bytes(read_file(path).data)
        drop_doubtful(copy)
        return copy

    def _warn(self, message: str) -> None:
        self._warnings += 1
        if self._warnings <= MOST_WARNINGS:
            push_warning(f"{self.path} {message}")
        elif self._warnings == MOST_WARNINGS + 1:
            push_warning(f"{self.path} has more problems, which are not listed.")
