"""Chooses the puzzles of Klondike's course. Each must need its lesson's idea."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from game import puzzles
from game.cards import RANK, SUIT
from game.klondike import ideas
from game.klondike.rules import DRAW, Position
from game.klondike.solver.decide import decide
from game.klondike.solver.model import Model
from game.klondike.steps import Source, steps_of
from game.klondike.stock import within_reach
from game.puzzles import Goal, Puzzle
from game.search import Verdict, finish
from tools.puzzles.klondike.shortest_lines import ShortestLines

_FEWEST, _CHOOSE, _WIN = Goal.FEWEST, Goal.CHOOSE, Goal.WIN
GOALS = {
    ideas.PURPOSE: (_CHOOSE, _CHOOSE, _FEWEST, _FEWEST),
    ideas.LOOK_FIRST: (_FEWEST, _FEWEST, _FEWEST, _CHOOSE),
    ideas.LADDER: (_FEWEST, _FEWEST, _FEWEST, _CHOOSE),
    ideas.DEEPEST_PILE: (_CHOOSE, _CHOOSE, _CHOOSE, _CHOOSE),
    ideas.REGROUP: (_FEWEST, _FEWEST, _FEWEST, _CHOOSE),
    ideas.SEND_IT_UP: (_FEWEST, _FEWEST, _FEWEST, _CHOOSE),
    ideas.RIGHT_KING: (_FEWEST, _FEWEST, _CHOOSE, _CHOOSE),
    ideas.SPLIT_A_RUN: (_FEWEST, _FEWEST, _FEWEST, _FEWEST),
    ideas.TAKE_BACK: (_FEWEST, _FEWEST, _FEWEST, _WIN),
}
"""The goals of each lesson's worked example and of its three puzzles."""
_TAUGHT_IN_DRAW_3 = (ideas.REGROUP, ideas.RIGHT_KING)
"""These lessons use draw 3 puzzles. Only draw 3 has packets to regroup, and draw 1 offers too few choices of king."""
_MAX_ARRANGEMENTS = 600
_SOLVER_STATES = 20_000


def needs_idea(puzzle: Puzzle, idea: str) -> bool:
    """Whether every answer that the puzzle accepts uses the idea."""
    position = puzzle.position()
    if puzzle.goal is Goal.WIN:
        without_taking_back = finish(decide(Model(position, take_backs=False), _SOLVER_STATES))
        return idea == ideas.TAKE_BACK and without_taking_back.verdict is Verdict.UNWINNABLE
    if puzzle.goal is Goal.CHOOSE:
        return _sets_apart(puzzle, idea)
    shortest = ShortestLines(position, puzzle.moves, _MAX_ARRANGEMENTS)
    lines = map(shortest.graph.to_moves, shortest.lines())
    return shortest.length > 0 and all(_shows(position, line, idea) for line in lines)


def _shows(position: Position, line: Sequence[str], idea: str) -> bool:
    """Whether a line shows the idea just as its lesson describes it.

    This is stricter than the tests in game/klondike/ideas.py, which are loose so that every plan gets some idea.
    """
    summary = ideas.summary_of(position, line)
    pairs = list(combinations(summary.steps, 2))
    if idea not in ideas.ideas_in(summary):
        return False
    match idea:
        case ideas.LOOK_FIRST:
            return line[0] == DRAW
        case ideas.LADDER:
            rungs = [step for step in summary.helpers if step.source is Source.STOCK and not step.goes_up]
            return any(upper.card == lower.host for upper, lower in combinations(rungs, 2))
        case ideas.SEND_IT_UP:
            raised = [later for first, later in pairs if first.goes_up and SUIT[first.card] == SUIT[later.card]]
            return any(step.goes_up and step.source is Source.PILE for step in raised)
        case ideas.RIGHT_KING:
            # With only one king to hand, there is no choice to get right.
            filling = next(step for step in summary.steps if step.fills_space)
            covering = [pile[hidden] for pile, hidden in zip(position.piles, position.hidden, strict=True) if hidden]
            return sum(RANK[card] == 13 for card in (*covering, *within_reach(filling.before))) > 1
    return True


def _sets_apart(puzzle: Puzzle, idea: str) -> bool:
    """Whether the idea is what tells the right move from each wrong one."""
    position, plan = puzzle.position(), puzzle.solution + puzzle.follow_up
    steps = steps_of(position, plan)
    wrong = [steps_of(position, trap.moves)[0] for trap in puzzle.traps]
    if idea == ideas.PURPOSE:
        return len(steps) == 1 and not any(step.depth for step in wrong)
    if idea == ideas.DEEPEST_PILE:
        is_deepest = steps[0].depth == max(position.hidden)
        return is_deepest and all(0 < step.depth < steps[0].depth for step in wrong)
    if idea == ideas.RIGHT_KING:
        return steps[0].fills_space and all(step.fills_space for step in wrong)
    return _shows(position, plan, idea)


def lessons() -> dict[str, list[str]]:
    return {idea: list(_lesson(idea)) for idea in ideas.COURSE}


def _lesson(idea: str) -> Iterator[str]:
    """Yields the ids of a lesson's worked example and its three puzzles, preferring easy and uncluttered ones.

    Where possible, each moves different ranks from those before it, and the second and third puzzles are each a level
    harder than the one before.
    """
    entries = puzzles.entries("k3" if idea in _TAUGHT_IN_DRAW_3 else "k1").values()
    pool = [puzzles.find(entry.id) for entry in entries if puzzles.can_be_set(entry.id) and entry.idea == idea]
    chosen: list[Puzzle] = []
    for goal in GOALS[idea]:
        least = chosen[-1].level + 1 if len(chosen) > 1 else 0
        ranks_seen = set(map(_ranks_moved, chosen))
        fresh = [puzzle for puzzle in pool if puzzle.goal is goal and puzzle not in chosen]
        fresh.sort(key=lambda puzzle: (puzzle.level < least, abs(puzzle.level - least), _clutter(puzzle)))
        fresh.sort(key=lambda puzzle: _ranks_moved(puzzle) in ranks_seen)
        chosen.append(next(puzzle for puzzle in fresh if needs_idea(puzzle, idea)))
        yield chosen[-1].id


def _ranks_moved(puzzle: Puzzle) -> str:
    return "".join(step.card[0] for step in steps_of(puzzle.position(), puzzle.solution))


def _clutter(puzzle: Puzzle) -> int:
    """How much would distract a learner from the idea: the steps of the plan, the wrong moves and the face-up cards."""
    position = puzzle.position()
    face_up = sum(map(len, position.piles)) - sum(position.hidden)
    return 4 * len(steps_of(position, puzzle.solution + puzzle.follow_up)) + 4 * len(puzzle.traps) + face_up // 2
