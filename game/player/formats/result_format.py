"""A result as it is stored and exported, and the compressed pages that hold results in storage."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from game.player.results import MILLE, WON, Result
from game.player.storage import fields
from game.player.storage.documents import Document, from_json, packed, records_in, require, to_json, unpacked
from game.player.storage.fields import MOST_MOVES, MOST_SECONDS, number, read_fields, table_of, write_fields

MOST_POINTS = 10**9
MOST_STARS = 3
_MOST_CHANCE = 100 * MILLE


class Page(NamedTuple):
    results: list[Result]
    cleared: int = 0
    """Results from before this stamp were removed to make room, so a tab that has one must not put it back."""


def _other_wins(stored: Any) -> tuple[Result, ...]:
    wins = tuple(map(read_result, records_in({"other_wins": stored}, "other_wins")))
    require(all(win.outcome == WON and not win.other_wins for win in wins), "other_wins")
    return wins


_READERS = {
    "id": fields.text,
    "mode": fields.word,
    "deal": fields.text,
    "outcome": fields.word,
    "order": fields.stamp,
    "day": fields.day,
    "clean": fields.flag,
    "seconds": number(MOST_SECONDS),
    "moves": number(MOST_MOVES),
    "scoring": fields.word,
    "score": number(MOST_POINTS, -MOST_POINTS),
    "vegas": number(MOST_POINTS, -MOST_POINTS),
    "daily": fields.day,
    "grade": fields.word,
    "shown": fields.flag,
    "late": fields.flag,
    "practice": fields.flag,
    "stars": number(MOST_STARS),
    "targets": table_of(number(MOST_MOVES)),
    "mistakes": number(MOST_MOVES),
    "costs": table_of(number(_MOST_CHANCE)),
    "start": number(MILLE),
    "luck": number(_MOST_CHANCE, -_MOST_CHANCE),
    "run": number(MOST_MOVES),
    "rescued": fields.flag,
    "other_wins": _other_wins,
    "here": fields.word,
    "here_order": fields.stamp,
}


def read_result(record: Document, drops_wrong_values: bool = False) -> Result:
    values = read_fields(record, _READERS, drops_wrong_values)
    require("id" in values, "id")
    return Result(**values)


def write_result(result: Result) -> Document:
    record = write_fields(result)
    if result.other_wins:
        record["other_wins"] = list(map(write_result, result.other_wins))
    return record


def read_page(document: Document) -> Page:
    """One wrong value does not cost a whole page of results. It takes its default."""
    records = records_in({"results": from_json(unpacked(document, "results"))}, "results")
    cleared = read_fields(document, {"cleared": fields.stamp}).get("cleared", 0)
    return Page([read_result(record, drops_wrong_values=True) for record in records], cleared)


def write_page(results: Iterable[Result], cleared: int) -> Document:
    page = {"results": packed(to_json(list(map(write_result, results))))}
    return page | {"cleared": cleared} if cleared else page
