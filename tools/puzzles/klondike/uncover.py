"""Finds "Uncover a card in N" in simulated games of Klondike."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import islice
from math import log2

from game.cards import random_stream, shuffled
from game.klondike import ideas
from game.klondike.puzzles.shortest import shortest_way
from game.klondike.rules import DRAW, Position, deal, fits_foundation, legal_moves, play
from game.klondike.solver.bits import BIT
from game.klondike.solver.model import Model, SolverStep
from game.klondike.solver.notation import to_moves
from game.klondike.steps import Source, steps_of
from game.moves import Move
from game.piles import shorthand
from game.search import finish
from tools.puzzles.candidate import Candidate
from tools.puzzles.klondike.shortest_lines import ShortestLines
from tools.simple_player import steps_taken

LEAST_MOVES, MOST_MOVES = 2, 8
MAX_ARRANGEMENTS = 600
MAX_FIRST_MOVES = 9
MAX_LINES = 120
"""A position beyond any of these three limits has too many pointless alternatives to make a pleasant puzzle."""
CASUAL_TRIES = 6
_PLAIN_IDEAS = (ideas.LOOK_FIRST, ideas.LADDER, ideas.SEND_IT_UP)


def candidates(draw: int, number: int) -> Iterator[Candidate]:
    """Yields the puzzles found in one game. Its player is casual, but takes a shortest line at times and when stuck."""
    chance = random_stream(number)
    position, made = deal(shuffled(number), draw), list[str]()
    care = next(chance) % 4
    while any(position.hidden):
        ways = ShortestLines(position, MOST_MOVES, MAX_ARRANGEMENTS)
        if ways.length >= LEAST_MOVES and (candidate := _puzzle(number, made, position, ways)):
            yield candidate
        if not ways.length:
            return
        steps = [] if next(chance) % 4 < care else _casual_steps(Model(position), chance)
        moves = finish(to_moves(position, steps))[0] if steps else ways.graph.to_moves(next(ways.lines()))
        position = reduce(play, moves, position)
        made += moves


def _casual_steps(model: Model, chance: Iterator[int]) -> list[SolverStep]:
    """A casual player's steps, until it uncovers a card or is stuck."""
    steps = []
    for step in steps_taken(model, chance):
        steps.append(step)
        if model.beneath.get(abs(step)):
            break
    return steps


def _is_solved_by_accident(position: Position, length: int, seed: int) -> bool:
    model, chance = Model(position), random_stream(seed)
    steps = (step for _ in range(CASUAL_TRIES) for step in islice(steps_taken(model, chance), length))
    return any(model.beneath.get(abs(step)) for step in steps)


def _puzzle(number: int, made: Sequence[str], position: Position, ways: ShortestLines) -> Candidate | None:
    first_moves = ways.graph.moves(ways.graph.start)
    lines = list(islice(ways.lines(), MAX_LINES + 1))
    if len(first_moves) > MAX_FIRST_MOVES or len(lines) > MAX_LINES:
        return None
    if _is_solved_by_accident(position, ways.length, number + len(made)):
        return None
    # Lines that only order the same moves differently have the same idea.
    solutions = [ways.graph.to_moves(line) for line in {frozenset(line): line for line in lines}.values()]
    summaries = [ideas.summary_of(position, solution) for solution in solutions]
    idea = ideas.idea_of(summaries[0])
    if not idea or any(len(summary.steps) < ways.length or ideas.idea_of(summary) != idea for summary in summaries):
        return None
    solution, summary = min(zip(solutions, summaries, strict=True), key=lambda pair: len(pair[0]))
    if idea in _PLAIN_IDEAS:
        idea = _finer_idea(position, summaries, ways.length) or idea
    if idea == ideas.LOOK_FIRST and solution[0] != DRAW:
        return None
    signature = " ".join(sorted(f"{step.card}{step.host or step.goes_up}" for step in summary.steps))
    before, answer = shorthand.write(made), shorthand.write(solution)
    return Candidate(number, idea, before, answer, ways.length, -log2(ways.chance()), signature)


def _finer_idea(position: Position, summaries: Sequence[ideas.PlanSummary], length: int) -> str | None:
    """PURPOSE or DEEPEST_PILE if either fits the position, or else None.

    Both depend on the other moves on offer, so the answer alone cannot show them.
    """
    if length <= 3 and any(_spoils(position, move, length) for move in _tempting_moves(position, summaries)):
        return ideas.PURPOSE
    is_deepest = all(ideas.DEEPEST_PILE in ideas.ideas_in(summary) for summary in summaries)
    if length <= 4 and is_deepest and _has_shallow_way(position, length + 1):
        return ideas.DEEPEST_PILE
    return None


def _tempting_moves(position: Position, summaries: Sequence[ideas.PlanSummary]) -> Iterator[str]:
    """The ordinary moves that can be made without drawing, of cards that no shortest line moves."""
    needed = {step.card for summary in summaries for step in summary.steps}
    for move in legal_moves(position):
        if move != DRAW and Move.parse(move).card not in needed:
            [step] = steps_of(position, [move])
            is_plain = not step.lay_on and not fits_foundation(position, step.card)
            if step.source is not Source.FOUNDATION and (step.goes_up or is_plain):
                yield move


def _spoils(position: Position, move: str, length: int) -> bool:
    """Whether a move is worse than wasted: it leaves the next card further off than it was."""
    return finish(shortest_way(play(position, move), length)) is None


def _has_shallow_way(position: Position, most: int) -> bool:
    """Whether a card can be uncovered in some pile other than the deepest, so that the player really has a choice."""
    deepest = position.hidden.index(max(position.hidden))
    return ShortestLines(position, most, MAX_ARRANGEMENTS, barred=BIT[position.face_up(deepest)[0]]).length > 0
