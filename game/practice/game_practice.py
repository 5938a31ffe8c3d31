"""What a game brings to Practice: its table for a puzzle, and its words."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from game.player.practice.attempt import Exercise
from game.table.context import Context
from game.table.hints import Advice
from game.table.input import CardInput, Played
from game.table.keys import Binding
from game.table.lesson import Lesson
from game.table.panels.areas import Areas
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
    keys: Sequence[Binding[Any]] = ()
    first_focus = ""

    @abstractmethod
    def lessons(self) -> dict[str, Lesson]: ...

    @abstractmethod
    def primer(self) -> Primer: ...

    @abstractmethod
    def view(self, context: Context, areas: Callable[[], Areas], start: P, is_primer: bool) -> View[P]: ...

    @abstractmethod
    def input(self, table: Played[P], view: View[P]) -> CardInput[P]: ...

    @abstractmethod
    def report(self, before: P, move: str, after: P) -> str: ...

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
    def clues(self, start: P, exercise: Exercise) -> Sequence[Advice]:
        """Each gives more away than the last."""

    @abstractmethod
    def cues(self, start: P, line: Sequence[str]) -> Sequence[Cue]: ...

    @abstractmethod
    def idea_of(self, start: P, line: Sequence[str]) -> str | None: ...

    @abstractmethod
    def means(self, move: str, cued: str) -> bool:
        """Whether a player who makes the one is following the other."""

    def with_free_moves(self, position: P, moves: Sequence[str]) -> Sequence[str]:
        """Raises IllegalMove."""
        return moves
