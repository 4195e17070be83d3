"""Coroutines, driven by the engine's signals."""

from collections.abc import Callable, Coroutine
from functools import partial
from types import CoroutineType
from typing import Any
from weakref import WeakSet, ref

import _godot
import godot
from pythonscript.runtime import errors

AnyCoroutine = Coroutine[Any, Any, Any]

_COMPLETED = "completed"  # GDScript's name for the same thing.
_FINISHES_A_TASK = "python_task"

# By the id() of each scripted object that is `self` somewhere in a suspended task.
_waiting: dict[int, WeakSet["Task"]] = {}


class Task:
    """Runs a coroutine from one signal to the next. The signal's connection is what keeps it alive."""

    def __init__(
        self, coroutine: AnyCoroutine, on_error: Callable[[BaseException], None] = errors.report
    ) -> None:
        self.done = False
        self.result: object = None
        self.completion: godot.RefCounted | None = None
        self._coroutine = coroutine
        self._on_error = on_error
        self._connection: tuple[Any, ref[Callable[..., None]]] | None = None
        self._abandoned: list[AnyCoroutine] = []
        self._step(coroutine.send, None)

    def _step(self, advance: Callable[[Any], object], value: object) -> None:
        self._connection = None
        try:
            awaited = advance(value)
        except StopIteration as stop:
            self._finish(stop.value)
        except BaseException as error:
            self._on_error(error)
            self._finish(None)
        else:
            self._wait_for(awaited)

    def _wait_for(self, signal: Any) -> None:
        if type(signal) is not godot.Signal:
            problem = "only signals and coroutines can be awaited: there is no asyncio loop in the engine"
            return self._step(self._coroutine.throw, TypeError(problem))
        if signal.get_object() is None:
            return self._step(
                self._coroutine.throw, ReferenceError("the awaited signal's object has been freed")
            )

        def resume(*arguments: object) -> None:
            if self._connection:
                self._step(self._coroutine.send, list(arguments))  # anext() would unpack a tuple.

        # Weakly, so that a task whose signal is gone goes with it and not with the cycle collector.
        self._connection = signal, ref(resume)
        signal.connect(resume, godot.Object.CONNECT_ONE_SHOT)
        for _, owner in self._chain():
            if owner is not None and not hasattr(type(owner), "_script_class_"):
                self.abandon(owner)  # It was freed while this step ran.
            elif owner is not None:
                _waiting.setdefault(id(owner), WeakSet()).add(self)

    def _chain(self) -> list[tuple[Any, object]]:
        """Each suspended coroutine, outermost first, with the engine object that it is a method of."""
        chain: list[tuple[Any, object]] = []
        link: Any = self._coroutine
        while type(link) is CoroutineType and link.cr_frame:
            owner = link.cr_frame.f_locals.get("self")
            chain.append((link, owner if isinstance(owner, _godot.EngineObject) else None))
            link = link.cr_await
        return chain

    def _finish(self, result: object) -> None:
        self.done, self.result = True, result
        if self.completion is not None and not self._abandoned:
            self.completion.emit_signal(_COMPLETED, result)
        self._abandoned.clear()

    def abandon(self, owner: object) -> None:
        """Drops a freed object's part of the task, and whatever waits for that part.

        As in GDScript, a coroutine of another object that it was awaiting runs on to its end.
        """
        chain = self._chain() if self._connection else []
        depths = [depth for depth, (_, candidate) in enumerate(chain) if candidate is owner]
        if not depths:
            return
        if depths[-1] + 1 == len(chain):
            return self.cancel()
        self._abandoned.append(self._coroutine)  # Letting go of it now would close those inside it.
        self._coroutine = chain[depths[-1] + 1][0]

    def cancel(self) -> None:
        if self._connection:
            signal, reference = self._connection
            self._connection = None
            resume = reference()
            if resume is not None and signal.get_object() is not None and signal.is_connected(resume):
                signal.disconnect(resume)
        self.done = True
        self._coroutine.close()
        self._abandoned.clear()


def spawn(coroutine: AnyCoroutine) -> None:
    """Starts a coroutine at once, without waiting for it to finish."""
    if type(coroutine) is not CoroutineType:
        raise TypeError(
            f"spawn() takes a coroutine, as in spawn(self.blink()), not {type(coroutine).__name__}"
        )
    Task(coroutine)


def defer(function: Callable[..., object], /, *arguments: object) -> None:
    """Calls it once the engine is idle, unless it is a method of an object that has been freed by then."""
    godot.Callable(partial(function, *arguments)).call_deferred()


def start_for_engine(coroutine: AnyCoroutine) -> object:
    """The result if there is one at once, and otherwise a signal that will carry it."""
    task = Task(coroutine)
    if task.done:
        return task.result
    task.completion = godot.RefCounted()
    task.completion.add_user_signal(_COMPLETED)
    task.completion.set_meta(_FINISHES_A_TASK, True)
    return godot.Signal(task.completion, _COMPLETED)


def completion_of(result: Any) -> Any:
    """The signal to wait for, if `result` came from a call that suspended."""
    if isinstance(result, godot.RefCounted) and result.get_class() == "GDScriptFunctionState":
        return godot.Signal(result, _COMPLETED)
    source = result.get_object() if type(result) is godot.Signal else None
    return result if source is not None and source.has_meta(_FINISHES_A_TASK) else None


def abandon_all(owner: object) -> None:
    for task in list(_waiting.pop(id(owner), ())):
        task.abandon(owner)
