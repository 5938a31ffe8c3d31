"""Finds "Which move?": places in simulated games where one natural move is clearly better than its rivals."""

from collections.abc import Iterator, Sequence
from functools import reduce
from random import Random
from typing import NamedTuple

from game.cards import random_stream, shuffled
from game.klondike import ideas
from game.klondike.coach.search import Planner
from game.klondike.coach.view import view_of
from game.klondike.coach.weights import load_weights
from game.klondike.rules import Position, deal, play
from game.klondike.solver.bits import foundations
from game.klondike.solver.decide import decide
from game.klondike.solver.model import Model, SolverStep
from game.klondike.solver.notation import to_moves
from game.klondike.steps import PlanStep, Source, needed_steps, steps_of
from game.piles import shorthand
from game.puzzles import Goal
from game.search import Verdict, finish
from tools.puzzles.candidate import Candidate
from tools.puzzles.klondike.natural import face_down_count, natural_steps
from tools.puzzles.klondike.playouts import Playouts
from tools.simple_player import steps_taken

LEAST_FACE_DOWN = 6
LEAST_CHANCE = 0.35
LONGEST_PLAN = 4
"""The most steps in the plan behind the right move. A player should be able to see it in about ten seconds."""
MOST_RIVALS = 2
LEAST_GAP, LEAST_ERRORS = 0.12, 3
"""A rival is a wrong move that the puzzle offers.

Its chance of winning must be lower than the answer's by at least LEAST_GAP, and by at least LEAST_ERRORS standard
errors.
"""
MOST_COST = 0.03
"""The answer's chance of winning may be at most this much below that of the plan which the coach prefers."""
SCREENING_REDEALS, PROVING_REDEALS = 40, 120
SOLVER_STATES = 3000
_PLANNER_STATES = 60
_PLACES_PER_GAME = 8
_PLAIN_BITS, _PLAIN_ONE_IN = 1.0, 12
"""A choice that is easier than _PLAIN_BITS is used in only one deal in _PLAIN_ONE_IN.

Otherwise most puzzles would just set a move that uncovers a card against one that does not.
"""


class Choice(NamedTuple):
    before: tuple[str, ...]
    position: Position
    plan: tuple[str, ...]
    """It begins with the right move, and ends by uncovering a card."""
    rivals: list[tuple[str, ...]]
    """The wrong moves. Each is one card move, preceded by any draws that it needs."""


def candidates(draw: int, number: int) -> Iterator[Candidate]:
    """Yields at most one puzzle from a game, since two would look alike. Hard choices are rarer, so they go first."""
    places = list(_doubtful_places(deal(shuffled(number), draw), number))
    places = Random(number).sample(places, min(len(places), _PLACES_PER_GAME))
    choices = filter(None, (_choice_at(*place) for place in places))
    for choice in sorted(choices, key=_surprise, reverse=True):
        is_wanted = _surprise(choice) >= _PLAIN_BITS or number % _PLAIN_ONE_IN == 0
        if is_wanted and (proved := _proved(choice)):
            yield _candidate(number, proved)
            return


def _doubtful_places(position: Position, seed: int) -> Iterator[tuple[tuple[str, ...], Position, list[SolverStep]]]:
    """Finds the positions of a casual game in which a quick estimate rates some natural moves well below the best.

    For each, it yields the moves that led there, the position, and the bad moves.
    """
    before: tuple[str, ...] = ()
    for taken in steps_taken(Model(position), random_stream(seed)):
        model = Model(position)
        if face_down_count(model.start) < LEAST_FACE_DOWN:
            return
        steps = natural_steps(model, model.start)
        safe = foundations(model.start[3]).safe & model.start[0]
        if len(steps) > 1 and not any(step > 0 and step & safe for step in steps):
            chances = Playouts(position).glance(steps)
            if max(chances) < LEAST_CHANCE / 2:
                return
            bad = [
                step for chance, step in sorted(zip(chances, steps, strict=True)) if chance < max(chances) - LEAST_GAP
            ]
            if bad and max(chances) >= LEAST_CHANCE:
                yield before, position, bad
        moves, position = finish(to_moves(position, [taken]))
        before += moves


