"""One record for each game played. Statistics are derived from these, so two sets merge without loss."""

from collections.abc import Iterable
from typing import NamedTuple

from game.games import GAMES
from game.player.storage.documents import (
    LATEST_STAMP,
    MOST_MOVES,
    MOST_SECONDS,
    Document,
    damaged,
    field,
    is_daily,
    require,
    tightened,
)

MOST_POINTS = 10**9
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


class Rows(NamedTuple):
    results: list[Result]
    unknown: list[list[object]]
    """Such as a later release's. They are carried along untouched."""


_TYPES = [str, str, str, int, str, bool, int, int, str, int, int, str]


def read_results(document: Document, is_file: bool = False) -> Rows:
    """A number that is out of bounds has a file refused. In storage it is cleared, so that the other results open."""
    kinds = {(mode, scoring) for game in GAMES.values() for mode in game.modes for scoring in game.scorings}
    rows = Rows([], [])
    for row in field(document, "results", list):
        require(isinstance(row, list), "results")
        result = Result(*row) if list(map(type, row)) == _TYPES else None
        if result is None or (result.mode, result.scoring) not in kinds or result.outcome not in OUTCOMES:
            rows.unknown.append(row)
        elif (wrong := _out_of_bounds(result, is_file)) and is_file:
            raise damaged(wrong[0])
        else:
            cleared = {name: type(getattr(result, name))() for name in wrong}
            rows.results.append(result._replace(**cleared) if wrong else result)
    return rows


def _out_of_bounds(result: Result, is_file: bool) -> list[str]:
    within = {
        "at": 0 <= result.at <= tightened(LATEST_STAMP, is_file),
        "seconds": 0 <= result.seconds <= MOST_SECONDS,
        "moves": 0 <= result.moves <= MOST_MOVES,
        "score": abs(result.score) <= MOST_POINTS,
        "vegas": abs(result.vegas) <= MOST_POINTS,
        "daily": is_daily(result.daily),
    }
    return [name for name, holds in within.items() if not holds]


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
