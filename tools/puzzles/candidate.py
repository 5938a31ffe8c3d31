"""The record of one possible puzzle. The miners produce these, and selection.py chooses among them."""

from typing import NamedTuple

from game.puzzles import Goal


class Candidate(NamedTuple):
    """A proved puzzle. Its moves are in the game's shorthand."""

    deal: int
    idea: str
    before: str
    solution: str
    """For CHOOSE, the right move and then the rest of its plan."""
    moves: int
    """How many moves have to be found."""
    surprise: float
    """How hard it is, in bits: a fallible player is expected to find the answer once in 2 ** surprise tries."""
    signature: str
    """Puzzles that are nearly the same have the same signature, so that only one of them is chosen for a level."""
    goal: Goal = Goal.FEWEST
    traps: tuple[str, ...] = ()
    """The wrong moves that the puzzle explains afterwards."""