def _choice_at(before: tuple[str, ...], position: Position, bad: Sequence[SolverStep]) -> Choice | None:
    """Pairs the coach's best plan with the bad moves that block it. That blocking is the reason shown to the player."""
    model, planner = Model(position), Planner(view_of(position), finish(load_weights(position.draw)))
    line = finish(planner.best_line(planner.start, _PLANNER_STATES))
    if not line or len(line.steps) > LONGEST_PLAN or line.steps[0] not in natural_steps(model, model.start):
        return None
    plan, _ = finish(to_moves(position, line.steps))
    if not len(line.steps) == len(steps_of(position, plan)) == len(needed_steps(position, plan)):
        return None
    blocking = [step for step in bad if step not in line.steps and not _is_legal(model, [step, *line.steps])]
    rivals = [finish(to_moves(position, [step]))[0] for step in blocking]
    rivals = [rival for rival in rivals if len(steps_of(position, rival)) == 1][:MOST_RIVALS]
    return Choice(before, position, plan, rivals) if rivals else None


def _is_legal(model: Model, steps: Sequence[SolverStep]) -> bool:
    state = model.start
    for step in steps:
        if not (after := model.after(state, step)):
            return False
        state = after
    return True


def _proved(choice: Choice) -> Choice | None:
    """The choice with only its clearly worse rivals. None if it has none, or its answer is not shown to be good."""
    playouts, position = Playouts(choice.position), choice.position
    answer = choice.plan[: choice.plan.index(steps_of(position, choice.plan)[0].move) + 1]
    plan = playouts.after(choice.plan)

    def is_worse(rival: Sequence[str], redeals: int, to_the_end: bool) -> bool:
        comparison = playouts.compare(plan, playouts.after(rival), redeals, to_the_end)
        return comparison.cost >= max(LEAST_GAP, LEAST_ERRORS * comparison.error)

    rivals = [rival for rival in choice.rivals if is_worse(rival, SCREENING_REDEALS, to_the_end=False)]
    favourites = (playouts.after(()), playouts.after(answer))
    if not rivals or any(playouts.compare(best, plan, SCREENING_REDEALS).cost > MOST_COST for best in favourites):
        return None
    if finish(decide(Model(reduce(play, choice.plan, position)), SOLVER_STATES)).verdict is not Verdict.WINNABLE:
        return None
    rivals = [rival for rival in rivals if is_worse(rival, PROVING_REDEALS, to_the_end=True)]
    return choice._replace(rivals=rivals) if rivals else None


def _appeal(step: PlanStep) -> float:
    """How good a move looks at first sight. The numbers are a model's guess at a person, not fitted to any data."""
    if step.depth:
        return 2 + step.depth / 4
    return 1.5 if step.goes_up else 1 if step.source is Source.STOCK else 0.5


def _surprise(choice: Choice) -> float:
    """The difficulty in bits. It grows with the plan's length, its unusual moves, and how tempting the rivals look."""
    steps = steps_of(choice.position, choice.plan)
    rivals = [steps_of(choice.position, rival)[0] for rival in choice.rivals]
    lure = max(map(_appeal, rivals)) - _appeal(steps[0])
    used = ideas.ideas_in(ideas.summary_of(choice.position, choice.plan))
    rare = sum(idea in used for idea in (ideas.REGROUP, ideas.SPLIT_A_RUN, ideas.TAKE_BACK))
    return 1.5 + 1.1 * (len(steps) - 1) + 0.8 * lure + 0.6 * (len(rivals) - 1) + rare


def _candidate(number: int, choice: Choice) -> Candidate:
    position = choice.position
    [rival] = steps_of(position, choice.rivals[0])
    steps = steps_of(position, choice.plan)
    idea = ideas.idea_of(ideas.summary_of(position, choice.plan))
    if rival.source is not Source.STOCK:
        idea = ideas.idea_of(ideas.summary_of(position, choice.plan, rival.move))
    return Candidate(
        deal=number,
        idea=idea or ideas.PURPOSE,
        before=shorthand.write(choice.before),
        solution=shorthand.write(choice.plan),
        moves=len(steps),
        surprise=_surprise(choice),
        signature=str(number),
        goal=Goal.CHOOSE,
        traps=tuple(map(shorthand.write, choice.rivals)),
    )
