"""What a game brings to Practice: its table for a puzzle, and its words."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from game import late
from game.links import Deal
from game.player.practice.attempt import Exercise
from game.table.areas import Areas
from game.table.context import Context
from game.table.games import hints_for
from game.table.hints import Hints
from game.table.lesson import Lesson
from game.table.view import View

P = TypeVar("P")


class Cue(NamedTuple):
    """One step that the player is shown, and then makes."""

    moves: tuple[str, ...]
    """Free ones, and then the one that it is about."""
    text: str
    spoken: str = ""


class Primer(NamedTuple):
    """The lesson on a game's rules."""

    exercise: Exercise
    cues: Sequence[Cue]
    ending: str


class GamePractice(ABC, Generic[P]):
    @abstractmethod
    def lessons(self) -> dict[str, Lesson]: ...

    @abstractmethod
    def primer(self) -> Primer: ...

    @abstractmethod
    def view(self, context: Context, areas: Callable[[], Areas], start: P, is_primer: bool) -> View[P]: ...

    @abstractmethod
    def goal(self, exercise: Exercise) -> str:
        """As a heading."""

    @abstractmethod
    def how(self, exercise: Exercise) -> str:
        """What a player must know to try it."""

    @abstractmethod
    def miss(self, exercise: Exercise) -> str:
        """Why an attempt has failed."""

    @abstractmethod
    def idea_of(self, start: P, line: Sequence[str]) -> str | None: ...

    @abstractmethod
    def means(self, move: str, cued: str) -> bool:
        """Whether a player who makes the one is following the other."""

    def hints(self, context: Context, deal: Deal) -> Hints[P]:
        return hints_for(context, deal)

    def with_free_moves(self, position: P, moves: Sequence[str]) -> Sequence[str]:
        """Raises IllegalMove."""
        return moves


def practice_of(game: str) -> GamePractice[Any]:
    practice: GamePractice[Any] = late.load("game.practice", game, "practice", "PRACTICE")
    return practice
