"""A Klondike table with its stock laid open, so that a puzzle asks nothing of memory. Draws make themselves."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache, reduce
from typing import NamedTuple

from game.card_names import Spoken
from game.cards import RANK, RANKS, Card
from game.klondike import rules
from game.klondike.rules import DRAW, Position
from game.klondike.stock import within_reach
from game.language import tr
from game.table.areas import Areas
from game.table.context import Context
from game.table.klondike.input import KlondikeInput
from game.table.klondike.layout import Preferences, layout, places
from game.table.klondike.view import KlondikeView
from game.table.layout import CardSize, Layout
from game.ui.cards.motion import Spot
from game.ui.fonts import Face
from game.ui.geometry import Box, clamp
from game.ui.paint import CENTRE
from game.ui.sheet import TEXT, TOUCH_SIZE, Sheet, Target

COLUMNS, DEPTH = 8, 3
"""A full stock lies in these, so that each packet of three is a column with its top card whole."""
SHORT_RUN, SPARE = 7, 2
"""The spare cards keep a pile's last one clear of the rack."""
CAPTION = 22


class Rack(NamedTuple):
    """Where the open stock lies."""

    area: Box
    depth: int
    down: float
    """From one card of a column to the next."""


def _rack_in(areas: Areas, size: CardSize, depth: int) -> Rack:
    scale, least = areas.text_scale, size.index_height * 1.1
    table = areas.table.grown(-8 / scale, 0)
    down = clamp(table.h * 0.075, least, max(least, TOUCH_SIZE / scale))
    height = CAPTION + (depth - 1) * down + size.height + 8 / scale
    return Rack(table._replace(y=table.bottom - height, h=height), depth, down)


@lru_cache(maxsize=4)
def _shared(whole: Areas, preferences: Preferences, depth: int) -> tuple[Areas, Rack]:
    """The table above the rack. Unless a long run needs the room, the cards' size allows for a full stock."""
    allowed = depth if preferences.longest_run > len(RANKS) else DEPTH
    above = whole._replace(plain=whole.plain and _shared(whole.plain, preferences, depth)[0])
    # Each needs the size of a card, so the second pass allows for the first.
    for _ in range(2):
        full = _rack_in(whole, places(above, preferences).size, allowed)
        above = above._replace(table=whole.table._replace(h=whole.table.h - full.area.h))
    return above, _rack_in(whole, places(above, preferences).size, depth)


@lru_cache(maxsize=4)
def _open_layout(position: Position, areas: Areas, preferences: Preferences, rack: Rack) -> Layout:
    closed, cards, reach = (
        layout(position, areas, preferences),
        position.waste + position.stock,
        within_reach(position),
    )
    size, area, last_column = closed.size, rack.area, math.ceil(len(cards) / rack.depth) - 1
    step = min(size.width * 1.15, (area.w - size.width) / max(last_column, 1))
    left = area.cx - (last_column * step + size.width) / 2
    spots = [spot for spot in closed.spots if spot.card not in cards]
    targets = {name: target for name, target in closed.targets.items() if name not in cards}
    targets["waste"] = Target("waste", area._replace(h=CAPTION), caption(position), TEXT)
    for index, card in enumerate(cards):
        column, row = divmod(index, rack.depth)
        box = size.at(left + column * step, area.y + CAPTION + row * rack.down)
        spots.append(Spot(card, box.x, box.y, True))
        box = box._replace(w=min(box.w, step) if column < last_column else box.w)
        if row + 1 < rack.depth and index + 1 < len(cards):
            box = box._replace(h=rack.down)
        label = (
            tr("{card:bare}, stock, within reach", card=Spoken(card))
            if card in reach
            else tr("{card:bare}, stock, out of reach", card=Spoken(card))
        )
        targets[card] = Target(card, box, label, data=(("in", "waste"),), radius=size.radius)
    return closed._replace(spots=spots, targets=targets)


def caption(position: Position) -> str:
    if not position.stock + position.waste:
        return tr("The stock is empty.")
    return tr("The stock: play any card") if position.draw == 1 else tr("The stock: dark cards are out of reach")


