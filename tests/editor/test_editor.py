"""One headless editor runs all of these checks, in order, on the sample project."""

import pytest

from editor.editors import Session, checks_in, copy_sample

CHECKS = checks_in("inspecting", "editing", "helping", "naming", "playing", "debugging", "saving")


@pytest.fixture(scope="module")
def session(tmp_path_factory):
    return Session(copy_sample(tmp_path_factory.mktemp("editor") / "my café"), CHECKS, "--headless")


@pytest.mark.parametrize("check", CHECKS)
def test_in_the_editor(session, check):
    if failure := session.failure(check):
        pytest.fail(failure, pytrace=False)


def test_the_editor_quits_cleanly(session):
    assert session.status == 0 and "PythonScript" not in session.log, session.log
