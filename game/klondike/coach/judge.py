"""Weighs a player's move as the coach would have, before any card that it turns is seen."""

from collections.abc import Sequence
from functools import reduce

from game.klondike.coach import Plan
from game.klondike.coach.search import Line, Planner
from game.klondike.coach.view import View, stand_in, view_of
from game.klondike.coach.weights import load_weights
from game.klondike.rules import play
from game.klondike.solver.spell import spell
from game.search import Search

_CONTINUATIONS = 2
"""How many of the plans left after a move get a closer look. The player is credited with the best."""


def chance_after(view: View, moves: Sequence[str]) -> Search[float]:
    """At first sight. `moves` are one card's move, or draws."""
    weights = yield from load_weights(view.draw)
    _, lines = yield from _lines_after(view, moves)
    return weights.calibrated(lines[0].chance) if lines else 0.0


def compare(view: View, moves: Sequence[str]) -> Search[tuple[Plan | None, float]]:
    """The coach's plan, and the chance that the player's moves leave, both looking one card further."""
    weights = yield from load_weights(view.draw)
    planner, lines = yield from _lines_after(view, moves)
    left = 0
    for line in lines[:_CONTINUATIONS]:
        left = max(left, (yield from planner.look_ahead(line)).chance)

    planner = Planner(view, weights)
    for line in (yield from planner.lines())[:1]:
        best = yield from planner.look_ahead(line)
        plan, _ = yield from spell(stand_in(view), line.steps)
        if plan[: len(moves)] != tuple(moves):
            return Plan(plan, weights.calibrated(best.chance)), weights.calibrated(left)
    return None, weights.calibrated(left)


def _lines_after(view: View, moves: Sequence[str]) -> Search[tuple[Planner, list[Line]]]:
    weights = yield from load_weights(view.draw)
    after = reduce(play, moves, stand_in(view))
    if after.hidden == view.hidden:
        planner = Planner(view_of(after), weights)
        return planner, (yield from planner.lines())
    planner = Planner(view, weights)
    return planner, [planner.line_of(moves[0])]
