"""What each game supplies to the table."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from game.cards import Card
from game.screens.chrome import Fact
from game.screens.layout import Layout
from game.ui.events import Pointer
from game.ui.geometry import Box
from game.ui.hand import Drop
from game.ui.motion import Spot
from game.ui.notices import Notice
from game.ui.sheet import Button, Sheet, Target

P = TypeVar("P")


class TableGame(Generic[P]):
    def arrange(self, position: P) -> Layout:
        raise NotImplementedError

    def paint_table(self, sheet: Sheet) -> None:
        """What is under the cards."""
        raise NotImplementedError

    def paint_labels(self, sheet: Sheet) -> None:
        """What is over the cards."""

    def cards_at(self, identity: str) -> tuple[Card, ...]:
        """The cards that a target picks up."""
        raise NotImplementedError

    def drops(self, identity: str) -> list[Drop]:
        raise NotImplementedError

    def miss(self, identity: str, pointer: Pointer) -> None:
        """Dragged cards were let go over no legal place."""

    def marks(self, move: str) -> list[Box]:
        """Where a move starts and ends."""
        raise NotImplementedError

    def cards_of(self, move: str) -> tuple[Card, ...]:
        """The cards that lie where a move starts."""
        raise NotImplementedError

    def report(self, before: P, move: str, after: P) -> str:
        raise NotImplementedError

    def follow_ups(self, move: str) -> Sequence[str]:
        """The moves that play themselves after this one."""
        return ()

    def sound_of(self, move: str) -> str:
        return "place"

    def review(self) -> None:
        """Start whatever thinking a new position calls for."""

    def deal_out(self) -> None:
        raise NotImplementedError

    def cascade_order(self) -> Sequence[Spot]:
        raise NotImplementedError

    def facts(self) -> list[Fact]:
        raise NotImplementedError

    def details(self) -> list[str]:
        """The rules in force, for the title."""
        return []

    def summary(self) -> str:
        """How the game was won."""
        raise NotImplementedError

    def second_chances(self) -> tuple[Button, ...]:
        """What a lost game offers besides a new deal."""
        return ()

    def offer(self) -> Notice | None:
        return None

    def use(self, target: Target) -> None:
        """A target was activated: by keyboard, by assistive technology, or by a tap that means the same."""
        raise NotImplementedError

    def tapped(self, target: Target, pointer: Pointer) -> None:
        self.use(target)
