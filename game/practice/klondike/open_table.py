"""A Klondike table that asks nothing of memory. The stock lies open, and draws make themselves.

In "Win from here" the face-down cards show too, darkened.
"""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache, reduce

from game.card_names import Spoken
from game.cards import RANK, Card
from game.klondike import rules
from game.klondike.rules import DRAW, PILES, Position
from game.klondike.stock import within_reach
from game.language import tr
from game.moves import Move
from game.table.areas import Areas
from game.table.context import Context
from game.table.klondike import speech
from game.table.klondike.input import KlondikeInput
from game.table.klondike.layout import Preferences, layout, places
from game.table.klondike.packets import SHADE, Packets, fit_packets, paint_reach, stock_order
from game.table.klondike.view import KlondikeView
from game.table.layout import Layout
from game.table.piles.targets import pile_id
from game.ui.cards.motion import Spot
from game.ui.geometry import Box
from game.ui.paint import CENTRE
from game.ui.sheet import TEXT, Sheet, Target

CAPTION, MARGIN = 22, 6
MOST_OF_TABLE = 0.3
"""The share of the table's height beyond which the stock's rows overlap."""
RUN_STEP = 3
"""Room for the longest pile is rounded up to a multiple of this, since each new size of card has to be painted."""


@lru_cache(maxsize=4)
def _share_out(whole: Areas, preferences: Preferences, count: int, draw: int) -> tuple[Areas, Packets]:
    """The table above the stock, and the stock."""
    scale = whole.text_scale
    room = whole.table.grown(-MARGIN / scale, 0)._replace(h=whole.table.h * MOST_OF_TABLE)
    above = whole._replace(plain=whole.plain and _share_out(whole.plain, preferences, count, draw)[0])
    # The stock's height and the size of a card depend on each other. A second pass settles them.
    for _ in range(2):
        height = CAPTION + fit_packets(room, places(above, preferences).size, count, draw).area.h + MARGIN / scale
        above = above._replace(table=whole.table._replace(h=whole.table.h - (height if count else 0)))
    packets = fit_packets(room, places(above, preferences).size, count, draw)
    return above, packets.moved_to(whole.table.bottom - MARGIN / scale - packets.area.h)


@lru_cache(maxsize=4)
def _open_layout(
    position: Position, areas: Areas, preferences: Preferences, packets: Packets, shows_hidden: bool
) -> Layout:
    usual = layout(position._replace(hidden=(0,) * PILES) if shows_hidden else position, areas, preferences)
    cards, reach = stock_order(position), within_reach(position)
    spots = [spot for spot in usual.spots if spot.card not in cards]
    targets = {name: target for name, target in usual.targets.items() if name not in cards}
    caption_box = Box(areas.table.x + MARGIN, packets.area.y - CAPTION, areas.table.w - 2 * MARGIN, CAPTION)
    targets["waste"] = Target("waste", caption_box, _caption(position), TEXT)
    for index, card in enumerate(cards):
        spots.append(Spot(card, *packets.card_box(index)[:2], face_up=True))
        if card in reach:
            label = tr("{card:bare}, stock, within reach", card=Spoken(card))
        else:
            label = tr("{card:bare}, stock, out of reach", card=Spoken(card))
        box = packets.visible_box(index, len(cards))
        targets[card] = Target(card, box, label, data=(("in", "waste"),), radius=usual.size.radius)
    if shows_hidden:
        for index, (pile, hidden) in enumerate(zip(position.piles, position.hidden, strict=True)):
            place = targets[pile_id(index)]
            targets[place.id] = place._replace(
                label=speech.pile_label(position, index), data=(("hidden", str(hidden)),)
            )
            for card in pile[:hidden]:
                label = tr("{card:bare}, pile {number}, face down", card=Spoken(card), number=index + 1)
                targets[card] = targets[card]._replace(label=label)
    return usual._replace(spots=spots, targets=targets)


def _caption(position: Position) -> str:
    if not stock_order(position):
        return tr("The stock is empty.")
    if position.draw == 1:
        return tr("The stock. Any card can play.")
    return tr("The stock, three at a time. Bright cards can play.")


def _face_down(position: Position) -> list[Card]:
    return [card for pile, hidden in zip(position.piles, position.hidden, strict=True) for card in pile[:hidden]]


