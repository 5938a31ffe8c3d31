"""A puzzle as a round sets it."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from game.practice.game_practice import Primer
from game.puzzles import Puzzle
from game.table.lesson import Lesson
from game.ui.sheet import Action


class Onward(NamedTuple):
    """Where the Next button leads."""

    action: Action
    label: str = ""
    """What it says in place of "Next", where it leaves the round."""


class Task(NamedTuple):
    puzzle: Puzzle
    title: str
    onward: Callable[[], Onward]
    """It is asked afresh each time, since solving the puzzle can change what comes next."""
    purpose: str = ""
    """The letter that the log of attempts gives to a try."""
    place: str = ""
    """A short sentence that says where in its round the puzzle comes."""
    day: date | None = None
    """For a puzzle of the day."""
    lesson: Lesson | None = None
    primer: Primer | None = None
    is_example: bool = False
    """The player is shown each move, and then makes it."""
    on_finish: Callable[[], str] = lambda: ""
    """It is called when the puzzle is solved or the example is over, and returns any news of the round."""
