"""What all solvers share: they are generators, so the frame loop can run them in slices."""

from collections.abc import Generator
from enum import StrEnum
from time import process_time
from typing import NamedTuple, TypeVar

T = TypeVar("T")
Search = Generator[None, None, T]
"""Yields after each small piece of work and returns its answer. Closing it cancels it."""


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


class Solution(NamedTuple):
    verdict: Verdict
    moves: tuple[str, ...] = ()


class OutOfTime(Exception):
    """Raised inside a search whose time is up. One that has an answer in hand catches it and returns that."""


def finish(search: Search[T]) -> T:
    """Run a search to its end."""
    try:
        while True:
            next(search)
    except StopIteration as stop:
        answer: T = stop.value
        return answer


def within(seconds: float, search: Search[Solution]) -> Solution:
    """Run a solver for at most this much processor time."""
    deadline = process_time() + seconds
    try:
        while process_time() < deadline:
            next(search)
        search.throw(OutOfTime())
    except OutOfTime:
        pass
    except StopIteration as stop:
        answer: Solution = stop.value
        return answer
    search.close()
    return Solution(Verdict.UNKNOWN)
