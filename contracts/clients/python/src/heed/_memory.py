"""Where a middleware keeps what it added, so that it can put that back byte for byte."""

import threading
from collections import OrderedDict
from typing import Protocol


class Memory(Protocol):
    """Keeps what was added to each history. A dict or a shelf will do."""

    def get(self, key: str, /) -> str | None: ...

    def __setitem__(self, key: str, value: str, /) -> None: ...


class RecentMemory:
    def __init__(self, size: int = 20_000) -> None:
        self._size, self._lock = size, threading.Lock()
        self._values: OrderedDict[str, str] = OrderedDict()

    def get(self, key: str, /) -> str | None:
        with self._lock:
            if key in self._values:
                self._values.move_to_end(key)
            return self._values.get(key)

    def __setitem__(self, key: str, value: str, /) -> None:
        with self._lock:
            self._values[key] = value
            if len(self._values) > self._size:
                self._values.popitem(last=False)
