"""Runs searches in short slices between frames, so that the game keeps answering while it thinks."""

from collections.abc import Callable
from time import perf_counter
from typing import Any, NamedTuple, TypeVar

from game.search import Search

T = TypeVar("T")
SLICE_SECONDS = 0.004
IDLE_SHARE = 0.15
"""The share of the time that work which nobody asked for may take. With the cost of waking up for each slice, it
stays under a quarter of a core."""


class Job(NamedTuple):
    search: Search[Any]
    done: Callable[[Any], object]
    awaits: str
    """The part of the game that must be loaded before it can start, if any."""
    outlives_scene: bool
    is_idle: bool = False
    """The player has not asked for it. It runs only while no other job can, and rests between its slices."""


class Jobs:
    def __init__(self, has_part: Callable[[str], bool]) -> None:
        self._has_part = has_part
        self._jobs: dict[str, Job] = {}
        self._rest_ends = 0.0
        self.missing: set[str] = set()
        """The parts that could not be fetched. Nothing asks for one again until the player does."""

    @property
    def is_busy(self) -> bool:
        """Whether there is work that the player waits for, and that can be done now."""
        return any(not (job.awaits or job.is_idle) for job in self._jobs.values())

    @property
    def has_work(self) -> bool:
        """Whether any job, idle or not, can run."""
        return any(not job.awaits for job in self._jobs.values())

    def __contains__(self, name: str) -> bool:
        return name in self._jobs

    def start(
        self, name: str, search: Search[T], done: Callable[[T], object], needs: str = "", outlives_scene: bool = False
    ) -> None:
        """Replaces any job of the same name. `needs` names a part of the game to fetch first."""
        self.cancel(name)
        self.missing.discard(needs)
        awaits = "" if self.has(needs) else needs
        self._jobs[name] = Job(search, done, awaits, outlives_scene)

    def has(self, part: str) -> bool:
        """Whether a part of the game is here. If it is not, it is fetched. "" names no part."""
        return not part or self._has_part(part)

    def await_part(self, part: str, carry_on: Callable[[], object]) -> None:
        """Carries on once the part is here, unless the player has gone to another screen."""
        self.start(f"fetch-{part}", (None for _ in ()), lambda _: carry_on(), needs=part)

    def start_idle(self, name: str, search: Search[T], done: Callable[[T], object], needs: str = "") -> None:
        """Starts a job that the player has not asked for. It does not try again to fetch a missing part."""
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

    def seconds_to_next_slice(self, now: float) -> float | None:
        """None if there is nothing to do."""
        if self.is_busy:
            return 0
        return max(0, self._rest_ends - now) if self.has_work else None

    def rest_after(self, began: float, ended: float) -> None:
        """A step that ran a slice took this time. Idle jobs wait long enough to keep to their share."""
        self._rest_ends = began + (ended - began) / IDLE_SHARE

    def run_slice(self) -> bool:
        """Works on the job whose turn it is, and tells whether it finished."""
        ready = (name for name, job in self._jobs.items() if not job.awaits)
        name = min(ready, key=lambda name: self._jobs[name].is_idle)
        # Moving it to the end of the dictionary gives the others their turns first.
        job = self._jobs[name] = self._jobs.pop(name)
        deadline = perf_counter() + SLICE_SECONDS
        try:
            next(job.search)
            while perf_counter() < deadline:
                next(job.search)
        except StopIteration as stop:
            del self._jobs[name]
            job.done(stop.value)
            return True
        return False
