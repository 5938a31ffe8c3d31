"""The review of a Klondike game: its headline, its chart and its moves."""

from collections.abc import Callable, Sequence
from itertools import groupby

from game.analysis import Slip
from game.card_names import Signed, Spoken, sign
from game.klondike.definition import KLONDIKE
from game.klondike.review import review_of
from game.klondike.review.moments import Moment, MomentKind
from game.klondike.rules import DRAW, Position, is_won
from game.klondike.steps import steps_of
from game.language import tr, tr_count
from game.player.session import Session
from game.review.game_review import GameReview, Listed, Remark, Stop
from game.review.klondike import moments
from game.review.klondike.chart import paint_chart
from game.search import Search
from game.table import phrases
from game.table.areas import Areas
from game.table.context import Context
from game.table.klondike import speech
from game.table.klondike.view import KlondikeView
from game.ui.form import Form
from game.ui.geometry import Box
from game.ui.paint import CENTRE
from game.ui.sheet import SLIDER, Target
from game.ui.themes import BAD


class KlondikeReview(GameReview[Position]):
    def __init__(self, context: Context, session: Session) -> None:
        self._context, self._moves = context, session.history.moves
        self._review = review_of(session.history.positions[0], self._moves)
        self.positions = self._review.positions
        self.needs = KLONDIKE.analysis.coach_part if self._review.is_coached else ""

    def view(self, areas: Callable[[], Areas]) -> KlondikeView:
        return KlondikeView(self._context, areas)

    def work(self) -> Search[None]:
        return self._review.work()

    def moves_to(self, index: int) -> Sequence[str]:
        return self._moves[:index]

    @property
    def last_winnable(self) -> int | None:
        return self._review.lost_at

    def slip(self, index: int) -> Slip | None:
        moment = self._moment_at(index)
        return moment and self._review.slip_of(moment)

    def stops(self) -> list[Stop]:
        review, last = self._review, self.last_winnable
        stops = [Stop(one.index, *moments.badge(one.kind)[:2], review.number_of(one)) for one in review.ranked]
        is_unjudged = last is not None and not self._moment_at(last)
        return (
            [Stop(last, tr("Last winnable spot"), BAD, last + 1), *stops] if last is not None and is_unjudged else stops
        )

    def headline(self) -> str:
        review, turning = self._review, self._review.turning
        if not review.done:
            return tr("Looking through your game…")
        if is_won(self.positions[-1]):
            return self._headline_of_win()
        if turning is None:
            if review.was_never_winnable:
                return tr("This deal could not be won, even from the start.")
            return tr("The solver found no way to win this deal, even from the start.")
        if turning.index == len(self._moves):
            return tr("This game could still have been won.")
        if not turning.proved:
            return tr("The solver found no win after move {number}.", number=turning.index + 1)
        return moments.headline(self._moment_at(turning.index), turning.index + 1)

    def _headline_of_win(self) -> str:
        if not self._review.is_coached:
            return tr("You won, and within a limit on passes.")
        if not (slips := sum(bool(moment.better) for moment in self._review.moments)):
            return tr("You won, and the coach found no mistake.")
        return tr_count(
            "You won, and the coach found {count} better plan.",
            "You won, and the coach found {count} better plans.",
            slips,
        )

    def remark(self, index: int, gives_answer: bool = True) -> Remark:
        played = self._moves[index : index + 1]
        if moment := self._moment_at(index):
            told = moments.Told(moment, self.positions[index], "".join(played), gives_answer)
            if not gives_answer:
                return Remark(told.words(Signed), told.words(Spoken), blamed=played)
            blamed = () if moment.kind is MomentKind.BAD_LUCK and not moment.fatal else played
            return Remark(
                told.words(Signed), told.words(Spoken), moment.better, moment.hidden_card, blamed, moment.idea
            )
        standing = self._standing(index)
        spoken = phrases.sentences(standing, self._report(index - 1) if index else "")
        return Remark(standing, spoken, blamed=played if index == self.last_winnable else ())

    def listing(self) -> list[Listed]:
        by_index = {moment.index: moment for moment in self._review.moments}
        listed = []
        for _, group in groupby(
            enumerate(self._moves), lambda pair: (pair[1] == DRAW and pair[0] not in by_index) or pair
        ):
            (first, move), *others = group
            text = _notation(self.positions[first], move, len(others) + 1)
            words = f"{tr('Move {number}', number=first + 1)}: {text if move == DRAW else self._report(first)}"
            if moment := by_index.get(first):
                label, colour, mark = moments.badge(moment.kind)
                listed.append(Listed(first, first + 1, text, f"{words} {label}", mark, colour))
            else:
                listed.append(Listed(first + 1 + len(others), first + 1, text, words))
        return listed

    def fill(self, form: Form, index: int, go_to: Callable[[int], None], is_roomy: bool) -> None:
        review = self._review
        box = form.row((150 if is_roomy else 84 if form.width > 330 else 72) if review.is_coached else 48, 2)
        plot = paint_chart(form, box, review, index, self.stops())
        data = (("max", str(len(self._moves))), ("now", str(index)), ("text", self._standing(index)))
        slider = Box(plot.x, box.y, plot.w, box.h)
        form.add(Target("review-chart", slider, tr("Chance of winning, move by move"), SLIDER, data=data, repeats=True))
        form.sliders["review-chart"] = lambda share: go_to(round(share * len(self._moves)))
        no_coach = tr("The coach needs unlimited passes, so only the solver looked at this game.")
        if words := phrases.split(review.split) if review.split else no_coach * (not review.is_coached):
            form.paragraph(words, 12 if is_roomy else 11, form.theme.muted, CENTRE)
            form.y -= 6 * (not is_roomy)

    def _moment_at(self, index: int) -> Moment | None:
        return next((moment for moment in self._review.moments if moment.index == index), None)

    def _report(self, index: int) -> str:
        return speech.report(self.positions[index], self._moves[index], self.positions[index + 1])

    def _standing(self, index: int) -> str:
        chance, lost_at = self._review.chances()[index], self.last_winnable
        place = tr("Move {number} of {most}.", number=index, most=len(self._moves)) if index else tr("The deal.")
        outlook = ""
        if chance is not None and not is_won(self.positions[index]):
            outlook = tr("Chance of winning, by what could be seen: about {chance}.", chance=phrases.proportion(chance))
        if lost_at is None or index < lost_at:
            return phrases.sentences(place, outlook)
        if index == lost_at:
            return phrases.sentences(place, outlook, tr("After the marked move no win is left."))
        return phrases.sentences(place, tr("No win was left by now."))


def _notation(position: Position, move: str, count: int) -> str:
    if move == DRAW:
        return tr_count("{count} draw", "{count} draws", count)
    (step,) = steps_of(position, [move])
    if step.host:
        return tr("{card} on {host}", card=sign(step.card), host=sign(step.host))
    return tr("{card} up", card=sign(step.card)) if step.goes_up else tr("{card} across", card=sign(step.card))


REVIEW = KlondikeReview
