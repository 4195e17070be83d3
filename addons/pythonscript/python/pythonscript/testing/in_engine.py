"""The plugin inside the engine: async tests and fixtures, the `engine` fixture, and the check of the log."""

import inspect
import sys
from collections.abc import Generator, Iterator
from functools import wraps
from pathlib import Path
from typing import Any

import pytest

import godot
from pythonscript.runtime import errors
from pythonscript.testing import log, session
from pythonscript.testing.engine import EngineFixture
from pythonscript.testing.jobs import Job


def pytest_configure(config: pytest.Config) -> None:
    if config.option.job_folder:
        config.pluginmanager.register(
            Job(Path(config.option.job_folder), compiled=session.request["compiled"])
        )


def pytest_sessionstart() -> None:
    godot.OS.add_logger(log.listener)


def pytest_sessionfinish() -> None:
    godot.OS.remove_logger(log.listener)


def pytest_report_header() -> str:
    runtime = "compiled to GDScript" if session.request["compiled"] else "on CPython"
    return f"Godot {godot.Engine.get_version_info()['string']}, scripts {runtime}"


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    both = [item for item in items if item.get_closest_marker("both_runtimes")]
    session.outcome["both_runtimes"] = bool(both)
    if session.request["compiled"]:
        config.hook.pytest_deselected(
            items=[item for item in items if not item.get_closest_marker("both_runtimes")]
        )
        items[:] = both


def _synchronous(function: Any, config: pytest.Config) -> Any:
    seconds = float(config.getini("engine_timeout"))

    def call(*arguments: Any, **named: Any) -> object:
        __tracebackhide__ = True
        return session.run(function(*arguments, **named), seconds)

    def generate(*arguments: Any, **named: Any) -> Iterator[object]:
        steps = function(*arguments, **named)

        async def advance() -> object:
            return await anext(steps, None)

        yield session.run(advance(), seconds)
        session.run(advance(), seconds)

    if inspect.isasyncgenfunction(function):
        return wraps(function)(generate)
    return wraps(function)(call) if inspect.iscoroutinefunction(function) else function


@pytest.hookimpl(wrapper=True)
def pytest_fixture_setup(fixturedef: Any, request: pytest.FixtureRequest) -> Generator[None, object, object]:
    original = fixturedef.func
    fixturedef.func = _synchronous(original, request.config)
    try:
        return (yield)
    finally:
        fixturedef.func = original


@pytest.hookimpl(wrapper=True)
def pytest_pyfunc_call(pyfuncitem: pytest.Function) -> Generator[None, object, object]:
    original, streams = pyfuncitem.obj, (sys.stdout, sys.stderr)
    pyfuncitem.obj = _synchronous(original, pyfuncitem.config)
    if "engine" in pyfuncitem.fixturenames and "capsys" not in pyfuncitem.fixturenames:
        errors.redirect_output()  # As in a game, so that `engine.output` is the same on both runtimes.
    try:
        return (yield)
    finally:
        sys.stdout.flush()
        pyfuncitem.obj, (sys.stdout, sys.stderr) = original, streams


def _check_log(*, need_expected: bool) -> None:
    if faults := log.take_faults(need_expected=need_expected):
        pytest.fail("\n\n".join(dict.fromkeys(faults)), pytrace=False)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call() -> Generator[None, None, None]:
    try:
        yield
    except BaseException:
        log.record.errors.clear()  # The test has failed already, and its report shows them.
        raise
    _check_log(need_expected=True)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown() -> Generator[None, None, None]:
    try:
        yield
        _check_log(need_expected=False)
    finally:
        log.forget_test()


@pytest.fixture
def engine() -> Iterator[EngineFixture]:
    """The running engine. Whatever a test adds to it or changes in it is undone afterwards."""
    fixture = EngineFixture()
    yield fixture
    fixture.clean_up()
