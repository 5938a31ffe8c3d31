"""Finds "Turn a card in N" in simulated games of Klondike."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import islice
from math import log2

from game.cards import random_stream, shuffled
from game.klondike import ideas, shorthand
from game.klondike.rules import DRAW, Position, deal, fits_foundation, legal_moves, play
from game.klondike.shortest import shortest_way
from game.klondike.solver.bits import BIT
from game.klondike.solver.spell import spell
from game.klondike.solver.table import SolverStep, Table
from game.klondike.steps import Source, steps_of
from game.moves import Move
from game.search import finish
from tools.puzzles.find import Find
from tools.puzzles.ways import Ways
from tools.simple_player import steps_taken

LEAST_MOVES, MOST_MOVES = 2, 8
MAX_LIES = 600
MAX_FIRST_MOVES = 9
MAX_LINES = 120
"""Beyond any of these three, a position has too many idle alternatives to be pleasant."""
CASUAL_TRIES = 6
_PLAIN_IDEAS = (ideas.LOOK_FIRST, ideas.LADDER, ideas.SEND_IT_UP)


def finds(draw: int, number: int) -> Iterator[Find]:
    """The puzzles in one game. Its player is casual, but takes the shortest way now and then, and when stuck."""
    chance = random_stream(number)
    position, made = deal(shuffled(number), draw), list[str]()
    care = next(chance) % 4
    while any(position.hidden):
        ways = Ways(position, MOST_MOVES, MAX_LIES)
        if ways.length >= LEAST_MOVES and (find := _puzzle(number, made, position, ways)):
            yield find
        if not ways.length:
            return
        steps = [] if next(chance) % 4 < care else _casual_steps(Table(position), chance)
        moves = finish(spell(position, steps))[0] if steps else ways.maze.spelled(next(ways.lines()))
        position = reduce(play, moves, position)
        made += moves


def _casual_steps(table: Table, chance: Iterator[int]) -> list[SolverStep]:
    """Until it turns a card, or is stuck."""
    steps = []
    for step in steps_taken(table, chance):
        steps.append(step)
        if table.beneath.get(abs(step)):
            break
    return steps


def _is_solved_by_accident(position: Position, length: int, seed: int) -> bool:
    table, chance = Table(position), random_stream(seed)
    steps = (step for _ in range(CASUAL_TRIES) for step in islice(steps_taken(table, chance), length))
    return any(table.beneath.get(abs(step)) for step in steps)


def _puzzle(number: int, made: Sequence[str], position: Position, ways: Ways) -> Find | None:
    first_moves = ways.maze.moves(ways.maze.start)
    lines = list(islice(ways.lines(), MAX_LINES + 1))
    if len(first_moves) > MAX_FIRST_MOVES or len(lines) > MAX_LINES:
        return None
    if _is_solved_by_accident(position, ways.length, number + len(made)):
        return None
    # Lines that only order the same moves differently have the same idea.
    solutions = [ways.maze.spelled(line) for line in {frozenset(line): line for line in lines}.values()]
    cases = [ideas.case_of(position, solution) for solution in solutions]
    idea = ideas.idea_of(cases[0])
    if not idea or any(len(case.steps) < ways.length or ideas.idea_of(case) != idea for case in cases):
        return None
    solution, case = min(zip(solutions, cases, strict=True), key=lambda pair: len(pair[0]))
    if idea in _PLAIN_IDEAS:
        idea = _finer_idea(position, cases, ways.length) or idea
    if idea == ideas.LOOK_FIRST and solution[0] != DRAW:
        return None
    other_ideas = set(ideas.ideas_in(case)) - {idea, ideas.PURPOSE, ideas.LOOK_FIRST, ideas.DEEPEST_PILE}
    face_up = sum(map(len, position.piles)) - sum(position.hidden)
    clutter = 4 * ways.length + 6 * len(other_ideas) + len(first_moves) + len(cases) + face_up // 4
    gist = " ".join(sorted(f"{step.card}{step.host or step.goes_up}" for step in case.steps))
    before, answer = shorthand.write(made), shorthand.write(solution)
    return Find(number, idea, before, answer, ways.length, -log2(ways.chance()), clutter, gist)


def _finer_idea(position: Position, cases: Sequence[ideas.Case], length: int) -> str | None:
    """Two ideas are about what else could be done, so no line shows them by itself."""
    if length <= 3 and any(_spoils(position, move, length) for move in _tempting_moves(position, cases)):
        return ideas.PURPOSE
    is_deepest = all(ideas.DEEPEST_PILE in ideas.ideas_in(case) for case in cases)
    if length <= 4 and is_deepest and _has_shallow_way(position, length + 1):
        return ideas.DEEPEST_PILE
    return None


def _tempting_moves(position: Position, cases: Sequence[ideas.Case]) -> Iterator[str]:
    """Ordinary moves that are on show, of cards that no shortest line moves."""
    needed = {step.card for case in cases for step in case.steps}
    for move in legal_moves(position):
        if move != DRAW and Move.parse(move).card not in needed:
            [step] = steps_of(position, [move])
            is_plain = not step.uncovers and not fits_foundation(position, step.card)
            if step.source is not Source.FOUNDATION and (step.goes_up or is_plain):
                yield move


def _spoils(position: Position, move: str, length: int) -> bool:
    """Whether a move is worse than wasted: it leaves the next card further off than it was."""
    return finish(shortest_way(play(position, move), length)) is None


def _has_shallow_way(position: Position, most: int) -> bool:
    """Whether another pile could be turned too, which makes the deepest a choice."""
    deepest = position.hidden.index(max(position.hidden))
    return Ways(position, most, MAX_LIES, barred=BIT[position.face_up(deepest)[0]]).length > 0