class OpenTableInput(KlondikeInput):
    """Every move counts here, so a tap moves a card only when it has just one place to go."""

    first_focus = pile_id(0)

    def cards_at(self, identity: str) -> tuple[Card, ...]:
        return (identity,) if identity in within_reach(self.table.position) else super().cards_at(identity)

    def position_for(self, card: Card) -> Position:
        position = self.table.position
        return reduce(rules.play, [DRAW] * within_reach(position).get(card, 0), position)

    def why_stuck(self, card: Card) -> str:
        if card in stock_order(self.table.position):
            return tr("{card} is out of reach for now.", card=Spoken(card))
        return tr("{card} is still face down.", card=Spoken(card))

    def use(self, target: Target) -> None:
        is_in_stock = target.id in stock_order(self.table.position)
        if target.id in RANK and not self.cards_at(target.id) and (is_in_stock or not self.selected):
            self.table.refuse(self.why_stuck(target.id), [target.id], shown=True)
        else:
            super().use(target)

    def send(self, card: Card) -> None:
        moves = self.moves_of(card)
        pointed = [move for move in self.table.pointed if move in moves]
        # One empty pile is as good as another.
        is_plain = len(moves) == 1 or (RANK[card] == 13 and not any(Move.parse(move).goes_up for move in moves))
        if pointed or (moves and is_plain):
            self.table.play((pointed or moves)[0])
        elif moves:
            self.use(self.targets[card])
            self.window.notices.toast(tr("{card} can go to more than one place. Choose where.", card=Spoken(card)))
        elif self.cards_at(card):
            self.table.refuse(tr("{card} has nowhere to go.", card=Spoken(card)), self.cards_at(card))
        else:
            self.use(self.targets[card])

    def go_to(self, place: str) -> None:
        if place != "waste":
            super().go_to(place)
        elif reach := within_reach(self.table.position):
            self.window.focus.move(next(iter(reach)), True)


class OpenTableView(KlondikeView):
    input_class = OpenTableInput

    def __init__(self, context: Context, areas: Callable[[], Areas], start: Position, shows_hidden: bool) -> None:
        super().__init__(context, areas)
        self._start, self._shows_hidden = start, shows_hidden
        longest = max(len(start.piles[pile] if shows_hidden else start.face_up(pile)) for pile in range(PILES))
        self._run = RUN_STEP * math.ceil(longest / RUN_STEP + 1)

    @property
    def preferences(self) -> Preferences:
        return super().preferences._replace(low_stock=False, longest_run=self._run)

    @property
    def areas(self) -> Areas:
        return self._shares[0]

    @property
    def _shares(self) -> tuple[Areas, Packets]:
        return _share_out(super().areas, self.preferences, len(stock_order(self._start)), self._start.draw)

    def arrange(self, position: Position) -> Layout:
        return _open_layout(position, self.areas, self.preferences, self._shares[1], self._shows_hidden)

    def marks(self, position: Position, moves: Sequence[str]) -> list[Box]:
        """The draws on the way to a card are not shown."""
        move = next((move for move in moves if move != DRAW), DRAW)
        return super().marks(position, [move])

    def box_of(self, position: Position, cards: Sequence[Card]) -> Box:
        is_in_stock = cards[0] in stock_order(position)
        return self.arrange(position).targets[cards[0]].box if is_in_stock else super().box_of(position, cards)

    def paint_places(self, sheet: Sheet, position: Position) -> None:
        stock, theme = self.places.stock, sheet.theme
        self.paint_slots(sheet, [stock])
        sheet.icon("forward", stock.cx, stock.y + stock.h * 0.38, stock.w * 0.4, theme.slot_line)
        words = Box(stock.x + 2, stock.y + stock.h * 0.58, stock.w - 4, stock.h * 0.3)
        if sheet.painter.width(tr("Draw"), 10) <= words.w:
            sheet.text(tr("Draw"), words, max(11, stock.w // 7), theme.muted, align=CENTRE)
        if stock_order(self._start):
            table, caption = super().areas.table, self.arrange(position).targets["waste"].box
            sheet.rounded_rect(Box(table.x, caption.y, table.w, table.bottom - caption.y), 0, "#00000030")
            sheet.text(_caption(position), caption, 12, theme.muted, align=CENTRE)

    def paint_labels(self, sheet: Sheet, position: Position) -> None:
        paint_reach(sheet, self._shares[1], position)
        if self._shows_hidden:
            targets = self.arrange(position).targets
            for card in _face_down(position):
                sheet.rounded_rect(targets[card].box, self.places.size.radius / 2, SHADE)
