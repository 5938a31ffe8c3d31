"""The ideas behind Pat Hand's swaps. The puzzles and the course read this one table."""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import NamedTuple

from game.pat_hand.rules import SIDE, Hand, Position, play, row_hands

COUNT_THE_SUITS, RAID_A_ROW = "count-the-suits", "raid-a-row"
COURSE = (COUNT_THE_SUITS, RAID_A_ROW)

_FLUSHES = (Hand.FLUSH, Hand.STRAIGHT_FLUSH)


class Row(NamedTuple):
    """What a line of swaps does to one row."""

    was: Hand | None
    becomes: Hand | None
    changes: bool


def _raids_a_row(rows: Sequence[Row]) -> bool:
    return any(row.was and row.changes for row in rows)


def _leaves_the_rest_to_ranks(rows: Sequence[Row]) -> bool:
    """Flushes take two rows or more, and the swaps make a straight or a full house of cards that those leave."""
    by_rank = (row for row in rows if row.becomes and row.becomes not in _FLUSHES)
    return sum(row.becomes in _FLUSHES for row in rows) >= 2 and any(row.changes for row in by_rank)


IDEAS: dict[str, Callable[[Sequence[Row]], bool]] = {
    RAID_A_ROW: _raids_a_row,
    COUNT_THE_SUITS: _leaves_the_rest_to_ranks,
}
"""Where several fit, the first is the one that is named."""


def idea_of(position: Position, swaps: Sequence[str]) -> str | None:
    """The one that best says how these swaps get from a full grid to their hands."""
    end = reduce(play, swaps, position)
    changes = [set(position.row(row)) != set(end.row(row)) for row in range(SIDE)]
    rows = list(map(Row, row_hands(position), row_hands(end), changes))
    return next((name for name, is_used in IDEAS.items() if is_used(rows)), None)
