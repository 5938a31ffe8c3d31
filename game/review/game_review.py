"""What a review tells of one game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from game.analysis import Slip
from game.cards import Card
from game.search import Search
from game.table.areas import Areas
from game.table.view import View
from game.ui.form import Form

P = TypeVar("P")


class Remark(NamedTuple):
    """What is said and shown at one position."""

    text: str
    spoken: str = ""
    moves: Sequence[str] = ()
    """Advice, to be drawn on the table."""
    exposed: Card | None = None
    """A face-down card to be shown."""
    blamed: Sequence[str] = ()
    """The player's own move."""
    idea: str | None = None


class Stop(NamedTuple):
    index: int  # type: ignore[assignment]  # Hides tuple.index, which nothing needs.
    label: str
    colour: str
    number: int
    """Of its move."""


class Listed(NamedTuple):
    """A move, or a run of draws."""

    index: int  # type: ignore[assignment]
    """The position that shows it."""
    number: int
    text: str
    spoken: str
    mark: str = ""
    colour: str = ""


class GameReview(ABC, Generic[P]):
    needs = ""
    """The part of the game that its work waits for."""
    positions: Sequence[P]
    """Those that the player can step through. Its work may add to them."""

    @abstractmethod
    def view(self, areas: Callable[[], Areas]) -> View[P]: ...

    @abstractmethod
    def work(self) -> Search[None]:
        """Fills the story in as it goes."""

    @abstractmethod
    def headline(self) -> str:
        """One plain sentence."""

    @abstractmethod
    def remark(self, index: int, gives_answer: bool = True) -> Remark: ...

    @abstractmethod
    def fill(self, form: Form, index: int, go_to: Callable[[int], None], is_roomy: bool) -> None:
        """The picture in the review's panel."""

    @abstractmethod
    def moves_to(self, index: int) -> Sequence[str]:
        """From the deal to one of its positions."""

    def stops(self) -> Sequence[Stop]:
        """The moments that it picks out, the most telling first."""
        return ()

    def listing(self) -> Sequence[Listed]:
        return ()

    def slip(self, index: int) -> Slip | None:
        """What the player could try for themselves at a position."""
        return None

    @property
    def last_winnable(self) -> int | None:
        """In a game that is proved lost after it."""
        return None
