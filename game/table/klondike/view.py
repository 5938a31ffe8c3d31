"""How a Klondike position looks."""

from collections.abc import Sequence

from game.card_names import sign
from game.cards import SUIT, SUITS, Card
from game.klondike import rules
from game.klondike.rules import DRAW, Position
from game.language import in_use, tr, tr_count
from game.table.klondike.layout import Places, Preferences, layout, places
from game.table.layout import Layout
from game.table.view import View
from game.ui.fonts import Face
from game.ui.geometry import Box, clamp
from game.ui.paint import CENTRE
from game.ui.sheet import Sheet
from game.ui.themes import BAD


class KlondikeView(View[Position]):
    @property
    def places(self) -> Places:
        return places(self.areas, self.preferences)

    @property
    def preferences(self) -> Preferences:
        settings = self.context.settings
        return Preferences(settings["left_handed"], settings["faces"], settings["low_stock"], in_use().code)

    def arrange(self, position: Position) -> Layout:
        return layout(position, self.areas, self.preferences)

    def marks(self, position: Position, moves: Sequence[str]) -> list[Box]:
        where = self.places
        if moves[0] == DRAW:
            return [where.stock, *(self.destination(position, move) for move in moves if move != DRAW)][:2]
        return [self.box_of(position, rules.run_from(position, moves[0][:2])), self.destination(position, moves[0])]

    def spoken_of(self, position: Position, moves: Sequence[str]) -> list[Box]:
        from game.klondike.steps import steps_of
        from game.table.klondike.plans import STEPS_SHOWN

        steps, targets = steps_of(position, moves), self.arrange(position).targets
        cards = {card for step in steps[:STEPS_SHOWN] for card in (step.card, step.host)} | {moves[-1][:2]}
        return self.marks(position, moves) + [target.box for name, target in targets.items() if name in cards]

    def paint_plan(self, sheet: Sheet, position: Position, moves: Sequence[str], colour: str, done: int = 0) -> None:
        from game.klondike.steps import steps_of
        from game.table.arrows import Arrow, paint_arrows
        from game.table.klondike.plans import STEPS_SHOWN

        steps = steps_of(position, moves)
        arrows: list[Arrow] = []
        self.light(sheet, position, self.marks(position, moves)[:1], colour)
        for number, step in enumerate(steps[:STEPS_SHOWN], done + 1):
            is_in_stock = step.card in position.stock + position.waste
            source = self.source_of(position if is_in_stock else step.before, step.card)
            is_buried, end = self.is_buried(position, step.card), self.destination(step.before, step.move)
            label = [str(number)] * (len(steps) + done > 1) + [sign(step.card)] * is_buried
            arrow = Arrow((source.cx, source.cy), (end.cx, end.y + end.h * 0.62), " · ".join(label))
            # The card is not yet in sight, so its label stands in for it, near where it is going.
            arrows.append(arrow.cut_to(end.w * 1.15) if is_buried else arrow)
        paint_arrows(sheet, arrows, colour, self.places.size.width)

    def is_buried(self, position: Position, card: Card) -> bool:
        return card in position.stock + position.waste[:-1]

    def source_of(self, position: Position, card: Card) -> Box:
        """Where the player must reach for a card."""
        return self.places.stock if self.is_buried(position, card) else self.arrange(position).targets[card].box

    def paint_places(self, sheet: Sheet, position: Position) -> None:
        where = self.places
        self.paint_slots(sheet, [where.stock, where.size.at(*self.arrange(position).targets["waste"].box[:2])])
        if not position.stock:
            _paint_empty_stock(sheet, position, where.stock)

    def paint_slots(self, sheet: Sheet, others: Sequence[Box]) -> None:
        """Those of the foundations and the piles, and these."""
        where, line = self.places, sheet.theme.slot_line
        size = where.size
        for box in (*others, *where.foundations, *(size.at(column.x, column.y) for column in where.piles)):
            sheet.rounded_rect(box.grown(-1), size.radius, "#00000024", line, 1.5)
        for suit, box in zip(SUITS, where.foundations, strict=True):
            sheet.icon(suit, box.cx, box.cy, size.width * 0.44, line)

    def paint_labels(self, sheet: Sheet, position: Position) -> None:
        stock = self.places.stock
        if position.stock:
            height = round(clamp(stock.w * 0.24, 16 if stock.w >= 30 else 14, 26))
            badge = Box(stock.cx - height * 0.8, stock.bottom - height - stock.w * 0.1, height * 1.6, height)
            sheet.rounded_rect(badge, height / 2, sheet.theme.panel, "#ffffff70")
            sheet.text(str(len(position.stock)), badge, max(11, round(height * 0.68)), face=Face.BOLD, align=CENTRE)

    def destination(self, position: Position, move: str) -> Box:
        where = self.places
        card, _, place = move.partition(">")
        if place == "F":
            return where.foundations[SUIT[card]]
        top, column = position.piles[int(place) - 1][-1:], where.piles[int(place) - 1]
        return self.box_of(position, top) if top else where.size.at(column.x, column.y)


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
