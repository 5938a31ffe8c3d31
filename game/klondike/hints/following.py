"""A plan in a player's hands: how much of it they can know, what is left of it, and what might tempt them from it."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from game.cards import RANK, IllegalMove
from game.klondike.coach import chance_of_turning, view_of, win_chance
from game.klondike.coach.redeals import Redeals
from game.klondike.coach.weights import load_weights
from game.klondike.rules import DRAW, Position, legal_moves, play
from game.klondike.steps import PlanStep, Source, steps_of
from game.klondike.stock import unseen, with_draws
from game.moves import Move, to_pile
from game.search import Search

TEMPTING_GAP = 0.07
"""An obvious move that seems so much worse than the plan is tried on redeals."""


class Caution(NamedTuple):
    """An obvious move that is clearly worse than a plan."""

    move: str
    position: Position
    """Where on the plan's way it can be made."""
    plan: tuple[str, ...]
    """What is left of the plan there."""
    chance: float
    chance_with_plan: float


def seen_part(position: Position, plan: Sequence[str]) -> tuple[str, ...]:
    """The plan, up to the first move of a card that has not yet been drawn."""
    hidden = unseen(position)
    return tuple(plan[: next((index for index, move in enumerate(plan) if Move.parse(move).card in hidden), len(plan))])


def rest_of(start: Position, plan: Sequence[str], made: Sequence[str]) -> tuple[str, ...]:
    """What is left to do once these moves are made. Nothing, if they have left the plan.

    A player who draws too far, takes the twin of a host, or lets a card go up by itself is still following.
    """
    if tuple(plan[: len(made)]) == tuple(made):
        return tuple(plan[len(made) :])
    position, left = reduce(play, made, start), steps_of(start, plan)
    if position.hidden != start.hidden or position.passes:
        return ()
    for step in steps_of(start, made):
        same = [one for one in left if (one.card, one.goes_up) == (step.card, step.goes_up)]
        if not (same or step.goes_up):
            return ()
        left = [one for one in left if one not in same[:1]]
    moves: tuple[str, ...] = ()
    try:
        for step in left:
            more = with_draws(position, [_aimed_again(position, step)])
            position, moves = reduce(play, more, position), moves + more
    except IllegalMove:
        return ()
    return moves


def _aimed_again(position: Position, step: PlanStep) -> str:
    tops = [pile[-1] if pile else None for pile in position.piles]
    return step.move if step.goes_up or step.host not in tops else to_pile(step.card, tops.index(step.host))


def caution_against(position: Position, plan: Sequence[str]) -> Search[Caution | None]:
    """For a plan of the coach's that turns a card."""
    last = steps_of(position, plan)[-1]
    worth = yield from chance_of_turning(view_of(last.before), last.move)
    own = {Move.parse(move).card for move in plan}
    for index, move in enumerate(plan):
        rivals = _obvious_steps(position) if index == 0 or move != DRAW else []
        # Further on, only a move that turns a card is looked at, since that takes no search.
        for rival in (rival for rival in rivals if rival.card not in own and (rival.depth or not index)):
            if worth - (yield from _chance_left_by(rival)) >= TEMPTING_GAP:
                return (yield from _tried(position, tuple(plan[index:]), rival.move))
        position = play(position, move)
    return None


def _chance_left_by(step: PlanStep) -> Search[float]:
    if step.depth:
        return chance_of_turning(view_of(step.before), step.move)
    return win_chance(view_of(play(step.before, step.move)))


def _tried(position: Position, plan: tuple[str, ...], rival: str) -> Search[Caution | None]:
    """On one batch of redeals, since the player is waiting."""
    redeals = Redeals(view_of(position), (yield from load_weights(position.draw)))
    found = yield from redeals.compare(plan, [rival], batches=1)
    return Caution(rival, position, plan, found.played, found.better) if found.is_worse else None


def _obvious_steps(position: Position) -> list[PlanStep]:
    """One for each card that can turn another, go up or leave the waste; those that dig deepest first."""
    steps = (steps_of(position, [move])[0] for move in legal_moves(position) if move != DRAW)
    obvious = [one for one in steps if one.depth or one.source is Source.STOCK or (one.goes_up and RANK[one.card] > 1)]
    return sorted({one.card: one for one in reversed(obvious)}.values(), key=lambda one: -one.depth)
