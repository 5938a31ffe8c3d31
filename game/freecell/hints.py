"""A hint is the first move of a winning line, with what that move is for. The purpose is read from the line itself."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import takewhile
from typing import NamedTuple

from game.cards import RANK, Card
from game.freecell import ideas
from game.freecell.autoplay import is_safe
from game.freecell.lines import Step, step_of
from game.freecell.rules import CELL, Position, play
from game.moves import FOUNDATION, Move
from game.piles.rules import fits_foundation, pile_of

HORIZON = 8
"""How many moves ahead a purpose may lie, apart from cards sent up. A player would not see one that is further off."""


class Purpose(StrEnum):
    SAFE = "safe"
    """The card goes up, and nothing can need it."""
    GOES_UP = "goes-up"
    """The card goes up, and the line does not need it."""
    DIGS = "digs"
    """It helps to uncover the hint's card, which then goes up."""
    EMPTIES_PILE = "empties-pile"
    CLEARS_PILE = "clears-pile"
    """It is one of several moves that empty a pile."""
    MAKES_PLACE = "makes-place"
    """The hint's card is to lie on the one that this moves."""
    UNCOVERS_PLACE = "uncovers-place"
    """The hint's card is to lie on the one that this uncovers."""
    FREES = "frees"
    """It uncovers the hint's card, which is to move or go up."""
    FREES_CELL = "frees-cell"
    UNCOVERS = "uncovers"
    """It uncovers the hint's card, and nothing more is seen to come of it soon."""


class Hint(NamedTuple):
    plan: tuple[str, ...]
    """The move, and then the line as far as the move that fulfils its purpose."""
    purpose: Purpose
    card: Card = ""
    """The card that the move is made for, where there is one."""

    @property
    def idea(self) -> str | None:
        """The lesson that the move is an example of."""
        if self.purpose in (Purpose.DIGS, Purpose.FREES) and RANK[self.card] <= 2:
            return ideas.FREE_THE_ACES
        if self.purpose in (Purpose.EMPTIES_PILE, Purpose.CLEARS_PILE):
            return ideas.EMPTY_A_PILE
        return ideas.KEEP_CELLS_EMPTY if self.purpose is Purpose.FREES_CELL else None


class _Coming(NamedTuple):
    """One of the moves that follow the hint's."""

    plan: tuple[str, ...]
    """The line up to and including it."""
    step: Step
    before: Position


def hint_from(position: Position, line: tuple[str, ...]) -> Hint:
    plan, step = line[:1], step_of(position, line[0])
    if step.onto == FOUNDATION and is_safe(step.card, position.foundations):
        return Hint(plan, Purpose.SAFE)
    after, source = play(position, line[0]), pile_of(position, step.card)
    coming = list(_coming(after, line))
    if source is not None and not after.piles[source]:
        return Hint(plan, Purpose.EMPTIES_PILE)
    if source is not None and (hint := _digging(after, source, coming)):
        return hint
    uncovered = "" if source is None else after.piles[source][-1]
    target = Move.parse(line[0]).pile
    if hint := _next_use(uncovered, "" if target is None else after.piles[target][-1], coming):
        return hint
    if step.onto == FOUNDATION:
        return Hint(plan, Purpose.GOES_UP)
    return Hint(plan, Purpose.UNCOVERS, uncovered) if uncovered else Hint(plan, Purpose.FREES_CELL)


def _coming(position: Position, line: tuple[str, ...]) -> Iterator[_Coming]:
    moves_left = HORIZON
    for length, move in enumerate(line[1:], 2):
        step = step_of(position, move)
        moves_left -= step.onto != FOUNDATION
        if moves_left < 0:
            return
        yield _Coming(line[:length], step, position)
        position = play(position, move)


def _digging(after: Position, source: int, coming: Sequence[_Coming]) -> Hint | None:
    """What comes of taking more cards off the same pile, before any is put on it."""
    pile = after.piles[source]
    undisturbed = takewhile(lambda each: Move.parse(each.plan[-1]).pile != source, coming)
    leaving = [each for each in undisturbed if each.step.card in each.before.piles[source]]
    going_up = [each for each in leaving if each.step.onto == FOUNDATION]
    # A card that its foundation is already waiting for is the plainest reason.
    for each in [each for each in going_up if fits_foundation(after, each.step.card)] or going_up:
        return Hint(each.plan, Purpose.FREES if each.step.card == pile[-1] else Purpose.DIGS, each.step.card)
    if leaving and leaving[-1].step.card == pile[0]:
        return Hint(leaving[-1].plan, Purpose.CLEARS_PILE)
    return None


def _next_use(uncovered: Card, new_top: Card, coming: Sequence[_Coming]) -> Hint | None:
    for plan, step, _ in coming:
        if step.onto == uncovered:
            return Hint(plan, Purpose.UNCOVERS_PLACE, step.card)
        if step.onto == new_top:
            return Hint(plan, Purpose.MAKES_PLACE, step.card)
        if step.card == uncovered and step.onto != CELL:
            return Hint(plan, Purpose.FREES, uncovered)
    return None
