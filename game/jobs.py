"""Runs searches in slices between frames."""

from collections.abc import Callable
from time import perf_counter
from typing import Any, TypeVar

from game.search import Search

T = TypeVar("T")
SLICE_SECONDS = 0.004


class Jobs:
    def __init__(self) -> None:
        self._running: dict[str, tuple[Search[Any], Callable[[Any], object]]] = {}

    def __bool__(self) -> bool:
        return bool(self._running)

    def __contains__(self, name: str) -> bool:
        return name in self._running

    def start(self, name: str, search: Search[T], done: Callable[[T], object]) -> None:
        """Replaces any job of the same name."""
        self.cancel(name)
        self._running[name] = search, done

    def cancel(self, name: str) -> None:
        if name in self._running:
            self._running.pop(name)[0].close()

    def cancel_all(self) -> None:
        for name in list(self._running):
            self.cancel(name)

    def run_slice(self) -> bool:
        """Work on the job whose turn it is; whether it finished."""
        name = next(iter(self._running))
        search, done = self._running[name] = self._running.pop(name)
        deadline = perf_counter() + SLICE_SECONDS
        try:
            next(search)
            while perf_counter() < deadline:
                next(search)
        except StopIteration as stop:
            del self._running[name]
            done(stop.value)
            return True
        return False
