"""The stock laid out in the order that it is drawn, from left to right. In draw 3 the cards lie in packets of three.

The waste comes first, since turning it over puts it back in front. So the packets are those of the next pass, and
taking a card shifts every later one by a place.
"""

import math
from collections.abc import Collection
from typing import NamedTuple

from game.cards import Card
from game.klondike.rules import Position
from game.klondike.stock import within_reach
from game.table.layout import CardSize
from game.ui.cards.images import CardImages
from game.ui.geometry import Box, clamp
from game.ui.sheet import Sheet

# As shares of a card's width.
LEAST_FAN, MOST_FAN = 0.37, 0.6
PACKET_GAP = 0.12
LEAST_SINGLE_STEP, MOST_SINGLE_STEP = 0.87, 1.1
"""From one card to the next in draw 1, where any of them may have to be tapped."""
LEAST_SHOWN = 0.43
"""The share of a card's height that holds its rank, and the small suit sign beneath that."""
ROW_GAP = 6
SHADE = "#08120e68"


class Packets(NamedTuple):
    """Where each card of a stock lies. It is measured once, so that the packets keep their places as cards leave."""

    area: Box
    size: CardSize
    packet: int
    """How many cards a packet holds."""
    per_row: int
    fan: float
    """From one card of a packet to the next."""
    across: float
    down: float
    """From one packet to the next, and from one row to the next."""

    def card_box(self, index: int) -> Box:
        number, place = divmod(index, self.packet)
        row, column = divmod(number, self.per_row)
        return self.size.at(self.area.x + column * self.across + place * self.fan, self.area.y + row * self.down)

    def visible_box(self, index: int, count: int) -> Box:
        """The part of a card that no other covers, when the stock has so many cards."""
        box, following = self.card_box(index), self.card_box(index + 1)
        if index + 1 < count and following.y == box.y:
            box = box._replace(w=min(box.w, following.x - box.x))
        first_below = index - index % self.packet + self.per_row * self.packet
        return box._replace(h=min(box.h, self.down)) if first_below < count else box

    def moved_to(self, top: float) -> "Packets":
        return self._replace(area=self.area._replace(y=top))


def stock_order(position: Position) -> tuple[Card, ...]:
    return position.waste + position.stock


def fit_packets(room: Box, size: CardSize, count: int, draw: int) -> Packets:
    """So many cards, centred at the top of a box, in as few rows as can be read. Rows overlap if the box is low."""
    width, packets = size.width, max(1, math.ceil(count / draw))
    gap = width * PACKET_GAP
    if draw == 1:
        most_per_row = 1 + int((room.w - width) / (width * LEAST_SINGLE_STEP))
    else:
        most_per_row = int((room.w + gap) / (width + (draw - 1) * width * LEAST_FAN + gap))
    rows = math.ceil(packets / max(1, most_per_row))
    per_row = math.ceil(packets / rows)
    if draw == 1:
        fan, across = 0.0, min(width * MOST_SINGLE_STEP, (room.w - width) / max(per_row - 1, 1))
    else:
        fan = min(width * MOST_FAN, ((room.w + gap) / per_row - gap - width) / (draw - 1))
        packet_width = width + (draw - 1) * fan
        across = min(packet_width + 2 * gap, (room.w - packet_width) / max(per_row - 1, 1))
    down = clamp((room.h - size.height) / max(rows - 1, 1), size.height * LEAST_SHOWN, size.height + ROW_GAP)
    used = (per_row - 1) * across + (draw - 1) * fan + width
    area = Box(room.cx - used / 2, room.y, used, (rows - 1) * down + size.height)
    return Packets(area, size, draw, per_row, fan, across, down)


def paint_reach(sheet: Sheet, packets: Packets, position: Position, face_down: Collection[Card] = ()) -> None:
    """Darkens the cards that no drawing can reach, and puts a bar over the one that is on top of the waste."""
    cards, reach = stock_order(position), within_reach(position)
    for index, card in enumerate(cards):
        box = packets.visible_box(index, len(cards))
        if card not in reach and card not in face_down:
            sheet.rounded_rect(box, packets.size.radius / 2, SHADE)
        if index + 1 == len(position.waste):
            sheet.rounded_rect(Box(box.x + 3, box.y - 3, box.w - 6, 4), 2, sheet.theme.accent)


def paint_packets(
    sheet: Sheet, packets: Packets, images: CardImages, position: Position, face_down: Collection[Card] = ()
) -> None:
    """A still picture of the whole stock. A table that moves the cards itself needs only `paint_reach`."""
    for index, card in enumerate(stock_order(position)):
        box = packets.card_box(index)
        sheet.sprites.append(images.sprite(None if card in face_down else card, box.x, box.y))
    paint_reach(sheet, packets, position, face_down)
