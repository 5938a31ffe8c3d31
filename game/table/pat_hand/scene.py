"""The Pat Hand table."""

from collections.abc import Sequence
from functools import partial

from game.cards import Card
from game.language import mark, tr, tr_count
from game.pat_hand import coach, solver
from game.pat_hand.rules import CARDS, SIDE, Position
from game.player.session import Session
from game.search import Solution, Verdict
from game.table import wording
from game.table.chrome import Fact
from game.table.context import Context
from game.table.keys import Binding
from game.table.naming import Naming
from game.table.outcome import Merits, Star
from game.table.pat_hand import speech
from game.table.pat_hand.board import PatHandBoard
from game.table.pat_hand.guide import PatHandGuide
from game.table.pat_hand.handling import PatHandHandling
from game.table.pat_hand.primer import LEAST_HEIGHT, LEAST_WIDTH, TALL, paint_primer
from game.table.scene import TableScene, table_chrome
from game.ui.fonts import Face
from game.ui.geometry import Box
from game.ui.paint import CENTRE
from game.ui.sheet import TEXT, Sheet, Target
from game.ui.themes import MISTAKE

PAR, TARGET = "par", "target"
KEYS: Sequence[Binding["PatHandScene"]] = (
    Binding(
        tuple("12345"),
        mark("Place the card in a row, or go to a full row"),
        lambda table, key: table.handling.go_to_row(key) if table.step_in() else None,
    ),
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
        self._par: tuple[Position, int] | None = None
        """The layout as it was when the grid filled, and the fewest swaps that win from it."""
        self._target: int | None = None
        self._misfit: Card | None = None

    def new_handling(self) -> PatHandHandling:
        return PatHandHandling(self)

    @property
    def par(self) -> int | None:
        if self.position.undealt:
            return None
        if self.session.is_won and not self.position.swaps:
            return 0
        return self._par[1] if self._par and self._par[0] == self.history.positions[CARDS] else None

    def greet(self, dealt: bool) -> None:
        if dealt:
            self.view.deal(self.board.places(self.position).next.moved(3, 3), {})
        if self.position.undealt:
            self.window.say(speech.next_card(self.position))
        self.context.jobs.start(TARGET, coach.target(self.session.deal.cards), self._note_target)

    def assess(self) -> None:
        jobs = self.context.jobs
        self._keep_stars()
        if self.position.undealt:
            jobs.cancel(PAR)
        # Par belongs to the layout as it was filled, so a swap does not start its search again.
        elif self.par is None and not self.loss and PAR not in jobs:
            filled = self.history.positions[CARDS]
            jobs.start(PAR, self.help.guide.solve(filled), partial(self._note_par, filled))

    def celebrate(self) -> None:
        self.view.ripple([card for card in self.position.grid if card], SIDE)

    def report(self, before: Position, move: str, after: Position) -> str:
        return speech.report(before, move, after)

    def facts(self) -> list[Fact]:
        # Of a deal that may be lost, the target would tell too soon.
        has_target = self.session.record.grade or not (self.position.undealt or self.loss)
        target = [Fact("target", tr("Target"), _figure(self._target))] if has_target else []
        if self.position.undealt:
            return [Fact("left", tr("Left"), str(len(self.position.undealt))), *target, *self.clock_fact()]
        par = [] if self.loss else [Fact("par", tr("Par"), _figure(self.par))]
        return [Fact("swaps", tr("Swaps"), str(self.position.swaps)), *par, *target, *self.clock_fact()]

    def merits(self) -> Merits:
        swaps, par, target = self.position.swaps, self.par, self._target
        in_par = Star(tr("Your grid's par: {number}", number=_figure(par)), None if par is None else swaps <= par)
        on_target = Star(
            tr("Deal's target: {number}", number=_figure(target)), None if target is None else swaps <= target
        )
        return Merits([Star(tr("Won"), True), in_par, on_target], tr("Target: {number}", number=_figure(target)), True)

    def paint_labels(self, sheet: Sheet) -> None:
        position, where = self.position, self.board.places(self.position)
        if self.loss and self._misfit:
            sheet.sprites += sheet.painter.glow(self.board.box_of(position, [self._misfit]), where.size.radius, MISTAKE)
        super().paint_labels(sheet)
        style, left = self.context.deck_style(True), len(position.undealt)
        # A notice stands where these words would.
        has_room = not (self.banner() or self.window.notices.shown()) or left == CARDS
        if left and where.caption:
            sheet.text(tr("Next card"), where.caption, 20, face=Face.TITLE, align=CENTRE)
        if where.primer.h >= TALL or (left and has_room):
            words = tr("Make each row a pat hand. You can swap cards once all 25 are down.")
            paint_primer(sheet, where.primer, style, words if left else "")
        if not left and has_room and not self.session.is_won and not self.loss:
            self._paint_swap_words(sheet, where.notices.box)

    def _paint_swap_words(self, sheet: Sheet, box: Box) -> None:
        title = tr("Swap until every row is pat")
        lines = [
            tr("Par {number} is the fewest swaps for your grid.", number=_figure(self.par)),
            tr("Target {number} is what the coach needs with its own.", number=_figure(self._target)),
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

    def _note_target(self, target: int | None) -> None:
        self._target = target
        self._keep_stars()

    def _note_par(self, filled: Position, solution: Solution) -> None:
        if solution.verdict == Verdict.UNWINNABLE:
            self._misfit = solver.misfit(self.session.deal.cards)
            self.declare_lost(self.help.guide.why_lost(filled))
            return
        self._par = filled, len(solution.moves)
        self._keep_stars()
        self.window.say(tr_count("Par is {count} swap.", "Par is {count} swaps.", len(solution.moves)))

    def _keep_stars(self) -> None:
        if self.par is not None and self._target is not None:
            self.keep_merits(par=self.par, target=self._target, mistakes=self.position.swaps - self.par)


def _figure(number: int | None) -> str:
    return "…" if number is None else str(number)