class OpenStockInput(KlondikeInput):
    """Every move counts here, so a tap moves a card only when it has just one place to go."""

    def cards_at(self, identity: str) -> tuple[Card, ...]:
        return (identity,) if identity in within_reach(self.table.position) else super().cards_at(identity)

    def position_for(self, card: Card) -> Position:
        position = self.table.position
        return reduce(rules.play, [DRAW] * within_reach(position).get(card, 0), position)

    def use(self, target: Target) -> None:
        if self._is_out_of_reach(target.id):
            self.table.refuse(tr("{card} is out of reach for now.", card=Spoken(target.id)), [target.id], shown=True)
        else:
            super().use(target)

    def send(self, card: Card) -> None:
        moves = self.moves_of(card)
        # One empty pile is as good as another.
        is_plain = len(moves) == 1 or (moves and RANK[card] == 13 and not moves[0].endswith("F"))
        if cued := [move for move in self.table.pointed if move != DRAW][:1]:
            is_plain, moves = (True, cued) if cued[0] in moves else (is_plain, moves)
        if is_plain:
            self.table.play(moves[0])
        elif moves or self._is_out_of_reach(card):
            self.use(self.targets[card])
            if moves:
                self.window.notices.toast(tr("{card} can go to more than one place. Choose where.", card=Spoken(card)))
        else:
            self.table.refuse(tr("{card} has nowhere to go.", card=Spoken(card)), self.cards_at(card) or (card,))

    def go_to(self, place: str) -> None:
        if place != "waste":
            super().go_to(place)
        elif reach := within_reach(self.table.position):
            self.window.focus.move(next(iter(reach)), True)

    def _is_out_of_reach(self, identity: str) -> bool:
        return identity in self.table.position.stock + self.table.position.waste and not self.cards_at(identity)


class OpenStockView(KlondikeView):
    input_class = OpenStockInput

    def __init__(self, context: Context, areas: Callable[[], Areas], start: Position) -> None:
        super().__init__(context, areas)
        self._depth = max(start.draw, math.ceil(len(start.stock + start.waste) / COLUMNS))
        # A few sizes of card serve every puzzle, since each new size has to be painted.
        longest = max(len(start.face_up(pile)) for pile in range(rules.PILES))
        self._run = SPARE + (SHORT_RUN if longest < SHORT_RUN else len(RANKS))

    @property
    def preferences(self) -> Preferences:
        return super().preferences._replace(low_stock=False, longest_run=self._run)

    @property
    def areas(self) -> Areas:
        return self._shares[0]

    @property
    def _shares(self) -> tuple[Areas, Rack]:
        return _shared(super().areas, self.preferences, self._depth)

    def arrange(self, position: Position) -> Layout:
        return _open_layout(position, self.areas, self.preferences, self._shares[1])

    def marks(self, position: Position, moves: Sequence[str]) -> list[Box]:
        move = next((move for move in moves if move != DRAW), "")
        if move[:2] in position.stock + position.waste:
            return [self.arrange(position).targets[move[:2]].box, self.destination(position, move)]
        return super().marks(position, [move or DRAW])

    def box_of(self, position: Position, cards: Sequence[Card]) -> Box:
        is_racked = cards[0] in position.stock + position.waste
        return self.arrange(position).targets[cards[0]].box if is_racked else super().box_of(position, cards)

    def paint_places(self, sheet: Sheet, position: Position) -> None:
        self.paint_slots(sheet, [self.places.stock])
        stock, area = self.places.stock, self._shares[1].area
        sheet.icon("forward", stock.cx, stock.y + stock.h * 0.38, stock.w * 0.4, sheet.theme.slot_line)
        words = Box(stock.x + 2, stock.y + stock.h * 0.58, stock.w - 4, stock.h * 0.3)
        if sheet.painter.width(tr("Draw"), 10) <= words.w:
            sheet.text(tr("Draw"), words, max(11, stock.w // 7), sheet.theme.muted, align=CENTRE)
        sheet.rounded_rect(area.grown(area.x - self.areas.table.x - 3, 0)._replace(h=area.h - 3), 12, "#00000030")
        sheet.text(caption(position), area._replace(h=CAPTION), 12, sheet.theme.muted, Face.BOLD, CENTRE)

    def paint_labels(self, sheet: Sheet, position: Position) -> None:
        targets, radius = self.arrange(position).targets, self.places.size.radius
        for card in {*position.stock, *position.waste} - within_reach(position).keys():
            sheet.rounded_rect(targets[card].box, radius / 2, "#08120e80")
        for card in position.waste[-1:]:
            top = targets[card].box
            sheet.rounded_rect(Box(top.x + 3, top.y - 2, top.w - 6, 4), 2, sheet.theme.accent)
