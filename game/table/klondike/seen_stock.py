"""Lets a player look through the stock cards that they have seen, so that planning is no test of memory."""

from game.card_names import Spoken
from game.cards import Card
from game.klondike.rules import Position
from game.klondike.stock import unseen, within_reach
from game.language import tr, tr_count
from game.table.context import Context
from game.table.klondike.packets import fit_packets, paint_packets, stock_order
from game.table.layout import CardSize
from game.table.phrases import sentences
from game.ui.dialog import Dialog
from game.ui.form import Form
from game.ui.geometry import Box

CARD_WIDTH, SMALLEST_CARD_WIDTH = 72, 28
CARDS_ACROSS = 7.6
"""A narrow dialog makes its cards small enough for four packets, or eight single cards, in a row."""
ANY_HEIGHT = 1000


class SeenStockDialog(Dialog):
    width = 600

    def __init__(self, context: Context, position: Position) -> None:
        super().__init__()
        self._context, self._position = context, position

    @property
    def title(self) -> str:
        return tr("The stock")

    def fill(self, form: Form) -> None:
        position, cards, hidden = self._position, stock_order(self._position), unseen(self._position)
        if not cards:
            form.paragraph(tr("The stock is empty."))
            return
        width = max(SMALLEST_CARD_WIDTH, min(CARD_WIDTH, int(form.width / CARDS_ACROSS)))
        room = Box(form.x, form.y + 4, form.width, ANY_HEIGHT)
        packets = fit_packets(room, CardSize(width, large_index=True), len(cards), position.draw)
        paint_packets(form, packets, self._context.cards(width, large_index=True), position, face_down=hidden)
        reach = within_reach(position)
        for index, card in enumerate(cards):
            if card not in hidden:
                form.describe(_card_label(card, reach.get(card)), packets.visible_box(index, len(cards)))
        form.row(packets.area.h + 6)
        notes = [tr("The cards come in this order, from left to right.")]
        if position.waste:
            notes.append(tr("The gold bar marks the top of the waste."))
        if any(card not in reach and card not in hidden for card in cards):
            notes.append(tr("You cannot reach the dark ones for now."))
        if hidden:
            notes.append(tr_count("You have not seen {count} card.", "You have not seen {count} cards.", len(hidden)))
        form.note(sentences(*notes))


def _card_label(card: Card, draws: int | None) -> str:
    if draws is None:
        return tr("{card:bare}, out of reach", card=Spoken(card))
    if draws == 0:
        return tr("{card:bare}, on top of the waste", card=Spoken(card))
    return tr_count("{card:bare}, {count} draw away", "{card:bare}, {count} draws away", draws, card=Spoken(card))
