import asyncio

import pytest

import godot

WAITER = """
    @exposed
    class Waiter(Node):
        go = signal()
        two = signal(a=int, b=str)

        def __init__(self):
            self.steps = []

        async def wait(self, steps):
            await self.go
            steps.append("inner")
            return 7

        async def wait_for(self, other, steps):
            await other.wait(steps)
            steps.append("outer")

        async def answer(self, suspend):
            self.steps.append("started")
            if suspend:
                await self.go
            return 42

        async def free_then_wait(self, other, steps):
            self.free()
            await other.go
            steps.append("resumed")

        async def fail(self):
            await self.go
            raise ValueError("late")
"""


@pytest.fixture
def waiter(engine, python):
    script = python(WAITER)
    return lambda: engine.add(script.new())


async def test_await_gives_none_the_argument_or_a_tuple(waiter):
    node = waiter()
    node.call_deferred("emit_signal", "go")
    assert await node.go is None
    node.call_deferred("emit_signal", "two", 1, "b")
    assert await node.two == (1, "b")
    child = godot.Node()
    node.call_deferred("add_child", child)
    assert await node.child_entered_tree is child


@pytest.mark.parametrize("suspend", [False, True])
def test_gdscript_awaits_python(waiter, gdscript, suspend):
    node, caller = (
        waiter(),
        gdscript("var got\nfunc ask(node, suspend): got = await node.answer(suspend)").new(),
    )
    caller.ask(node, suspend)
    assert (node.steps, caller.got) == (["started"], None if suspend else 42)
    node.go.emit()
    assert caller.got == 42


async def test_python_awaits_gdscript(engine, gdscript):
    other = gdscript("""
        func slow(tree, number):
            await tree.process_frame
            await tree.process_frame
            return number + 1
        func quick(): return "now"
    """).new()
    assert await other.call_async("slow", engine.tree, 1) == 2
    assert await other.call_async("quick") == "now"


def test_a_freed_callers_callee_runs_on(waiter):
    outer, inner, steps = waiter(), waiter(), []
    godot.spawn(outer.wait_for(inner, steps))
    outer.free()
    inner.go.emit()
    assert steps == ["inner"]


def test_a_freed_callee_never_resumes_its_caller(waiter):
    outer, inner, steps = waiter(), waiter(), []
    godot.spawn(outer.wait_for(inner, steps))
    inner.free()
    outer.go.emit()
    assert steps == []


def test_a_node_that_frees_itself_is_not_resumed(waiter):
    node, other, steps = waiter(), waiter(), []
    godot.spawn(node.free_then_wait(other, steps))
    assert not other.go.has_connections()
    other.go.emit()
    assert steps == []


def test_an_exception_after_an_await_is_logged(engine, waiter):
    engine.expect_error("ValueError: late")
    node = waiter()
    godot.spawn(node.fail())
    node.go.emit()
    assert not node.go.has_connections()


async def test_asyncio_is_explained():
    with pytest.raises(TypeError, match="no asyncio loop"):
        await asyncio.sleep(0)


def test_spawn_wants_a_coroutine(waiter):
    with pytest.raises(TypeError, match=r"spawn\(self.blink\(\)\)"):
        godot.spawn(waiter().answer)
