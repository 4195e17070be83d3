"""format_1/ holds all that release 3a54c00 wrote (or, for null, removed) as it installed the small game."""

import json
from pathlib import Path

import pytest

from games.hub.hubs import EVERYTHING, contents, copy_stand_in, install, put, uninstall


@pytest.fixture(params=["gdscript", "source"])
def before(request, hub):
    """The hub's contents before that release installed into it."""
    own = contents(hub)
    changes = json.loads((Path(__file__).parent / f"format_1/{request.param}.json").read_bytes())
    for name, text in changes.items():
        (hub / name).unlink() if text is None else put(hub, name, text)
    return own


def test_it_uninstalls(hub, before):
    uninstall(hub)
    assert contents(hub) == before


@pytest.mark.parametrize("source", [False, True])
@pytest.mark.parametrize("keep_scene", [False, True])
def test_it_upgrades_to_what_a_fresh_install_gives(hub, before, tmp_path, source, keep_scene):
    fresh = copy_stand_in(tmp_path / "fresh")
    install(hub, source=source, keep_scene=keep_scene)
    install(fresh, source=source, keep_scene=keep_scene, **EVERYTHING)
    assert contents(hub) == contents(fresh)
    uninstall(hub)
    assert contents(hub) == before
