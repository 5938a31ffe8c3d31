"""Whether the answers to "Uncover a card in N" are good moves, and not only short ones."""

from collections.abc import Sequence
from functools import reduce
from itertools import pairwise

from game.klondike.rules import DRAW, Position, play
from game.klondike.solver.decide import decide
from game.klondike.solver.model import Model
from game.search import Verdict, finish
from tools.puzzles.klondike.playouts import PlanEnd, Playouts
from tools.puzzles.klondike.shortest_lines import ShortestLines

LOSES_A_WIN, MISTAKE, UNPROVED = "loses-a-win", "mistake", "unproved"
SOLVER_STATES = 8000
MOST_COST = 0.07
"""An answer that loses this much chance of winning is a mistake.

The game's review draws that line at 0.10, but its estimate is noisier, so the audit leaves a margin.
"""
_REDEALS = (30, 150)
_MAX_ARRANGEMENTS = 600


def fault_of(position: Position, solution: Sequence[str]) -> str:
    """The reason to retire a puzzle, or "". A player may answer with any shortest line, so all are checked."""
    length = sum(move != DRAW for move in solution)
    shortest = ShortestLines(position, length, _MAX_ARRANGEMENTS)
    lines = [solution, *map(shortest.graph.to_moves, {frozenset(line): line for line in shortest.lines()}.values())]
    playouts = Playouts(position)
    by_ending = {playouts.after(line): line for line in lines}
    stops = [0, *(count for count, move in enumerate(solution, 1) if move != DRAW)]
    along = [playouts.after(solution[:stop]) for stop in stops]
    pairs = [*((along[0], ending) for ending in by_ending), *pairwise(along)]
    if any(_costs_much(playouts, better, played) for better, played in pairs):
        return MISTAKE
    for line in by_ending.values():
        after = _verdict(reduce(play, line, position))
        if after is not Verdict.WINNABLE:
            before = _verdict(position)
            if before is Verdict.UNWINNABLE:
                return ""
            return LOSES_A_WIN if (before, after) == (Verdict.WINNABLE, Verdict.UNWINNABLE) else UNPROVED
    return ""


def _costs_much(playouts: Playouts, better: PlanEnd, played: PlanEnd) -> bool:
    """Whether `played` loses at least MOST_COST against `better`. More redeals are played only if that is close."""
    if better == played:
        return False
    for redeals in _REDEALS:
        comparison = playouts.compare(better, played, redeals)
        if abs(comparison.cost - MOST_COST) > 2 * comparison.error:
            break
    return comparison.cost >= MOST_COST


def _verdict(position: Position) -> Verdict:
    return finish(decide(Model(position), SOLVER_STATES)).verdict
