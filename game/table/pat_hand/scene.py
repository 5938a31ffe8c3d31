"""The Pat Hand table."""

from collections.abc import Sequence
from functools import partial

from game.language import mark, tr, tr_count
from game.pat_hand.ending import PAR, TARGET
from game.pat_hand.rules import CARDS, SIDE, Position
from game.player.session import Session
from game.table import wording
from game.table.chrome import Fact
from game.table.context import Context
from game.table.keys import Binding
from game.table.naming import Naming
from game.table.pat_hand import speech
from game.table.pat_hand.board import PatHandBoard
from game.table.pat_hand.guide import PatHandGuide
from game.table.pat_hand.handling import PatHandHandling
from game.table.pat_hand.primer import LEAST_HEIGHT, LEAST_WIDTH, TALL, paint_primer
from game.table.scene import TableScene, table_chrome
from game.ui.fonts import Face
from game.ui.geometry import Box
from game.ui.paint import CENTRE
from game.ui.sheet import TEXT, Button, Sheet, Target
from game.ui.themes import MISTAKE

KEYS: Sequence[Binding["PatHandScene"]] = (
    Binding(
        tuple("12345"),
        mark("Place the card in a row, or go to a full row"),
        lambda table, key: table.handling.go_to_row(key) if table.step_in() else None,
    ),
    Binding(("b",), mark("Place the rest by suit"), lambda table, _: table.handling.place_by_suit()),
)


class PatHandScene(TableScene[Position]):
    first_focus = "cell-a1"
    keys = KEYS
    board: PatHandBoard
    handling: PatHandHandling

    def __init__(self, context: Context, session: Session, naming: Naming) -> None:
        super().__init__(
            context, session, naming, PatHandBoard(context, partial(table_chrome, context)), PatHandGuide()
        )

    def new_handling(self) -> PatHandHandling:
        return PatHandHandling(self)

    def greet(self) -> None:
        super().greet()
        if self.position.undealt:
            self.window.say(speech.next_card(self.position))

    def deal_out(self) -> None:
        self.view.deal(self.board.places(self.position).next.moved(3, 3), {})

    def measured(self, name: str, value: int) -> None:
        if name == PAR and self.window.scene is self and not self.session.is_won:
            self.window.say(tr_count("Par is {count} swap.", "Par is {count} swaps.", value))

    def celebrate(self) -> None:
        self.view.ripple([spot.card for spot in sorted(self.layout.spots, key=lambda spot: (spot.y, spot.x))], SIDE)

    def commands(self) -> list[Button]:
        return [self.handling.by_suit_button()] if self.position.undealt else []

    def report(self, before: Position, move: str, after: Position) -> str:
        return speech.report(before, move, after)

    def facts(self) -> list[Fact]:
        # Of a deal that may be lost, the target would tell too soon.
        has_target = self.session.record.grade or not (self.position.undealt or self.playing.loss)
        target = [Fact("target", tr("Target"), self._mark(TARGET))] if has_target else []
        if self.position.undealt:
            return [Fact("left", tr("Left"), str(len(self.position.undealt))), *target, *self.clock_fact()]
        par = [] if self.playing.loss else [Fact("par", tr("Par"), self._mark(PAR))]
        return [Fact("swaps", tr("Swaps"), str(self.position.swaps)), *par, *target, *self.clock_fact()]

    def paint_labels(self, sheet: Sheet) -> None:
        position, where = self.view.position, self.board.places(self.view.position)
        if (loss := self.playing.loss) and loss.culprit in position.grid and loss.culprit:
            sheet.sprites += sheet.painter.glow(self.board.box_of(position, [loss.culprit]), where.size.radius, MISTAKE)
        super().paint_labels(sheet)
        style, left = self.context.deck_style(True), len(position.undealt)
        # A notice stands where these words would.
        has_room = not (self.banner() or self.window.notices.shown()) or left == CARDS
        if left and where.caption:
            sheet.text(tr("Next card"), where.caption, 20, face=Face.TITLE, align=CENTRE)
        if where.primer.h >= TALL or (left and has_room):
            aim = tr("Make each row a pat hand.")
            if left > CARDS - SIDE:
                words = wording.sentences(speech.how_to_place(self.window.has_keyboard), aim)
            else:
                words = wording.sentences(aim, tr("You can swap cards once all 25 are down."))
            paint_primer(sheet, where.primer, style, words if left else "")
        if not left and has_room and not self.session.is_won and not self.playing.loss:
            self._paint_swap_words(sheet, where.notices.box)

    def _paint_swap_words(self, sheet: Sheet, box: Box) -> None:
        title = speech.how_to_swap(self.window.has_keyboard)
        lines = [
            tr("Par {number} is the fewest swaps to make every row pat.", number=self._mark(PAR)),
            tr("Target {number} is what the coach needs with its own.", number=self._mark(TARGET)),
        ]
        sheet.add(Target("swap-primer", box, wording.sentences(f"{title}.", *lines), TEXT))
        if box.h < LEAST_HEIGHT or box.w < LEAST_WIDTH:
            return
        size = 12 if box.h < 80 else 14
        heights = [min(box.h / 3, sheet.height_of(line, box.w, size)) for line in lines]
        y = box.cy - (sum(heights) + 26) / 2
        sheet.text(title, Box(box.x, y, box.w, 24), size + 7, face=Face.TITLE, align=CENTRE)
        for index, line in enumerate(lines):
            place = Box(box.x, y + 26 + sum(heights[:index]), box.w, heights[index])
            sheet.lines(line, place, size, sheet.theme.muted, CENTRE)

    def _mark(self, name: str) -> str:
        return str(self.playing.merits.marks().get(name, "…"))
