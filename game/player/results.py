"""One record for each game played. Statistics are derived from these, so two sets merge without loss."""

from collections.abc import Iterable
from typing import Any, NamedTuple

OPEN, LOST, WON, SEEN = OUTCOMES = ("open", "lost", "won", "seen")
"""SEEN is a deal that was left unplayed after a solver's help. It is no game, but it was the first try."""


class Result(NamedTuple):
    id: str
    mode: str
    deal: str
    """A fingerprint of the cards, to tell a first try from a later one."""
    at: int
    """When it was recorded, in milliseconds since 1970."""
    outcome: str
    clean: bool
    seconds: int
    moves: int
    """The game's measure of effort."""
    scoring: str
    score: int
    vegas: int
    """What it adds to the running total."""
    daily: str
    """The date whose daily deal it was, if any."""


Details = dict[str, Any]
"""What version 1's rows have no room for, by name. docs/save-format.md lists the names."""


def merge(known: dict[str, Result], others: Iterable[Result]) -> bool:
    """Take in other records; whether anything changed. A game's first win is final."""
    changed = False
    for result in others:
        if result.id not in known or _authority(result) > _authority(known[result.id]):
            known[result.id] = result
            changed = True
    return changed


def _authority(result: Result) -> tuple[bool, int, Result]:
    won = result.outcome == WON
    return won, -result.at if won else result.at, result
