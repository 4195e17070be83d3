"""Cuts, kills, and disks that are full or read-only."""

import os
import random
import select
import signal
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from games.saves.device import plain_read, progress_of
from games.saves.sample import FOREIGN, HUB_FILE, HUB_TEXT, ITEMS, NEW_PLAYER, PROGRESS, edited

pytestmark = pytest.mark.both_runtimes
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs fork, or POSIX limits and permissions")


def cuts(data):
    """Every start of the file that lacks more than its final line break."""
    return [data[:length] for length in range(len(data.rstrip()))]


def start_cut(device, cut, copy):
    device.wipe()
    if copy is not None:
        device.copy.write_bytes(copy)
    progress = progress_of(device.start_with(cut))
    assert "cut short" in device.warnings, cut
    assert device.kept() == [cut]
    assert plain_read() == progress
    return progress


def test_our_file_is_restored_from_every_cut(device):
    device.start_played()
    whole = device.save.read_bytes()
    for cut in cuts(whole):
        assert start_cut(device, cut, whole) == PROGRESS, cut
        assert device.save.read_bytes() == whole


def test_unknown_values_are_restored_from_every_cut(device):
    device.start_with(HUB_TEXT + FOREIGN)
    whole = device.save.read_bytes()
    for cut in cuts(whole)[whole.index(b"Gafas") :]:
        device.wipe()
        device.copy.write_bytes(whole)
        device.start_with(cut)
        assert device.save.read_bytes() == whole, cut


def test_every_cut_of_the_hubs_newer_file_keeps_what_is_whole_and_restores_the_rest(device):
    device.start_played()
    copy = device.copy.read_bytes()
    newer = edited(edited(HUB_TEXT, "memorice=850", "memorice=900"), "coins=1555", "coins=1205")
    newer = edited(newer, '"Gafas"', '"Gafas", "Lazo", "Gorra"').encode()
    for cut in cuts(newer):
        assert start_cut(device, cut, copy) == PROGRESS | {
            "memorice": 900 if b"=900" in cut else 850,
            "coins": 1205 if b"=1205\n" in cut else 1555,
            "items": ITEMS + [item for item in ("Lazo", "Gorra") if f'"{item}"'.encode() in cut],
        }, cut


def test_every_cut_is_noticed_with_no_second_copy_and_invents_nothing(device):
    for cut in cuts(HUB_FILE):
        progress = start_cut(device, cut, None)
        assert progress["items"] == ITEMS[: len(progress["items"])]
        assert progress["memorice"] == 850 or b"memorice=850" not in cut
        assert progress["coins"] == 1555 or b"coins=1555" not in cut


