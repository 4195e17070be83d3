"""An IDE's debugger, attached over loopback to a game that the test starts."""

import json
import re
import socket

import pytest

from editor.editors import copy_sample, start
from support.files import write
from support.processes import finish, kill


class Debugger:
    """A client of the Debug Adapter Protocol."""

    def __init__(self, stream):
        self._stream = stream
        self._sent = 0
        self._received = []

    def send(self, command, **arguments):
        self._sent += 1
        body = json.dumps({"seq": self._sent, "type": "request", "command": command, "arguments": arguments})
        self._stream.write(f"Content-Length: {len(body)}\r\n\r\n{body}".encode())
        self._stream.flush()

    def ask(self, command, **arguments):
        self.send(command, **arguments)
        return self.wait("request_seq", self._sent)

    def wait(self, key, value):
        while not (found := [message for message in self._received if message.get(key) == value]):
            length = int(self._stream.readline().partition(b":")[2])
            self._stream.readline()
            self._received.append(json.loads(self._stream.read(length)))
        assert found[0].get("success", True), found
        return found[0].get("body")


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return copy_sample(tmp_path_factory.mktemp("debugpy") / "my game")


@pytest.mark.parametrize(
    ("option", "function", "statement"),
    [
        ("--debugpy", "_process", "if self.said != self.greeting():"),
        ("--debugpy-wait", "_ready", 'self.said = ""'),
    ],
)
def test_it_stops_at_a_breakpoint(project, option, function, statement):
    file = project / "hero.py"
    line = [text.strip() for text in file.read_text().split("\n")].index(statement) + 1
    game = start(project, "--headless", "--quit-after", "20000", "--", f"{option}=0")
    try:
        port = int(re.fullmatch(r"debugpy is \w+ on 127.0.0.1:(\d+)\n", game.stdout.readline())[1])
        while option == "--debugpy" and game.stdout.readline() not in ("hello\n", ""):
            pass  # The game is under way before the debugger comes.
        with (
            socket.create_connection(("127.0.0.1", port), timeout=60) as link,
            link.makefile("rwb") as stream,
        ):
            debugger = Debugger(stream)
            debugger.ask("initialize", adapterID="python", linesStartAt1=True, pathFormat="path")
            debugger.send("attach", justMyCode=True)
            debugger.wait("event", "initialized")
            debugger.ask("setBreakpoints", source={"path": str(file)}, breakpoints=[{"line": line}])
            debugger.ask("configurationDone")
            thread = debugger.wait("event", "stopped")["threadId"]
            frame = debugger.ask("stackTrace", threadId=thread)["stackFrames"][0]
            assert (frame["name"], frame["line"]) == (function, line)

            def evaluate(expression):
                return debugger.ask("evaluate", expression=expression, frameId=frame["id"])["result"]

            assert evaluate("self.speed, self.target.name") == "(4.5, 'Ring')"
            evaluate("self.get_tree().quit(7)")
            debugger.ask("setBreakpoints", source={"path": str(file)}, breakpoints=[])
            debugger.send("continue", threadId=thread)
            assert game.wait(60) == 7
    finally:
        kill(game)


def test_a_bad_or_busy_port_is_named_and_the_game_goes_on(project):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        busy = taken.getsockname()[1]
        for port, message in [("many", "the port must be a number"), (busy, f"cannot listen on port {busy}")]:
            log = finish(start(project, "--headless", "--quit-after", "2", "--", f"--debugpy={port}")).stdout
            assert message in log and "hello" in log, log


def test_a_game_imports_numpy_but_neither_the_debugger_nor_the_editors_code(project):
    write(
        project,
        {
            "score.py": "import sys, numpy\nfrom godot import Node, exposed\n"
            "@exposed\nclass Score(Node):\n    def _exit_tree(self):\n"
            "        print(numpy.arange(4).sum(), {'debugpy', 'pythonscript.editor'} & sys.modules.keys())\n"
        },
    )
    assert "6 set()" in finish(start(project, "--headless", "--quit-after", "3")).stdout
