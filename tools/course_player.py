"""A simulated Klondike player who knows some of the course's lessons and nothing else.

It has no weights, and no solver while a card is face down. Where it sees no plan it makes the casual player's move.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.cards import random_stream
from game.klondike import ideas
from game.klondike.coach.search import Line, Pathfinder
from game.klondike.coach.steps import within_reach
from game.klondike.coach.view import view_of
from game.klondike.rules import Position
from game.klondike.solver.bits import foundations, uncovered_classes
from game.klondike.solver.spell import spell
from game.klondike.solver.table import Table, placeable
from game.search import finish
from tools.simple_player import steps_taken

STATES = 60
PREFERENCES = {ideas.DEEPEST_PILE}
"""A plan on the deepest pile can be found without that lesson, which only says which plan to take."""


class Plan(NamedTuple):
    line: Line
    early: int
    """Cards that it sends up before that is safe."""
    alive: int
    """Playable stock cards that it leaves within reach, up to three."""


def play_out(position: Position, known: Collection[str], seed: int) -> tuple[bool, list[str]]:
    """Whether it wins, and its moves until the last card turns."""
    chance, made = random_stream(seed), list[str]()
    while any(position.hidden):
        if found := _chosen_plan(position, known, chance):
            moves, position = found
        elif step := next(steps_taken(Table(position), chance), None):
            moves, position = finish(spell(position, [step]))
        else:
            return False, made
        made += moves
    finder = Pathfinder(view_of(position))
    return finish(finder.can_finish(finder.start)), made


def _chosen_plan(
    position: Position, known: Collection[str], chance: Iterator[int]
) -> tuple[Sequence[str], Position] | None:
    def effort(plan: Plan) -> tuple[int, ...]:
        steps = -plan.line.merit - (plan.alive - plan.early if ideas.REGROUP in known and position.draw > 1 else 0)
        return steps, -plan.line.turning * (ideas.DEEPEST_PILE in known), next(chance)

    for plan in sorted(_plans(position), key=effort) if known else ():
        moves, after, needs = _worked_out(position, plan.line)
        if needs <= {*known, *PREFERENCES}:
            return moves, after
    return None


@lru_cache(maxsize=2000)
def _plans(position: Position) -> list[Plan]:
    finder, plans = Pathfinder(view_of(position)), []
    for line in finish(finder.find_lines(finder.start, STATES)):
        face_up, locked, stock, wanted, waste = line.state
        playable = wanted | placeable(face_up, locked, uncovered_classes(face_up, face_up & ~locked))
        alive = (within_reach(stock, waste, finder.givens) & playable).bit_count()
        early = sum(step > 0 and not step & foundations(wanted).safe for step in line.steps)
        plans.append(Plan(line, early, min(alive, 3)))
    return plans


@lru_cache(maxsize=4000)
def _worked_out(position: Position, line: Line) -> tuple[Sequence[str], Position, set[str]]:
    """Its moves, where they lead, and the ideas that it takes to find them."""
    moves, after = finish(spell(position, line.steps))
    return moves, after, set(ideas.ideas_in(ideas.case_of(position, moves)))
