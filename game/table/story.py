"""What a review tells of one game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from game.cards import Card
from game.search import Search
from game.table.board import Board
from game.table.chrome import Chrome
from game.ui.form import Form

P = TypeVar("P")


class Remark(NamedTuple):
    """What is said and shown at one position."""

    text: str
    spoken: str = ""
    moves: Sequence[str] = ()
    """To be marked on the table."""
    exposed: Card | None = None
    """A face-down card to be shown."""


class Stop(NamedTuple):
    index: int  # type: ignore[assignment]  # Hides tuple.index, which nothing needs.
    label: str
    colour: str


class Story(ABC, Generic[P]):
    needs = ""
    """The part of the game that its work waits for."""
    positions: Sequence[P]
    """Those that the player can step through. Its work may add to them."""

    @abstractmethod
    def board(self, chrome: Callable[[], Chrome]) -> Board[P]: ...

    @abstractmethod
    def work(self) -> Search[int | None]:
        """Fills the story in as it goes. Its answer is how many mistakes were made, where that can be said."""

    @abstractmethod
    def headline(self) -> str:
        """One plain sentence."""

    @abstractmethod
    def remark(self, index: int) -> Remark: ...

    @abstractmethod
    def fill(self, form: Form, index: int, go_to: Callable[[int], None], is_roomy: bool) -> None:
        """The picture in the review's panel."""

    @abstractmethod
    def moves_to(self, index: int) -> Sequence[str]:
        """From the deal to one of its positions."""

    def stops(self) -> Sequence[Stop]:
        """The moments that it picks out."""
        return ()
