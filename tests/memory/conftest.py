import pytest


@pytest.fixture
def table(engine):
    from godot import TranslationServer
    from memory.table import Table

    locale = TranslationServer.get_locale()
    TranslationServer.set_locale("es")
    yield Table(engine)
    TranslationServer.set_locale(locale)
