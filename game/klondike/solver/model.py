"""Klondike with everything that cannot matter left out.

A tableau card is *locked* while it lies on a face-down card or is face down itself, or is the
bottom card of a pile and no king. The other tableau cards are *loose*. Which twin a loose card lies
on is not recorded, because it can move to the other (a *hop*) whenever that makes a difference.
"""

from game.klondike.rules import PILES, Position
from game.klondike.solver.bits import (
    ALL,
    BIT,
    KINGS,
    NEXT,
    each,
    foundations,
    uncovered_classes,
    wanted_by,
)
from game.klondike.solver.stock import TURNOVER, Stock

State = tuple[int, int, int, int, int]
"""The face-up tableau cards, the locked cards, the stock with the waste, the cards that the
foundations want next, and the stock's cursor."""

SolverStep = int
"""A card's bit sends it to its foundation; the negative of that makes it loose on the tableau."""

_PREVIOUS = {following: card for card, following in NEXT.items()}


def placeable(face_up: int, locked: int, uncovered: int) -> int:
    """The cards that have somewhere to go on the tableau."""
    has_space = (face_up & (locked | KINGS)).bit_count() < PILES
    return uncovered >> 1 & ALL | (KINGS if has_space else 0)


class Model:
    """What stays fixed while a position is searched, and the exact rules for steps."""

    def __init__(self, position: Position, take_backs: bool = True) -> None:
        self.may_return = ALL if take_backs else 0
        """The cards that may leave a foundation."""
        self.beneath: dict[int, int] = {}
        """The card under each locked card, or 0."""
        self.bottoms = 0
        face_up = 0
        for pile, hidden in zip(position.piles, position.hidden, strict=True):
            cards = [BIT[card] for card in pile]
            face_up |= sum(cards[hidden:])
            if cards and (hidden or not cards[0] & KINGS):
                self.bottoms |= cards[0]
                self.beneath.update(zip(cards[: hidden + 1], (0, *cards), strict=False))
        order = [BIT[card] for card in position.waste + position.stock]
        turnovers = len(order) if position.passes is None else position.passes - 1 - position.turnovers
        # No card takes more than one turn-over to reach, so a generous limit is no limit.
        limited = turnovers < len(order)
        self.stock = Stock(order, position.draw, limited)
        cursor = len(position.waste) + (TURNOVER * turnovers if limited else 0)
        self.start: State = (face_up, sum(self.beneath), sum(order), wanted_by(position.foundations), cursor)

    def steps(self, state: State) -> list[SolverStep]:
        """Every legal step."""
        face_up, locked, stock, wanted, cursor = state
        uncovered = uncovered_classes(face_up, face_up & ~locked)
        in_reach = self.stock.reach(stock, cursor)[0]
        tops = sum(_PREVIOUS.get(card, 0) for card in each(wanted))
        placed = (face_up & locked | in_reach | tops & self.may_return) & placeable(face_up, locked, uncovered)
        return each(wanted & (face_up & uncovered | in_reach)) + [-card for card in each(placed)]

    def after(self, state: State, step: SolverStep) -> State | None:
        """The state that a step leads to, or None if it is not legal."""
        face_up, locked, stock, wanted, cursor = state
        card = abs(step)
        if step > 0:
            if not card & wanted or card & face_up & ~uncovered_classes(face_up, face_up & ~locked):
                return None
        elif not card & placeable(face_up, locked, uncovered_classes(face_up, face_up & ~locked)):
            return None

        if card & stock:
            in_reach, this_pass, _ = self.stock.reach(stock, cursor)
            if not card & in_reach:
                return None
            cursor = self.stock.cursor_after(card, stock, cursor, this_pass)
            stock ^= card
        elif card & locked:
            if not card & face_up:
                return None
            locked ^= card
            face_up |= self.beneath[card]
        elif step < 0:
            if not NEXT[card] & wanted:
                return None
            wanted ^= card | NEXT[card]

        if step > 0:
            return face_up & ~card, locked, stock, wanted ^ (card | NEXT[card]), cursor
        return face_up | card, locked, stock, wanted, cursor

    def draws_for(self, state: State, step: SolverStep) -> int:
        _, _, stock, _, cursor = state
        return self.stock.draws_to(abs(step), stock, cursor) if abs(step) & stock else 0


def cards_up(state: State) -> int:
    return foundations(state[3]).played.bit_count()
