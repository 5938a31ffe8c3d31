"""What the miners hand to the selector."""

from typing import NamedTuple


class Candidate(NamedTuple):
    """A proved puzzle."""

    deal: int
    idea: str
    before: str
    solution: str
    """Both in the game's shorthand."""
    moves: int
    surprise: float
    """In bits: the fallible solver finds a shortest line once in 2 to this power."""
    clutter: int
    """How much there is to see besides the idea. A lesson takes the puzzles with least."""
    signature: str
    """Equal for near twins."""
