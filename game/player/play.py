"""What a table needs of whatever is played on it, whether that is a game or a puzzle: moves, undo and restart."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import accumulate
from typing import Generic, TypeVar

from game.definition import Rules
from game.history import History

P = TypeVar("P")


class Play(ABC, Generic[P]):
    game: Rules[P]

    @property
    @abstractmethod
    def history(self) -> History[P]:
        """To be read only."""

    @property
    @abstractmethod
    def is_over(self) -> bool:
        """Whether it takes no more moves."""

    @abstractmethod
    def make(self, moves: Sequence[str]) -> None:
        """Legal moves, which are undone as one."""

    @abstractmethod
    def go_back(self, cursor: int) -> None: ...

    @abstractmethod
    def restart(self) -> None: ...

    @property
    def position(self) -> P:
        return self.history.position

    def completed(self, moves: Sequence[str]) -> tuple[str, ...]:
        """The moves, with any that would then play themselves. Raises IllegalMove."""
        self.positions_along(moves)
        return tuple(moves)

    def positions_along(self, moves: Sequence[str]) -> list[P]:
        """From the present one. Raises IllegalMove."""
        return list(accumulate(moves, self.game.play, initial=self.position))
