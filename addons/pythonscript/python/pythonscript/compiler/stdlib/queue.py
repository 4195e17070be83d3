"""`queue`. A thread that waits on one looks again every millisecond."""

from typing import Any

from godot import OS, Mutex, Time
from pythonscript.compiler.stdlib.deques import deque
from pythonscript.compiler.stdlib.heapq import heappop, heappush


class Empty(Exception):
    pass


class Full(Exception):
    pass


class Queue:
    def __init__(self, maxsize: int = 0) -> None:
        self.maxsize = maxsize
        self.queue: Any = self._new()
        self._lock = Mutex()

    def _new(self) -> Any:
        return deque()

    def _put(self, item: Any) -> None:
        self.queue.append(item)

    def _get(self) -> Any:
        return self.queue.popleft()

    def _has_locked(self, is_for_room: bool, block: bool, timeout: float | None) -> bool:
        """Waits for room, or for an item."""
        start = Time.get_ticks_usec()
        while True:
            self._lock.lock()
            if not (self.full() if is_for_room else self.empty()):
                return True
            self._lock.unlock()
            if not block or (timeout is not None and Time.get_ticks_usec() - start >= timeout * 1e6):
                return False
            OS.delay_msec(1)

    def put(self, item: Any, block: bool = True, timeout: float | None = None) -> None:
        if not self._has_locked(True, block, timeout):
            raise Full
        self._put(item)
        self._lock.unlock()

    def get(self, block: bool = True, timeout: float | None = None) -> Any:
        if not self._has_locked(False, block, timeout):
            raise Empty
        item = self._get()
        self._lock.unlock()
        return item

    def put_nowait(self, item: Any) -> None:
        self.put(item, False)

    def get_nowait(self) -> Any:
        return self.get(False)

    def qsize(self) -> int:
        self._lock.lock()
        size = len(self.queue)
        self._lock.unlock()
        return size

    def empty(self) -> bool:
        return self.qsize() == 0

    def full(self) -> bool:
        return 0 < self.maxsize <= self.qsize()


class LifoQueue(Queue):
    def _new(self) -> Any:
        return []

    def _get(self) -> Any:
        return self.queue.pop()


class PriorityQueue(Queue):
    def _new(self) -> Any:
        return []

    def _put(self, item: Any) -> None:
        heappush(self.queue, item)

    def _get(self) -> Any:
        return heappop(self.queue)
