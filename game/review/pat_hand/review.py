"""The review of a Pat Hand game: the shortest swaps on the player's grid, and the coach's grid beside it."""

from collections.abc import Callable, Sequence
from functools import reduce
from itertools import accumulate

from game.analysis import Slip
from game.language import tr, tr_count
from game.pat_hand import coach, rules, solver
from game.pat_hand.review import grid_slip
from game.pat_hand.rules import CARDS, SIDE, Position
from game.player.session import Session
from game.review.game_review import GameReview, ListedMove, Remark
from game.search import Search, Verdict
from game.table import phrases
from game.table.context import Context
from game.table.pat_hand import speech
from game.table.pat_hand.pictures import paint_hand
from game.table.phrases import Line, plain
from game.ui.fonts import Face
from game.ui.form import Form
from game.ui.geometry import Box


class PatHandReview(GameReview[Position]):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        self._swaps_made = session.effort if session.is_won and not session.was_shown else None
        self.positions = [self.positions[CARDS]]
        self._shortest: tuple[str, ...] = ()
        self._coach_grid: Position | None = None
        self._target: int | None = None

    def work(self) -> Search[None]:
        self._shortest = (yield from solver.shortest_swaps(self.positions[0])).moves
        self.positions = list(accumulate(self._shortest, rules.play, initial=self.positions[0]))
        won, moves = yield from coach.play_out(self.session.deal.cards)
        self._coach_grid = reduce(rules.play, moves[:CARDS], rules.deal(self.session.deal.cards))
        self._target = len(moves) - CARDS if won else None
        self.story = self._story()

    def slip(self, index: int) -> Slip | None:
        is_over_par = self._swaps_made is not None and self._swaps_made > len(self._shortest) > 0
        return grid_slip(self.moves[:CARDS], self.positions[0], self._shortest) if is_over_par and not index else None

    def moves_to(self, index: int) -> Sequence[str]:
        return [*self.moves[:CARDS], *self._shortest[:index]]

    def _story(self) -> Remark:
        par, made = len(self._shortest), self._swaps_made
        if self._target is None:
            return self.story_of_impossible_deal(Verdict.UNWINNABLE)
        if made == 0:
            return Remark(0, plain(tr("Well played!")), tr("Five pat hands without a swap!"))
        if made == par:
            return Remark(0, plain(tr("Your swaps were the fewest possible for your grid.")), tr("You won"))
        heading = tr_count("{count} swap would have won", "{count} swaps would have won", par)
        text = plain(tr("This is your grid as you filled it. Can you find the shorter way?"))
        return Remark(0, text, heading, plan=self._shortest)

    @property
    def details_label(self) -> str:
        return tr("The coach's grid")

    def remark(self, index: int) -> Remark:
        position, moves = self.positions[index], self._shortest[index:]
        if not moves:
            return Remark(index, plain(tr("Every row is pat.") if rules.is_won(position) else tr("Your grid.")))
        advice = self.hints.advice_for(position, moves)
        heading = tr("Swap {number} of {most}", number=index + 1, most=len(self._shortest))
        text = Line(*map(phrases.sentences, advice.what, advice.why))
        return Remark(index, text, heading, praised=moves[0], idea=None if index else advice.idea)

    def listing(self) -> list[ListedMove]:
        return []

    def fill_picture(self, form: Form, index: int, go_to: Callable[[int], None], is_roomy: bool) -> None:
        grid = self._coach_grid
        if grid is None:
            return
        title, style = tr("The coach's grid"), self.context.deck_style(True)
        needs = (
            ""
            if self._target is None
            else tr_count("It needs {count} swap: the target.", "It needs {count} swaps: the target.", self._target)
        )
        if is_roomy or form.width < 250:
            form.text(title, form.row(20, 0), 16, form.theme.accent, Face.BOLD)
            form.label(needs)
            box = form.row(min(330, form.width * 0.9), 14)
        else:
            box = form.row(124 if form.width > 330 else 106, 6)
            box, words = box._replace(w=box.w * 0.62), Box(box.x + box.w * 0.62 + 10, box.y, box.w * 0.38 - 10, 0)
            below = form.lines(title, words, 14, form.theme.accent, face=Face.BOLD).bottom
            form.lines(needs, words._replace(y=below + 2), 13, form.theme.muted)
        for row, place in enumerate(box.rows(SIDE, 3)):
            paint_hand(form, place, grid.row(row), style)
        rows = (f"{speech.row_label(grid, row)}." for row in range(SIDE))
        form.describe(phrases.sentences(f"{title}.", needs, *rows), box)


REVIEW = PatHandReview
