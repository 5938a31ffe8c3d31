"""A Klondike coach that never sees a face-down card. docs/coach.md explains the method."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from game.klondike.coach.search import Planner
from game.klondike.coach.view import View, position_of, view_of
from game.klondike.coach.weights import load_weights
from game.klondike.rules import Position, is_won, play
from game.klondike.solver import DEFAULT_STATES, solve
from game.klondike.solver.decide import decide
from game.klondike.solver.model import Model
from game.klondike.solver.notation import to_moves
from game.search import Search, Verdict

__all__ = ["Plan", "View", "can_coach", "chance_of_plan", "play_out", "rank_plans", "view_of", "win_chance"]

MAX_PLANS = 6


class Plan(NamedTuple):
    moves: tuple[str, ...]
    """Up to the move that uncovers a card or, with none face down, to the win."""
    chance: float
    """Of winning if the coach plays on, from 0 to 1. The ranking also counts a plan's steps and draws."""


def can_coach(position: Position) -> bool:
    return position.passes is None


def rank_plans(view: View, most: int = MAX_PLANS) -> Search[list[Plan]]:
    """The best plans, best first. There is none if the game is won, or no card can be uncovered."""
    position = position_of(view)
    if not view.face_down:
        # Nothing is secret any more, so the exact solver is fair.
        solution = yield from solve(position)
        return [Plan(solution.moves, 1.0)] if solution.moves else []
    weights = yield from load_weights(view.draw)
    plans = []
    for line in (yield from Planner(view, weights).ranked_lines())[:most]:
        moves, _ = yield from to_moves(position, line.steps)
        plans.append(Plan(moves, weights.calibrated(line.chance)))
    return plans


def win_chance(view: View, states: int | None = None) -> Search[float]:
    """The chance of the best plan that is found, with no look ahead. It is 0 if none is found.

    A smaller number of `states` than the coach's own gives a quicker and rougher answer.
    """
    if not view.face_down:
        decision = yield from decide(Model(position_of(view)), DEFAULT_STATES)
        return 1.0 if decision.verdict is Verdict.WINNABLE else 0.0
    weights = yield from load_weights(view.draw)
    lines = yield from Planner(view, weights).lines(states)
    return weights.calibrated(lines[0].chance) if lines else 0.0


def chance_of_plan(position: Position, moves: Sequence[str]) -> Search[float]:
    """The chance after moves of which the last uncovers a card, before that card is seen. It takes no search."""
    weights = yield from load_weights(position.draw)
    view = view_of(reduce(play, moves[:-1], position))
    return weights.calibrated(Planner(view, weights).line_of(moves[-1]).chance)


def play_out(position: Position) -> Search[tuple[bool, tuple[str, ...]]]:
    """Whether the coach wins from here, and every move that it makes."""
    if not can_coach(position):
        raise ValueError("the coach needs unlimited passes")
    moves: list[str] = []
    while plans := (yield from rank_plans(view_of(position), most=1)):
        for move in plans[0].moves:
            position = play(position, move)
            moves.append(move)
            yield
    return is_won(position), tuple(moves)
