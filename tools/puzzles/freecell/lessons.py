"""Chooses the puzzles of FreeCell's course. The miner gives a choice only an idea that tells right from wrong in it."""

from game import puzzles
from game.freecell import ideas
from game.freecell.lines import effort
from game.puzzles import Goal, Puzzle

PUZZLES_IN_A_LESSON = 4
"""The first is its worked example."""


def lessons() -> dict[str, list[str]]:
    choices = [puzzles.find(entry.id) for entry in puzzles.entries("fc").values() if entry.goal is Goal.CHOOSE]
    plainest = sorted(choices, key=_difficulty)
    return {
        idea: [puzzle.id for puzzle in plainest if puzzle.idea == idea][:PUZZLES_IN_A_LESSON] for idea in ideas.COURSE
    }


def _difficulty(puzzle: Puzzle) -> tuple[int, int, int]:
    return puzzle.level, effort(puzzle.follow_up), max(map(len, puzzle.position().piles))
