"""The review of a Pat Hand game: the shortest swaps on the player's grid, and the coach's grid beside it."""

from collections.abc import Callable, Sequence
from functools import reduce
from itertools import accumulate

from game.analysis import Slip
from game.card_names import Signed, Spoken
from game.language import tr, tr_count
from game.pat_hand import coach, rules, solver
from game.pat_hand.ideas import idea_of
from game.pat_hand.review import grid_slip
from game.pat_hand.rules import CARDS, SIDE, Position
from game.player.session import Session
from game.review.game_review import GameReview, Remark
from game.search import Search
from game.table import phrases
from game.table.areas import Areas
from game.table.context import Context
from game.table.pat_hand import speech
from game.table.pat_hand.pictures import paint_hand
from game.table.pat_hand.swaps import first_swap
from game.table.pat_hand.view import PatHandView
from game.ui.fonts import Face
from game.ui.form import Form
from game.ui.geometry import Box


class PatHandReview(GameReview[Position]):
    def __init__(self, context: Context, session: Session) -> None:
        history = session.history
        self._context, self._cards = context, session.deal.cards
        self._placings = history.moves[:CARDS]
        self._swaps_made = history.position.swaps if session.is_won and not session.was_shown else None
        self.positions = [history.positions[CARDS]]
        self._shortest: tuple[str, ...] = ()
        self._coach_grid: Position | None = None
        self._target: int | None = None

    def view(self, areas: Callable[[], Areas]) -> PatHandView:
        return PatHandView(self._context, areas)

    def work(self) -> Search[None]:
        self._shortest = (yield from solver.shortest_swaps(self.positions[0])).moves
        self.positions = list(accumulate(self._shortest, rules.play, initial=self.positions[0]))
        won, moves = yield from coach.play_out(self._cards)
        self._coach_grid = reduce(rules.play, moves[:CARDS], rules.deal(self._cards))
        self._target = len(moves) - CARDS if won else None

    def slip(self, index: int) -> Slip | None:
        is_over_par = self._swaps_made is not None and self._swaps_made > len(self._shortest) > 0
        return grid_slip(self._placings, self.positions[0], self._shortest) if is_over_par and not index else None

    def moves_to(self, index: int) -> Sequence[str]:
        return [*self._placings, *self._shortest[:index]]

    def headline(self) -> str:
        par, made = len(self._shortest), self._swaps_made
        if self._coach_grid is None:
            return tr("Looking through your game…")
        if self._target is None:
            return tr("No placing could have won this deal.")
        if made == 0:
            return tr("Five pat hands without a swap!")
        if made == par:
            return tr("Your swaps were the fewest possible for your grid.")
        return tr_count("Your grid could be won in {count} swap.", "Your grid could be won in {count} swaps.", par)

    def remark(self, index: int, gives_answer: bool = True) -> Remark:
        if not gives_answer:
            return Remark(tr("This is your grid as you filled it. Can you find the shorter way?"))
        if not (moves := self._shortest[index:]):
            return Remark(tr("Every row is pat.") if rules.is_won(self.positions[index]) else tr("Your grid."))
        place = tr("Swap {number} of {most}.", number=index + 1, most=len(self._shortest))
        idea = None if index else idea_of(self.positions[0], moves)
        shown, spoken = (first_swap(self.positions[index], moves, named) for named in (Signed, Spoken))
        return Remark(phrases.sentences(place, shown), phrases.sentences(place, spoken), moves, idea=idea)

    def fill(self, form: Form, index: int, go_to: Callable[[int], None], is_roomy: bool) -> None:
        grid = self._coach_grid
        if grid is None:
            return
        title, style = tr("The coach's grid"), self._context.deck_style(True)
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
