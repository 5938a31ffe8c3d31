"""Lays out piles and foundations. A game decides where they stand, and adds its own places."""

from collections.abc import Sequence
from typing import Protocol

from game.art.deck import INDEX_HEIGHT
from game.cards import SUITS, Card
from game.piles.rules import PilePosition, foundation_cards, is_won
from game.table.areas import Areas
from game.table.layout import CardSize, Layout
from game.table.piles import speech
from game.table.piles.targets import foundation_id, pile_id
from game.ui.cards.motion import Spot
from game.ui.geometry import Box, clamp
from game.ui.notices.placement import NoticeArea
from game.ui.sheet import TOUCH_SIZE, Target

# As shares of a card's height.
FACE_DOWN_STEP = 0.1
UPRIGHT_FACE_DOWN_STEP = 0.36
TIGHTEST_FACE_DOWN_STEP = 0.03
LAST_CARD_SHOWN = 0.5


class PilePlaces(Protocol):
    """The part of a layout that no move changes."""

    @property
    def areas(self) -> Areas: ...

    @property
    def size(self) -> CardSize: ...

    @property
    def foundations(self) -> list[Box]: ...

    @property
    def piles(self) -> list[Box]:
        """Each reaches as far down as its cards may."""

    @property
    def figures(self) -> Box: ...


def all_foundations(where: PilePlaces) -> Box:
    return where.foundations[0].union(where.foundations[-1])


def tightest_pile(hidden: int, shown: int, large_index: bool) -> float:
    """The least height in which a pile can be read, in card heights."""
    return hidden * TIGHTEST_FACE_DOWN_STEP + (shown - 1) * INDEX_HEIGHT[large_index] + LAST_CARD_SHOWN


def pile_offsets(hidden: int, shown: int, size: CardSize, room: float, is_upright: bool) -> list[float]:
    """How far below a pile's top each of its cards lies.

    The cards are a finger's height apart if there is room. If not, the face-down ones close up first.
    """
    room -= size.height + 4
    gaps = max(shown - 1, 0)
    roomy = max(size.index_height * 1.12, size.height * 0.28, min(TOUCH_SIZE, size.height * 0.62))
    down = clamp(
        (room - gaps * size.index_height * 1.12) / max(hidden, 1),
        size.height * TIGHTEST_FACE_DOWN_STEP,
        size.height * FACE_DOWN_STEP,
    )
    if is_upright:
        # A short pile spreads into the height, though not so far as to leave no room for a notice.
        down = clamp((room * 0.48 - gaps * roomy) / max(hidden, 1), down, size.height * UPRIGHT_FACE_DOWN_STEP)
    # Large text leaves less height, in which the very longest piles give up a little of each index.
    tightest = min(size.index_height, (room + 4 + size.height * (1 - LAST_CARD_SHOWN) - hidden * down) / max(gaps, 1))
    up = clamp((room - hidden * down) / max(gaps, 1), max(1, tightest), roomy)
    return [min(index, hidden) * down + max(index - hidden, 0) * up for index in range(hidden + shown)]


class LayoutBuilder:
    """Collects the cards' spots and the targets over them. What is added later lies on top."""

    def __init__(self, where: PilePlaces) -> None:
        self.where, self.size = where, where.size
        self.spots: list[Spot] = []
        self.targets: dict[str, Target] = {}

    def add_place(self, place: str, box: Box, label: str, hidden: int = 0, is_covered: bool = False) -> None:
        data = (("hidden", str(hidden)),)
        self.targets[place] = Target(place, box, label, data=data, radius=self.size.radius, covered=is_covered)

    def add_card(self, card: Card, box: Box, place: str, label: str) -> None:
        """The target of a face-up card. `box` is the part of it that shows."""
        self.targets[card] = Target(card, box, label, data=(("in", place),), radius=self.size.radius)

    def add_stack(self, place: str, name: str, box: Box, cards: Sequence[Card]) -> None:
        """A place whose cards lie squarely on one another, face up."""
        self.spots += [Spot(card, box.x, box.y, True) for card in cards]
        self.add_place(place, box, speech.place_label(name, cards), is_covered=bool(cards))
        if cards:
            self.add_card(cards[-1], box, place, speech.card_label(cards[-1], name))

    def add_foundations(self, position: PilePosition) -> None:
        for index, (suit, box) in enumerate(zip(SUITS, self.where.foundations, strict=True)):
            self.add_stack(foundation_id(suit), speech.foundation_name(suit), box, foundation_cards(position, index))

    def add_pile(self, index: int, cards: Sequence[Card], label: str, hidden: int = 0) -> None:
        column, place, areas = self.where.piles[index], pile_id(index), self.where.areas
        offsets = pile_offsets(hidden, len(cards) - hidden, self.size, column.h, areas.is_upright and not areas.plain)
        tops = [column.y + offset for offset in offsets]
        bottom = min(column.bottom, (tops[-1] if tops else column.y) + self.size.height)
        self.add_place(place, column._replace(h=bottom - column.y), label, hidden, is_covered=bool(cards))
        for depth, (card, top, end) in enumerate(zip(cards, tops, [*tops[1:], bottom], strict=False)):
            self.spots.append(Spot(card, column.x, top, depth >= hidden))
            if depth >= hidden:
                shown = Box(column.x, top, column.w, max(1, end - top))
                self.add_card(card, shown, place, speech.card_label(card, speech.pile_name(index)))

    def layout(self, position: PilePosition, in_play: Sequence[Box] = ()) -> Layout:
        """`in_play` are the game's own places, which a notice should leave clear if it can."""
        where = self.where
        room = where.piles[0].union(where.piles[-1])
        if where.areas.figures is not None:
            room = room._replace(x=where.areas.table.x, w=where.areas.table.w)
        ends = [self.targets[pile[-1]].box for pile in position.piles if pile]
        notices = NoticeArea(
            room.grown(-10),
            align=0.4 if is_won(position) else 1,
            vital=(all_foundations(where),),
            spare=(*ends, *in_play) if ends else (),
        )
        return Layout(self.size, self.spots, self.targets, notices, where.figures)
