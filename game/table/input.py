"""Turns a tap, a drag or a key on the cards into a move. Each game's view names its own subclass."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, Generic, Protocol, TypeVar

from game.cards import Card
from game.language import tr
from game.table.context import Context
from game.table.keys import Binding
from game.table.layout import Layout
from game.ui.cards.drag import Drag, Drop
from game.ui.events import Pointer
from game.ui.sheet import Button, Target

P = TypeVar("P")
P_co = TypeVar("P_co", covariant=True)
MOST_MOVES_SPOKEN = 5


class Played(Protocol[P_co]):
    """What the input needs of its table."""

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
    keys: Sequence[Binding[Any]] = ()
    """Keys that act on the cards, in games and in puzzles. Each action is given this object."""
    game_keys: Sequence[Binding[Any]] = ()
    """Keys for the shortcuts that a game has and a puzzle has not, such as Finish."""
    first_focus = ""
    """The id of the target where the keyboard starts."""

    def __init__(self, table: Played[P], view: Any) -> None:
        self.table, self.view, self.window = table, view, table.context.window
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

    def repeats_freely(self, target: Target) -> bool:
        """Whether every tap there counts, however quick, as with drawing from the stock."""
        return False

    def is_new_each_time(self, target: Target) -> bool:
        """Whether a tap there is guarded like one on a new card, every time that the target changes."""
        return False

    def cards_seen_in(self, positions: Sequence[P]) -> Iterable[Card]:
        """The cards that these positions have shown. Those that are face up now may be left out."""
        return ()

    def targets_at_arrival(self, tapped: Target) -> Sequence[str]:
        """The ids of the targets that lie where a tapped card has just gone."""
        return ()

    def tap(self, target: Target) -> None:
        self.use(target)

    def tap_felt(self, pointer: Pointer) -> None:
        """A tap in a game that hit nothing."""

    def sound_of(self, move: str) -> str:
        return "place"

    def commands(self) -> list[Button]:
        """The game's own entries under More."""
        return []

    def position_changed(self) -> None:
        """A game has moved on, or back."""

    def offer(self) -> Button | None:
        """A shortcut that is worth a button on the table just now, such as Finish."""
        return None

    def drops(self, identity: str) -> list[Drop]:
        return []

    def miss(self, identity: str, pointer: Pointer) -> None:
        """Dragged cards were let go over no legal place."""

    def neighbour(self, target: Target, dx: int, dy: int) -> str | None:
        return None

    def select(self, identity: str, name: str) -> None:
        self.selected = None if identity == self.selected else identity
        self.window.say(tr("Selected: {name}.", name=name) if self.selected else tr("Unselected."))

    def drop(self, drag: Drag, pointer: Pointer) -> None:
        if aim := drag.aim():
            self.table.play(aim.move)
        else:
            self.miss(drag.target.id, pointer)
