"""Runs searches in slices between frames."""

from collections.abc import Callable
from time import perf_counter
from typing import Any, NamedTuple, TypeVar

from game.search import Search

T = TypeVar("T")
SLICE_SECONDS = 0.004


class Job(NamedTuple):
    search: Search[Any]
    done: Callable[[Any], object]
    awaits: str
    """The part of the game that must arrive before it can start."""
    outlives_scene: bool
    is_idle: bool = False
    """It runs only while no other can."""


class Jobs:
    def __init__(self, has_part: Callable[[str], bool]) -> None:
        self._has_part = has_part
        self._jobs: dict[str, Job] = {}
        self.missing: set[str] = set()
        """The parts that could not be fetched. Nothing asks for one again until the player does."""

    def __bool__(self) -> bool:
        """Whether there is work that the player waits for, and that can be done now."""
        return any(not (job.awaits or job.is_idle) for job in self._jobs.values())

    @property
    def has_work(self) -> bool:
        """Idle work too."""
        return any(not job.awaits for job in self._jobs.values())

    def __contains__(self, name: str) -> bool:
        return name in self._jobs

    def start(
        self, name: str, search: Search[T], done: Callable[[T], object], needs: str = "", outlives_scene: bool = False
    ) -> None:
        """Replaces any job of the same name."""
        self.cancel(name)
        self.missing.discard(needs)
        self._jobs[name] = Job(search, done, needs if needs and not self._has_part(needs) else "", outlives_scene)

    def start_idle(self, name: str, search: Search[T], done: Callable[[T], object], needs: str = "") -> None:
        """The player has not asked for it, so it does not ask again for a part that is missing."""
        if needs not in self.missing:
            self.start(name, search, done, needs, outlives_scene=True)
            self._jobs[name] = self._jobs[name]._replace(is_idle=True)

    def arrived(self, part: str) -> None:
        self.missing.discard(part)
        self._jobs = {name: job._replace(awaits="") if job.awaits == part else job for name, job in self._jobs.items()}

    def cancel(self, name: str) -> None:
        if name in self._jobs:
            self._jobs.pop(name).search.close()

    def not_fetched(self, part: str) -> None:
        self.missing.add(part)
        for name in [name for name, job in self._jobs.items() if job.awaits == part]:
            self.cancel(name)

    def change_scene(self) -> None:
        for name in [name for name, job in self._jobs.items() if not job.outlives_scene]:
            self.cancel(name)

    def run_slice(self) -> bool:
        """Work on the job whose turn it is; whether it finished."""
        ready = (name for name, job in self._jobs.items() if not job.awaits)
        name = min(ready, key=lambda name: self._jobs[name].is_idle)
        search, done, *_ = self._jobs[name] = self._jobs.pop(name)
        deadline = perf_counter() + SLICE_SECONDS
        try:
            next(search)
            while perf_counter() < deadline:
                next(search)
        except StopIteration as stop:
            del self._jobs[name]
            done(stop.value)
            return True
        return False
