"""How a game's positions look. A table and a review show them alike."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from game.cards import Card
from game.table.context import Context
from game.table.layout import Layout
from game.table.panels.areas import Areas
from game.ui.geometry import Box
from game.ui.sheet import Sheet

P = TypeVar("P")


class View(ABC, Generic[P]):
    def __init__(self, context: Context, areas: Callable[[], Areas]) -> None:
        self.context, self._areas = context, areas

    @property
    def areas(self) -> Areas:
        return self._areas()

    @abstractmethod
    def arrange(self, position: P) -> Layout: ...

    @abstractmethod
    def paint_places(self, sheet: Sheet, position: P) -> None:
        """What is under the cards."""

    def paint_labels(self, sheet: Sheet, position: P) -> None:
        """What is over the cards."""

    @abstractmethod
    def marks(self, position: P, moves: Sequence[str]) -> list[Box]:
        """Where the start of a line of moves begins and ends."""

    def spoken_of(self, position: P, moves: Sequence[str]) -> list[Box]:
        """All that a hint for a line of moves names."""
        return self.marks(position, moves)

    def paint_plan(self, sheet: Sheet, position: P, moves: Sequence[str], colour: str, done: int = 0) -> None:
        """A line of moves, of which some steps may be `done` already."""
        self.light(sheet, position, self.marks(position, moves), colour)

    def box_of(self, position: P, cards: Sequence[Card]) -> Box:
        """The area of cards that lie together."""
        layout = self.arrange(position)
        boxes = [layout.size.at(spot.x, spot.y) for spot in layout.spots if spot.card in cards]
        return boxes[0].union(boxes[-1])

    def light(self, sheet: Sheet, position: P, boxes: Sequence[Box], colour: str) -> None:
        radius = self.arrange(position).size.radius
        for box in boxes:
            # An outline alone is lost beside a pat row's, which is the same colour.
            if not sheet.theme.high_contrast:
                sheet.rounded_rect(box, radius, colour + "34")
            sheet.sprites += sheet.painter.glow(box, radius, colour)
