"""One game's solver and coach, with their answers put into words."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from game.language import tr
from game.search import Search, Solution, Verdict
from game.table.panels.areas import Figure
from game.ui.themes import BAD, GOOD

P = TypeVar("P")


class Advice(NamedTuple):
    moves: tuple[str, ...]
    text: str
    spoken: str = ""
    """Fuller words, for a player who cannot see what the table points at."""
    hopeless: bool = False
    idea: str | None = None
    done: int = 0
    """How many of its steps the player has already made."""
    after: "Callable[[Sequence[str]], Advice | None] | None" = None
    """What is left of it once some moves are made, if they keep to it."""
    is_withheld: bool = False
    """It does not give its moves away yet. Asking again tells more."""


class Outlook(NamedTuple):
    fact: Figure
    hopeless: bool = False


class Hints(ABC, Generic[P]):
    can_rewind = False
    gives_plans = False
    """Whether a hint may be several moves, and so is worth a button that plays it."""
    needs = ""
    """The part of the game that its advice and its outlook wait for."""

    @abstractmethod
    def solve(self, position: P) -> Search[Solution]:
        """The verdict on a position, with a line that is good to watch."""

    @abstractmethod
    def advise(self, position: P) -> Search[Advice]: ...

    def judge(self, position: P) -> Search[Solution]:
        """The verdict alone, where that is quicker."""
        return self.solve(position)

    def why_lost(self, position: P) -> str:
        return tr("This game cannot be won from here.")

    def outlook(self, position: P) -> Search[Outlook]:
        verdict = (yield from self.judge(position)).verdict
        words = {Verdict.WINNABLE: (tr("Yes"), GOOD), Verdict.UNWINNABLE: (tr("No"), BAD)}
        fact = self.no_outlook(position)[:2] + words.get(verdict, (tr("Unsure"), ""))
        return Outlook(Figure(*fact), verdict == Verdict.UNWINNABLE)

    def no_outlook(self, position: P) -> Figure:
        """What the live indicator shows while it thinks."""
        return Figure("outlook", tr("Can win"), "…")

    def last_winnable(self, positions: Sequence[P]) -> Search[tuple[int, bool] | None]:
        """Its index, and whether the next is proved lost."""
        yield
        return None
