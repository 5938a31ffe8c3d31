"""Chooses the puzzles of FreeCell's course: for each idea, the easiest "Which move?" puzzles that have it.

No further check is needed, because the miner gives a puzzle an idea only if it tells the right move from the wrong.
"""

from game import puzzles
from game.freecell import ideas
from game.freecell.lines import effort
from game.puzzles import Goal, Puzzle

PUZZLES_IN_A_LESSON = 4
"""The first puzzle of a lesson is its worked example."""


def lessons() -> dict[str, list[str]]:
    choices = [puzzles.find(entry.id) for entry in puzzles.entries("fc").values() if entry.goal is Goal.CHOOSE]
    plainest = sorted(choices, key=_difficulty)
    return {
        idea: [puzzle.id for puzzle in plainest if puzzle.idea == idea][:PUZZLES_IN_A_LESSON] for idea in ideas.COURSE
    }


def _difficulty(puzzle: Puzzle) -> tuple[int, int, int]:
    return puzzle.level, effort(puzzle.follow_up), max(map(len, puzzle.position().piles))
