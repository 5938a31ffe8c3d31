"""What a game brings to Practice: its lesson on the rules, and the words for its puzzles.

Each game has a subclass in its own folder here, in practice.py. A puzzle uses the view and the hints of the game's own
table, unless that subclass names others.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from game import late
from game.language import tr
from game.links import Deal
from game.puzzles import Puzzle, Trap
from game.table.areas import Areas
from game.table.context import Context
from game.table.games import hints_for, view_class_of
from game.table.hints import Hints
from game.table.phrases import Line, Named
from game.table.view import View

P = TypeVar("P")


class Primer(NamedTuple):
    """The lesson on a game's rules: a few moves that the player is told to make, one at a time."""

    deal: Deal
    before: tuple[str, ...]
    """The moves from the deal to where the lesson begins."""
    steps: dict[str, Line]
    """Each move, in order, with the words that ask for it."""
    ending: str


class GamePractice(ABC, Generic[P]):
    @abstractmethod
    def primer(self) -> Primer: ...

    @abstractmethod
    def why(self, start: P, line: Sequence[str], named: Named) -> str:
        """Why a line works, in one sentence that names its cards."""

    def counted_goal(self, moves: int) -> str:
        """The heading of a puzzle that must be solved in so many moves, in a game that has such puzzles."""
        raise NotImplementedError

    def how(self, puzzle: Puzzle) -> str:
        """What a player must know to try such a puzzle, in two short lines at most."""
        raise NotImplementedError

    def worse_plan(self) -> str:
        """What a player hears who replays a mistake of their own, and does no better."""
        return tr("That plan leaves a smaller chance than the coach's.")

    def how_to_win(self, puzzle: Puzzle) -> str:
        """The same as `how`, for "Win from here"."""
        return tr("The obvious move loses. Find a way to win.")

    def trap_avoided(self, trap: Trap, named: Named) -> str:
        """What a wrong move would have done, in one sentence."""
        return ""

    def move_name(self, position: P, move: str) -> str:
        """A move in two or three words, for the buttons of "Which move?"."""
        return move

    def view(self, context: Context, areas: Callable[[], Areas], puzzle: Puzzle) -> View[P]:
        return view_class_of(puzzle.deal.game)(context, areas)

    def hints(self, context: Context, deal: Deal) -> Hints[P]:
        return hints_for(context, deal)


def practice_of(game: str) -> GamePractice[Any]:
    practice: GamePractice[Any] = late.load("game.practice", game, "practice", "PRACTICE")
    return practice
