"""A Pat Hand player that sees only the grid and the card on show."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from game.cards import RANK, SUIT, Card
from game.pat_hand.hands import prospects
from game.pat_hand.placing import best_row
from game.pat_hand.rules import CELLS, SIDE, Hand, deal, pat_hand, play
from game.pat_hand.solver import shortest_swaps
from game.search import Search, Verdict


class Why(StrEnum):
    """What a card does in the row that it is given. Each is true of the grid as it stands."""

    COMPLETES = "completes"
    """It fills the row, which is then a pat hand."""
    JOINS_SUIT = "joins-suit"
    """The row holds only cards of its suit."""
    STARTS_SUIT = "starts-suit"
    """The row is empty, and no row holds only cards of its suit."""
    BUILDS_STRAIGHT = "builds-straight"
    """With it, the row can still become a straight."""
    BUILDS_FULL_HOUSE = "builds-full-house"
    """With it, the row can still become a full house."""
    SPARE = "spare"
    """The row is empty, and the card's suit has a row already."""
    LAST_ROW = "last-row"
    """It builds no hand, but no other row has room."""
    LEAST_HARM = "least-harm"
    """With it the row will need a swap, and this is where the coach expects that to cost least."""


class Placing(NamedTuple):
    cell: str
    why: Why
    hand: Hand | None
    """What the card completes or builds. None for SPARE, LAST_ROW and LEAST_HARM."""


def place(grid: Sequence[Card | None], card: Card) -> Placing:
    """Where the card on show should go, on a grid with room for it."""
    rows = [[held for held in grid[start : start + SIDE] if held] for start in range(0, len(grid), SIDE)]
    row = best_row(rows, card)
    return Placing(CELLS[grid.index(None, row * SIDE)], *_reason(rows, rows[row], card))


def play_out(cards: Sequence[Card]) -> Search[tuple[bool, tuple[str, ...]]]:
    """Whether the deal is won, and the coach's moves: 25 placements, then the fewest swaps if there is a win."""
    position, placements = deal(cards), []
    while position.undealt:
        placements.append(place(position.grid, position.undealt[0]).cell)
        position = play(position, placements[-1])
        yield
    verdict, swaps = yield from shortest_swaps(position)
    return verdict is Verdict.WINNABLE, (*placements, *swaps)


def target(cards: Sequence[Card]) -> Search[int | None]:
    """The swaps that the coach needs for a deal, or None if it cannot be won."""
    won, moves = yield from play_out(cards)
    return len(moves) - len(CELLS) if won else None


def _reason(rows: list[list[Card]], row: list[Card], card: Card) -> tuple[Why, Hand | None]:
    if not row:
        has_a_row = any({SUIT[held] for held in other} == {SUIT[card]} for other in rows)
        return (Why.SPARE, None) if has_a_row else (Why.STARTS_SUIT, Hand.FLUSH)
    if hand := pat_hand([*row, card]):
        return Why.COMPLETES, hand
    hands = prospects([*row, card])
    if Hand.FLUSH in hands:
        return Why.JOINS_SUIT, Hand.FLUSH
    if Hand.STRAIGHT in hands:
        return Why.BUILDS_STRAIGHT, Hand.STRAIGHT
    # Any two cards could start a full house, which is no reason to put them together.
    if Hand.FULL_HOUSE in hands and len({RANK[held] for held in [*row, card]}) <= len(row):
        return Why.BUILDS_FULL_HOUSE, Hand.FULL_HOUSE
    has_choice = sum(len(other) < SIDE for other in rows) > 1
    return Why.LEAST_HARM if has_choice else Why.LAST_ROW, None
