"""Plays a line's steps from another position than the one that they were made for, until one is impossible."""

from collections.abc import Collection, Sequence
from functools import reduce
from typing import NamedTuple

from game.cards import RANK, Card
from game.klondike.rules import (
    DRAW,
    Position,
    builds_on,
    can_draw,
    card_on,
    fits_foundation,
    fits_pile,
    foundation_cards,
    is_on_foundation,
    pile_of,
    play,
)
from game.klondike.steps import PlanStep, Source
from game.moves import Move, to_foundation, to_pile


class Replay(NamedTuple):
    moves: tuple[str, ...]
    """Those that could be made, with the draws that they need."""
    end: Position
    stuck: Card | None = None
    """The card that could not make its move. None if the whole line was played."""
    is_out_of_reach: bool = False
    """Whether that is because drawing does not bring it to the top of the waste in time."""


def replay(
    position: Position, steps: Sequence[PlanStep], unknown: Collection[Card] = (), may_take_back: bool = False
) -> Replay:
    """A step that has been made already is skipped, and a card may go on the twin of the card that it went on.

    No card goes on one that is `unknown`. With `may_take_back`, a card comes off its foundation if one needs it.
    """
    moves: list[str] = []

    def make(more: Sequence[str]) -> None:
        nonlocal position
        position = reduce(play, more, position)
        moves.extend(more)

    for step in steps:
        if _is_made(position, step):
            continue
        if step.source is Source.STOCK and step.card in position.stock + position.waste:
            draws = _draws_to(position, step)
            if draws is None:
                return Replay(tuple(moves), position, step.card, is_out_of_reach=True)
            make([DRAW] * draws)
        mover = card_on(position, step.card) if step.goes_up else step.card
        if mover:
            way = _way_to_tableau(position, mover, step, unknown, may_take_back)
            if not way:
                return Replay(tuple(moves), position, mover)
            make(way)
        if step.goes_up:
            if not fits_foundation(position, step.card):
                return Replay(tuple(moves), position, step.card)
            make([to_foundation(step.card)])
    return Replay(tuple(moves), position)


def _is_made(position: Position, step: PlanStep) -> bool:
    """A card that only changes from one twin to the other is left until the card under it has to go up."""
    if is_on_foundation(position, step.card):
        return step.goes_up or step.source is not Source.FOUNDATION
    pile = pile_of(position, step.card)
    if step.goes_up or pile is None:
        return False
    under = position.piles[pile].index(step.card)
    return under > position.hidden[pile] or (under == 0 and RANK[step.card] == 13)


def _draws_to(position: Position, step: PlanStep) -> int | None:
    """Under a limit on passes, a card that comes a pass later than it did in the line comes too late."""
    last_pass = position.turnovers + 1 if position.passes is None else step.before.turnovers
    draws = 0
    while position.turnovers <= last_pass:
        if position.waste[-1:] == (step.card,):
            return draws
        if not can_draw(position):
            break
        position, draws = play(position, DRAW), draws + 1
    return None


def _way_to_tableau(
    position: Position, card: Card, step: PlanStep, unknown: Collection[Card], may_take_back: bool
) -> list[str]:
    tops = [top for suit in range(len(position.foundations)) for top in foundation_cards(position, suit)[-1:]]
    if is_on_foundation(position, card) and card not in tops:
        return []
    if piles := _piles_for(position, card, unknown):
        planned = Move.parse(step.move).pile
        return [to_pile(card, planned if planned is not None and planned in piles else piles[0])]
    for host in tops if may_take_back else ():
        if builds_on(card, host) and (piles := _piles_for(position, host, unknown)):
            return [to_pile(host, piles[0]), to_pile(card, piles[0])]
    return []


def _piles_for(position: Position, card: Card, unknown: Collection[Card]) -> list[int]:
    fitting = ((index, pile) for index, pile in enumerate(position.piles) if fits_pile(card, pile))
    return [index for index, pile in fitting if not pile or pile[-1] not in unknown]
