"""The Pat Hand table."""

from collections.abc import Sequence
from functools import partial

from game.language import mark, tr, tr_count
from game.pat_hand.ending import PAR, TARGET
from game.pat_hand.rules import CARDS, SIDE, Position
from game.player.session import Session
from game.table import phrases
from game.table.context import Context
from game.table.keys import Binding
from game.table.naming import Naming
from game.table.panels.areas import Figure
from game.table.pat_hand import instructions, speech
from game.table.pat_hand.hints import PatHandHints
from game.table.pat_hand.input import PatHandInput
from game.table.pat_hand.view import PatHandView
from game.table.scene import TableScene, table_areas
from game.ui.fonts import Face
from game.ui.geometry import Box
from game.ui.notices.placement import NoticeArea
from game.ui.paint import CENTRE
from game.ui.scroll import Scroller
from game.ui.sheet import Button, Layer, Sheet
from game.ui.themes import MISTAKE

KEYS: Sequence[Binding["PatHandScene"]] = (
    Binding(
        tuple("12345"),
        mark("Place the card in a row, or go to a full row"),
        lambda table, key: table.input.go_to_row(key) if table.step_in() else None,
    ),
    Binding(("b",), mark("Place the rest by suit"), lambda table, _: table.input.place_by_suit()),
)


class PatHandScene(TableScene[Position]):
    first_focus = "cell-a1"
    keys = KEYS
    view: PatHandView
    input: PatHandInput

    def __init__(self, context: Context, session: Session, naming: Naming) -> None:
        super().__init__(context, session, naming, PatHandView(context, partial(table_areas, context)), PatHandHints())
        self._primer_scrollers = Scroller(), Scroller()

    def new_input(self) -> PatHandInput:
        return PatHandInput(self)

    def greet(self) -> None:
        super().greet()
        if self.position.undealt:
            self.window.say(speech.next_card(self.position))

    def deal_out(self) -> None:
        self.animation.deal(self.view.places(self.position).next.moved(3, 3), {})

    def measured(self, name: str, value: int) -> None:
        if name == PAR and self.window.scene is self and not self.session.is_won:
            self.window.say(tr_count("Par is {count} swap.", "Par is {count} swaps.", value))

    def celebrate(self) -> None:
        self.animation.ripple(
            [spot.card for spot in sorted(self.layout.spots, key=lambda spot: (spot.y, spot.x))], SIDE
        )

    def commands(self) -> list[Button]:
        return [self.input.by_suit_button()] if self.position.undealt else []

    def report(self, before: Position, move: str, after: Position) -> str:
        return speech.report(before, move, after)

    def facts(self) -> list[Figure]:
        # Of a deal that may be lost, the target would tell too soon.
        has_target = self.session.record.grade or not (self.position.undealt or self.playing.loss)
        target = [Figure("target", tr("Target"), self._mark(TARGET))] if has_target else []
        if self.position.undealt:
            return [Figure("left", tr("Left"), str(len(self.position.undealt))), *target, *self.clock_fact()]
        par = [] if self.playing.loss else [Figure("par", tr("Par"), self._mark(PAR))]
        return [Figure("swaps", tr("Swaps"), str(self.position.swaps)), *par, *target, *self.clock_fact()]

    def notice_area(self) -> NoticeArea:
        area = super().notice_area()
        return area._replace(named=area.named + self._culprit())

    def layers(self) -> list[Layer]:
        position, where, layers = self.animation.position, self.view.places(self.animation.position), super().layers()
        box, fill = (
            where.primer,
            partial(instructions.fill_placing, self.context.deck_style(True), self._placing_words()),
        )
        # A notice stands where these words would, except on an empty grid.
        if (self.banner() or self.window.notices.shown()) and any(position.grid):
            return layers
        if not position.undealt:
            if self.session.is_won or self.playing.loss:
                return layers
            title = speech.how_to_swap(self.window.has_keyboard)
            box, fill = where.swap_primer, partial(instructions.fill_swapping, title, self._swapping_words())
        elif box.h >= instructions.TALL:
            return layers
        scroller = self._primer_scrollers[bool(position.undealt)]
        return [*layers, instructions.primer_layer(self.window.painter, box, fill, scroller)]

    def paint_labels(self, sheet: Sheet) -> None:
        position, where = self.animation.position, self.view.places(self.animation.position)
        for box in self._culprit():
            sheet.sprites += sheet.painter.glow(box, where.size.radius, MISTAKE)
        super().paint_labels(sheet)
        if position.undealt and where.caption:
            sheet.text(tr("Next card"), where.caption, 20, face=Face.TITLE, align=CENTRE)
        if where.primer.h >= instructions.TALL:
            words = self._placing_words() if position.undealt else ""
            instructions.paint_column(sheet, where.primer, self.context.deck_style(True), words)

    def _culprit(self) -> tuple[Box, ...]:
        """The card that lost the game, once it is seen to be down."""
        card, position = self.playing.loss and self.playing.loss.culprit, self.animation.position
        return (self.view.box_of(position, [card]),) if card and card in position.grid else ()

    def _placing_words(self) -> str:
        aim = tr("Make each row a pat hand.")
        if len(self.animation.position.undealt) > CARDS - SIDE:
            return phrases.sentences(speech.how_to_place(self.window.has_keyboard), aim)
        return phrases.sentences(aim, tr("You can swap cards once all 25 are down."))

    def _swapping_words(self) -> list[str]:
        return [
            tr("Par {number} is the fewest swaps to make every row pat.", number=self._mark(PAR)),
            tr("Target {number} is what the coach needs with its own.", number=self._mark(TARGET)),
        ]

    def _mark(self, name: str) -> str:
        return str(self.playing.stars.marks().get(name, "…"))
