import pytest

from games.hub.hubs import copy_stand_in


@pytest.fixture
def hub(tmp_path):
    return copy_stand_in(tmp_path)
