"""What the miners hand to the selector."""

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
    """How hard it is, in bits: a fallible player finds the answer once in 2 to this power."""
    signature: str
    """Equal for puzzles that are nearly the same."""
    goal: Goal = Goal.FEWEST
    traps: tuple[str, ...] = ()
    """The wrong moves that the puzzle explains afterwards."""
