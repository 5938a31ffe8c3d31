"""How a Klondike position looks."""

from collections.abc import Sequence

from game.klondike import rules
from game.klondike.rules import DRAW, Position
from game.language import in_use, tr, tr_count
from game.player.session_play import SessionPlay
from game.table.klondike.input import KlondikeInput, look_button
from game.table.klondike.layout import Places, Preferences, layout, place_of_eye, places
from game.table.layout import Layout
from game.table.piles.view import PilesView
from game.ui.fonts import Face
from game.ui.geometry import Box, clamp
from game.ui.paint import CENTRE
from game.ui.sheet import Layer, Sheet
from game.ui.themes import BAD


class KlondikeView(PilesView[Position]):
    input_class = KlondikeInput

    @property
    def places(self) -> Places:
        return places(self.areas, self.preferences)

    @property
    def preferences(self) -> Preferences:
        settings = self.context.settings
        return Preferences(settings["left_handed"], settings["faces"], settings["low_stock"], in_use().code)

    def arrange(self, position: Position) -> Layout:
        return layout(position, self.areas, self.preferences)

    @property
    def room_below_piles(self) -> float:
        where = self.places
        return where.size.height if where.waste.y > where.piles[0].bottom else 0

    def dealt_from(self, position: Position) -> Box:
        return self.places.stock

    def marks(self, position: Position, moves: Sequence[str]) -> list[Box]:
        return [self.places.stock] if moves[0] == DRAW else super().marks(position, moves)

    def paint_places(self, sheet: Sheet, position: Position) -> None:
        where = self.places
        self.paint_slots(sheet, [where.stock, where.size.at(*self.arrange(position).targets["waste"].box[:2])])
        if not position.stock:
            _paint_empty_stock(sheet, position, where.stock)

    def extra_layers(self, position: Position, playing: SessionPlay[Position], has_notice: bool) -> list[Layer]:
        """The eye beside the stock, once there is a card to look back at."""
        has_seen_a_card = position.waste or (position.turnovers and position.stock)
        if not (has_seen_a_card and (box := place_of_eye(self.places, position.draw))):
            return []
        sheet, button = Sheet(self.context.window.painter), look_button(self.context, position)
        sheet.rounded_rect(box.grown(-box.w / 12), box.w, "#00000038", sheet.theme.slot_line)
        sheet.icon(button.icon, box.cx, box.cy, box.w / 2, sheet.theme.text)
        sheet.control(button, box, radius=box.w / 2)
        return [Layer("stock-look", button.label, sheet)]

    def paint_labels(self, sheet: Sheet, position: Position) -> None:
        stock = self.places.stock
        if position.stock:
            height = round(clamp(stock.w * 0.24, 16 if stock.w >= 30 else 14, 26))
            badge = Box(stock.cx - height * 0.8, stock.bottom - height - stock.w * 0.1, height * 1.6, height)
            sheet.rounded_rect(badge, height / 2, sheet.theme.panel, "#ffffff70")
            sheet.text(str(len(position.stock)), badge, max(11, round(height * 0.68)), face=Face.BOLD, align=CENTRE)


def _paint_empty_stock(sheet: Sheet, position: Position, stock: Box) -> None:
    if not rules.can_turn_over(position):
        icon, caption, colour = "spent", tr("Spent"), BAD
    elif position.passes:
        left = position.passes - position.turnovers - 1
        icon, caption, colour = "recycle", tr_count("{count} pass left", "{count} passes left", left), sheet.theme.muted
    elif position.waste:
        icon, caption, colour = "recycle", "", sheet.theme.muted
    else:
        return
    sheet.icon(icon, stock.cx, stock.y + stock.h * (0.36 if caption else 0.5), stock.w * 0.5, colour)
    if caption:
        words = Box(stock.x + 1, stock.y + stock.h * 0.56, stock.w - 2, stock.h * 0.4)
        sheet.text(caption, words, max(12, stock.w // 7), colour, Face.BOLD, CENTRE)


VIEW = KlondikeView
