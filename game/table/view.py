"""How a game looks and is handled. A game, a review and a puzzle all show a position through its view.

Each game has a subclass in its own view.py. It needs `input_class`, `arrange`, `paint_places` and `marks`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from game.card_names import sign
from game.cards import Card
from game.player.session_play import SessionPlay
from game.table.areas import Areas
from game.table.context import Context
from game.table.input import CardInput
from game.table.layout import Layout
from game.ui.fonts import Face
from game.ui.geometry import Box
from game.ui.paint import CENTRE
from game.ui.sheet import Layer, Sheet
from game.ui.themes import FOCUS

P = TypeVar("P")


class View(ABC, Generic[P]):
    input_class: type[CardInput[Any]]
    wins_with_cascade = True
    """Whether the cards of a won game bounce off the table. If not, they hop where they lie."""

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
        """Where the first of these moves starts and, unless it is a single tap, where it ends."""

    def paint_move(self, sheet: Sheet, position: P, moves: Sequence[str], colour: str) -> None:
        """Points at the first of these moves."""
        self.light(sheet, position, self.marks(position, moves), colour)

    def mark_card(self, sheet: Sheet, position: P, card: Card) -> None:
        """Picks out a card that the coach speaks of. One that cannot be seen gets a tag with its name."""
        box, is_seen = self.where_is(position, card)
        self.light(sheet, position, [box], FOCUS)
        if not is_seen:
            tag = Box(box.cx, box.cy, 0, 0).grown(min(23, box.w / 2), 11)
            sheet.rounded_rect(tag, 11, sheet.theme.panel, FOCUS, 1.5)
            sheet.text(sign(card), tag.grown(-3, 0), 13, face=Face.BOLD, align=CENTRE)

    def where_is(self, position: P, card: Card) -> tuple[Box, bool]:
        """The part of a card that is not covered, and whether its face can be read."""
        return self.box_of(position, [card]), True

    def extra_layers(self, position: P, playing: SessionPlay[P], has_notice: bool) -> list[Layer]:
        """A game's own words or buttons on the table, such as Pat Hand's instructions. Puzzles do not show them."""
        return []

    def dealt_from(self, position: P) -> Box | None:
        """Where the cards of a new deal fly from. None if they just appear."""
        return None

    def dealing_order(self, position: P) -> Sequence[Card]:
        """The cards that fly there one after another."""
        return ()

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
