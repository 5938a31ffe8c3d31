"""A Pat Hand player that sees only the grid and the card on show. Its one rule is a suit to a row."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import permutations
from typing import NamedTuple

from game.cards import SUIT, SUITS, Card
from game.pat_hand.rules import CELLS, SIDE, Position, deal, play
from game.pat_hand.solver import shortest_swaps
from game.search import Search, Verdict


class Why(StrEnum):
    """The reason for a placing."""

    OWN_ROW = "own-row"
    SPARE_ROW = "spare-row"
    """Its suit's row is full."""
    THINNEST_ROW = "thinnest-row"
    """The spare row is full too. Of those with room, this one has fewest cards of its own suit."""


class Placing(NamedTuple):
    cell: str
    why: Why


def place(grid: Sequence[Card | None], card: Card) -> Placing:
    """Where the card on show should go, on a grid with room for it."""
    rows = [[SUIT[held] for held in grid[start : start + SIDE] if held] for start in range(0, len(grid), SIDE)]
    # A player may have begun in any way, so each suit takes the row that holds it best.
    fits = [[2 * row.count(suit) - len(row) for row in rows] for suit in range(len(SUITS))]
    *homes, spare = max(permutations(range(SIDE)), key=lambda order: sum(map(list.__getitem__, fits, order)))
    thinnest = sorted(homes, key=lambda row: rows[row].count(homes.index(row)))
    choices = [(homes[SUIT[card]], Why.OWN_ROW), (spare, Why.SPARE_ROW), *((row, Why.THINNEST_ROW) for row in thinnest)]
    row, why = next((row, why) for row, why in choices if len(rows[row]) < SIDE)
    # Empty rows are all alike, so the top one is used first.
    chosen = row if rows[row] else rows.index([])
    return Placing(CELLS[grid.index(None, chosen * SIDE)], why)


def placings(position: Position) -> tuple[str, ...]:
    """A cell for each card that is still to come, chosen without a look at the next."""
    return tuple(_each_placing(position))


def _each_placing(position: Position) -> Iterator[str]:
    while position.undealt:
        cell = place(position.grid, position.undealt[0]).cell
        yield cell
        position = play(position, cell)


def play_out(cards: Sequence[Card]) -> Search[tuple[bool, tuple[str, ...]]]:
    """Whether the deal is won, and the coach's moves: 25 placements, then the fewest swaps if there is a win."""
    position, placements = deal(cards), []
    for cell in _each_placing(position):
        placements.append(cell)
        position = play(position, cell)
        yield
    verdict, swaps = yield from shortest_swaps(position)
    return verdict is Verdict.WINNABLE, (*placements, *swaps)


def target(cards: Sequence[Card]) -> Search[int | None]:
    """The swaps that the coach needs for a deal, or None if it cannot be won."""
    won, moves = yield from play_out(cards)
    return len(moves) - len(CELLS) if won else None
