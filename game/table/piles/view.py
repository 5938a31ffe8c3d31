"""How a table of piles looks: its empty places, the arrow of a move, and where a dragged card can be dropped."""

from abc import abstractmethod
from collections.abc import Sequence
from itertools import zip_longest
from typing import TypeVar

from game.cards import SUIT, SUITS, Card
from game.moves import Move
from game.piles.rules import PilePosition, pile_of
from game.table.arrows import paint_arrow
from game.table.piles.layout import PilePlaces, all_foundations
from game.table.piles.targets import foundation_id, pile_id
from game.table.view import View
from game.ui.geometry import Box
from game.ui.sheet import Sheet
from game.ui.themes import MISTAKE

P = TypeVar("P", bound=PilePosition)


class PilesView(View[P]):
    @property
    @abstractmethod
    def places(self) -> PilePlaces: ...

    def paint_slots(self, sheet: Sheet, others: Sequence[Box]) -> None:
        """The outlines of the foundations and the piles, and of these other places."""
        where, line = self.places, sheet.theme.slot_line
        size = where.size
        for box in (*others, *where.foundations, *(size.at(column.x, column.y) for column in where.piles)):
            sheet.rounded_rect(box.grown(-1), size.radius, "#00000024", line, 1.5)
        for suit, box in zip(SUITS, where.foundations, strict=True):
            sheet.icon(suit, box.cx, box.cy, size.width * 0.44, line)

    def marks(self, position: P, moves: Sequence[str]) -> list[Box]:
        card = Move.parse(moves[0]).card
        index = pile_of(position, card)
        run = (card,) if index is None else position.piles[index][position.piles[index].index(card) :]
        return [self.box_of(position, run), self.destination(position, moves[0])]

    def paint_move(self, sheet: Sheet, position: P, moves: Sequence[str], colour: str) -> None:
        size = self.places.size
        source, *ends = self.marks(position, moves)
        self.light(sheet, position, [source], colour)
        for end in ends:
            # The arrow keeps clear of the indices, so that both cards can still be read.
            is_upwards = end.bottom < source.y
            start = source.cx, source.y if is_upwards else source.bottom - min(source.h / 2, size.height * 0.3)
            paint_arrow(sheet, start, (end.cx, end.y + end.h * 0.68), colour, size.width, is_crossed=colour == MISTAKE)

    def where_is(self, position: P, card: Card) -> tuple[Box, bool]:
        layout = self.arrange(position)
        if card in layout.targets:
            return layout.targets[card].box, True
        box = self.box_of(position, [card])
        covers = [spot.y for spot in layout.spots if spot.x == box.x and box.y < spot.y < box.bottom]
        return (box._replace(h=min(covers) - box.y) if covers and pile_of(position, card) is not None else box), False

    def destination(self, position: P, move: str) -> Box:
        """The card or the empty place that a move goes to."""
        where, parts = self.places, Move.parse(move)
        if parts.pile is None:
            return where.foundations[SUIT[parts.card]]
        top, column = position.piles[parts.pile][-1:], where.piles[parts.pile]
        return self.box_of(position, top) if top else where.size.at(column.x, column.y)

    def drop_zones(self, position: P) -> dict[str, Box]:
        """Where a card can be let go, by the id of the place. Any foundation stands for the card's own."""
        where, targets = self.places, self.arrange(position).targets
        zones = {foundation_id(SUITS[0]): all_foundations(where)}
        half_gap = (where.piles[1].x - where.piles[0].right) / 2
        for index, column in enumerate(where.piles):
            height = max(column.h - self.room_below_piles, targets[pile_id(index)].box.h)
            zones[pile_id(index)] = column._replace(h=height).grown(half_gap, 0)
        return zones

    @property
    def room_below_piles(self) -> float:
        """How much of each column's foot takes no drop, so that a card from beneath can be lifted and put back."""
        return 0

    def dealt_from(self, position: P) -> Box:
        table, size = self.areas.table, self.places.size
        return size.at(table.cx - size.width / 2, table.bottom - size.height)

    def dealing_order(self, position: P) -> list[Card]:
        return [card for row in zip_longest(*position.piles) for card in row if card]
