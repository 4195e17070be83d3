import pytest


@pytest.fixture
def device(engine):
    from games.saves.device import Device  # It needs the engine, which the reader's tests do not.

    device = Device(engine)
    device.wipe()
    yield device
    device.wipe()
    engine.root.get_node("ScoreManager").load_high_scores()
