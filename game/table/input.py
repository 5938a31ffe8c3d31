"""CardInput the cards: what a tap, a drag or a key on the table comes to. Each game fills in its own part."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, Protocol, TypeVar

from game.cards import Card
from game.language import tr
from game.table.animation import CardAnimation
from game.table.context import Context
from game.table.layout import Layout
from game.ui.cards.drag import Drag, Drop
from game.ui.events import Pointer
from game.ui.sheet import Target

P = TypeVar("P")
P_co = TypeVar("P_co", covariant=True)
MOST_MOVES_SPOKEN = 5


class Played(Protocol[P_co]):
    """What handling needs of its table."""

    context: Context
    pointed: Sequence[str]

    @property
    def position(self) -> P_co: ...

    @property
    def layout(self) -> Layout: ...

    def play(self, *moves: str, about: Sequence[Card] = (), pace: float = ...) -> bool: ...

    def step_in(self) -> bool: ...

    def refuse(self, reason: str, cards: Sequence[Card] = (), shown: bool = False) -> None: ...


class CardInput(ABC, Generic[P]):
    def __init__(self, table: Played[P]) -> None:
        self.table, self.window = table, table.context.window
        self.selected: str | None = None

    @abstractmethod
    def use(self, target: Target) -> None:
        """A target was activated: by keyboard, by assistive technology, or by a tap that means the same."""

    @abstractmethod
    def cards_at(self, identity: str) -> tuple[Card, ...]:
        """The cards that a target picks up."""

    def cards_of(self, move: str) -> tuple[Card, ...]:
        """The cards that lie where a move starts."""
        return ()

    def meaning(self, position: P, target: Target, is_repeat: bool) -> object:
        """What the player must have seen for a press there to count; or None, where there is nothing to see first."""
        return target.id, target.data

    def tap(self, target: Target) -> None:
        self.use(target)

    def drops(self, identity: str) -> list[Drop]:
        return []

    def miss(self, identity: str, pointer: Pointer) -> None:
        """Dragged cards were let go over no legal place."""

    def neighbour(self, target: Target, dx: int, dy: int) -> str | None:
        return None

    def select(self, identity: str, name: str) -> None:
        self.selected = None if identity == self.selected else identity
        self.window.say(tr("Selected: {name}.", name=name) if self.selected else tr("Unselected."))

    def pick_up(self, view: CardAnimation[P], target: Target, pointer: Pointer) -> None:
        view.settle()
        cards = self.cards_at(target.id)
        spots = [spot for spot in self.table.layout.spots if spot.card in cards]
        view.drag = Drag(target, spots, self.drops(target.id), pointer, self.window.painter, view.cards)

    def drop(self, drag: Drag, pointer: Pointer) -> None:
        if aim := drag.aim():
            self.table.play(aim.move)
        else:
            self.miss(drag.target.id, pointer)