def test_a_cut_in_the_last_number_is_noticed_though_every_key_is_there(device):
    whole = HUB_TEXT + "\n[audio]\n\nvolume=75\n"
    device.start_with(whole)
    device.start_with(whole[:-2])
    assert "volume=75\n" in device.text()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_was_edited_and_then_cut_keeps_the_edit(device, encoding):
    device.start_played()
    data = edited(device.text(), "memorice=850", "memorice=3").replace("\n", "\r\n").encode(encoding)
    assert progress_of(device.start_with(data[: len(data) // 2 + 1])) == PROGRESS | {"memorice": 3}


def test_a_tail_of_zeros_is_a_cut(device):
    device.start_played()
    whole = device.save.read_bytes()
    for length in (0, whole.index(b"1555") + 2):
        assert start_cut(device, whole[:length].ljust(len(whole), b"\0"), whole) == PROGRESS


def test_a_cut_second_copy_is_renewed(device):
    device.start_played()
    whole = device.save.read_bytes()
    device.copy.write_bytes(whole[:100])
    assert progress_of(device.start()) == PROGRESS
    assert device.copy.read_bytes() == whole


def test_a_file_emptied_while_the_game_runs_loses_nothing(device):
    manager = device.start_played()
    device.save.write_bytes(b"")
    manager.add_coins(5)
    assert plain_read() == PROGRESS | {"coins": 1560}


@pytest.mark.parametrize("pending", ["high_scores.cfg.tmp", "high_scores.cfg.4711.tmp"])
def test_a_kill_inside_the_two_step_rename_of_windows_loses_nothing(device, pending):
    device.start_played()
    device.save.with_name(pending).write_bytes(device.save.read_bytes().replace(b"1555", b"1600"))
    device.save.unlink()
    assert progress_of(device.start()) == plain_read() == PROGRESS | {"coins": 1600}


def test_a_kill_during_the_very_first_save_gives_a_new_player(device):
    device.pending.write_bytes(b"; Nyu")
    assert progress_of(device.start()) == plain_read() == NEW_PLAYER


def saves_until_killed(manager, delay):
    """Forks the engine, and counts the calls that returned in the child before it was killed."""
    reader, writer = os.pipe()
    child = os.fork()
    if child == 0:
        try:
            for _ in range(5000):
                manager.add_coins(1)
                os.write(writer, b".")
        finally:
            os._exit(1)
    os.close(writer)
    try:
        assert select.select([reader], [], [], 20)[0], "the child never saved"
        time.sleep(delay)
    finally:
        os.kill(child, signal.SIGKILL)
        _, status = os.waitpid(child, 0)
    assert os.waitstatus_to_exitcode(status) == -signal.SIGKILL
    with open(reader, "rb") as returned:
        return len(returned.read())


@posix_only
@pytest.mark.filterwarnings("ignore:.*multi-threaded.*fork:DeprecationWarning")
def test_200_kills_during_saving_lose_nothing(device):
    dice = random.Random(4)
    manager = device.start_played()
    caught_mid_write = 0
    for _ in range(200):
        before = manager.get_coins()
        returned = saves_until_killed(manager, dice.uniform(0, 0.008))
        caught_mid_write += any(device.save.parent.glob("high_scores.cfg*.tmp"))
        on_disk = plain_read()
        assert on_disk["coins"] - before in (returned, returned + 1)
        manager = device.start()
        assert progress_of(manager) == on_disk == PROGRESS | {"coins": on_disk["coins"]}
        assert device.warnings == ""
    assert caught_mid_write > 0


@posix_only
@pytest.mark.filterwarnings("ignore:.*multi-threaded.*fork:DeprecationWarning")
def test_two_games_saving_at_once_give_no_warning_and_a_whole_file(device):
    manager = device.start_played()
    child = os.fork()
    try:
        for _ in range(150):
            manager.add_coins(1)
    finally:
        if child == 0:
            os._exit(device.warnings != "")
    assert (os.waitpid(child, 0)[1], device.warnings) == (0, "")
    assert plain_read() | {"coins": 1555} == PROGRESS


def test_a_pending_file_goes_once_it_is_abandoned(device):
    manager = device.start_played()
    old, fresh = (device.save.with_name(f"high_scores.cfg.{process}.tmp") for process in (1, 2))
    for pending in (old, fresh):
        pending.write_bytes(HUB_FILE)
    os.utime(old, (0, 0))
    os.utime(fresh, (time.time() + 3600,) * 2)
    manager.add_coins(1)
    assert (old.exists(), fresh.exists()) == (False, True)


@contextmanager
def full_disk(device):
    """Writes stop after 100 bytes, as on a disk with that much left."""
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


@contextmanager
def read_only_disk(device):
    folder, user = device.save.parent, os.geteuid()
    modes = {path: path.stat().st_mode for path in (folder, *folder.parents)}
    throwaway = [path for path in folder.parents if Path(tempfile.gettempdir()) in path.parents]
    closed = throwaway if user == 0 else []
    folder.chmod(0o555)
    if user == 0:  # Permissions do not hold root back.
        for path in closed:
            path.chmod(modes[path] | 0o001)
        os.seteuid(65534)
    try:
        yield
    finally:
        os.seteuid(user)
        for path in (folder, *closed):
            path.chmod(modes[path])


@posix_only
@pytest.mark.parametrize(("trouble", "words"), [(full_disk, "disk is full"), (read_only_disk, "written to")])
def test_a_disk_that_cannot_be_written_gives_one_warning_and_the_game_goes_on(device, trouble, words):
    manager = device.start_played()
    whole = device.save.read_bytes()
    with trouble(device):
        manager.add_coins(5)
        assert manager.save_high_score("nyuron_color", 20)
    assert device.warnings.count(words) == 1
    assert device.save.read_bytes() == device.copy.read_bytes() == whole
    assert list(device.save.parent.glob("high_scores.cfg*.tmp")) == []
    manager.add_coins(5)
    assert progress_of(device.start()) == PROGRESS | {"coins": 1565, "nyuron_color": 20}


@posix_only
def test_a_damaged_file_stays_while_it_cannot_be_kept_aside(device):
    manager = device.start_played()
    device.save.write_bytes(HUB_FILE[:200])
    with full_disk(device):
        manager.load_high_scores()
    assert progress_of(manager) == PROGRESS
    assert (device.save.read_bytes(), device.kept()) == (HUB_FILE[:200], [])
    manager.add_coins(1)
    assert (plain_read()["coins"], device.kept()) == (1556, [HUB_FILE[:200]])
