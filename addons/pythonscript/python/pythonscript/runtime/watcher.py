"""Notices that a file in use has been saved, whatever saved it."""

import os
import time

from pythonscript.runtime import importer, paths, script, script_files

_INTERVAL = 0.4

enabled = True
_next_look = 0.0


def poll() -> None:
    global _next_look
    if enabled and time.monotonic() >= _next_look:
        reload_changed()
        _next_look = time.monotonic() + _INTERVAL


def reload_changed() -> None:
    tracked = {known.file for known in script_files.files.values()}
    for file in filter(importer.has_run, sorted(importer.sources.keys() - tracked)):
        script_files.file_at(paths.to_resource(file)).update(importer.sources[file])
    in_use = tracked.union(importer.sources)
    changed = [file for file in sorted(in_use) if _was_saved(file)]
    # A script that failed to run may have been waiting for one of these.
    broken = [known.file for known in script_files.files.values() if known.broken and changed]
    for file in dict.fromkeys(changed + broken):
        if os.path.isfile(file):
            script.reload_from_disk(paths.to_resource(file))


def _was_saved(file: str) -> bool:
    try:
        status = os.stat(file)
    except OSError:
        return False
    # An editor that truncates and then writes must not be caught in between.
    if not status.st_size and abs(time.time() - status.st_mtime) < _INTERVAL:
        return False
    previous, importer.stamps[file] = importer.stamps.get(file), importer.stamp_of(status)
    return previous != importer.stamps[file]
