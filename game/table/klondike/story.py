"""The review of a Klondike game, in words and a chart."""

from collections.abc import Callable, Sequence

from game.card_names import Signed, Spoken
from game.host.base import COACH
from game.klondike.advice import Adviser
from game.klondike.coach import serves
from game.klondike.hints import reason_for
from game.klondike.review import Kind, Moment, Review
from game.klondike.rules import DRAW, Position, is_won
from game.language import tr, tr_count
from game.player.session import Session
from game.search import Search
from game.table import wording
from game.table.chrome import Chrome
from game.table.context import Context
from game.table.klondike import speech
from game.table.klondike.board import KlondikeBoard
from game.table.klondike.chart import paint_chart
from game.table.klondike.plans import plan_in_words
from game.table.story import Remark, Stop, Story
from game.ui.form import Form
from game.ui.geometry import Box
from game.ui.sheet import SLIDER, Target
from game.ui.themes import BAD, FOCUS

SOUND_FALL = 0.1
"""A losing move that cost more of the chance than this may be no mistake, but is not called sound."""


class KlondikeStory(Story[Position]):
    def __init__(self, context: Context, session: Session) -> None:
        history = session.history
        self._context = context
        self.positions = history.positions[: history.cursor + 1]
        self._moves = [step.move for step in history.steps[: history.cursor]]
        self._review = Review(self.positions, self._moves, Adviser())
        self._is_coached = serves(self.positions[0])
        self.needs = COACH if self._is_coached else ""

    def board(self, chrome: Callable[[], Chrome]) -> KlondikeBoard:
        return KlondikeBoard(self._context, chrome)

    def work(self) -> Search[int | None]:
        yield from self._review.work()
        return self._review.mistakes if self._is_coached else None

    def moves_to(self, index: int) -> Sequence[str]:
        return self._moves[:index]

    def stops(self) -> list[Stop]:
        if not self._is_coached and self._lost_at is not None:
            return [Stop(self._lost_at, tr("Last winnable spot"), BAD)]
        return [
            Stop(moment.index, *((tr("Mistake"), BAD) if moment.kind is Kind.MISTAKE else (tr("Bad luck"), FOCUS)))
            for moment in self._review.moments
        ]

    def headline(self) -> str:
        review, turning = self._review, self._review.turning
        if not review.done:
            return tr("Looking through your game…")
        if is_won(self.positions[-1]):
            if not self._is_coached:
                return tr("You won, and within a limit on passes.")
            if not review.mistakes:
                return tr("You won, and the coach found no mistake.")
            slips = review.mistakes
            return tr_count(
                "You won, and the coach found {count} better plan.",
                "You won, and the coach found {count} better plans.",
                slips,
            )
        if turning is None:
            return tr("The solver found no way to win this deal, even from the start.")
        if turning.index == len(self._moves):
            return tr("This game could still have been won.")
        number, fatal = turning.index + 1, next((moment for moment in review.moments if moment.fatal), None)
        if not turning.proved:
            return tr("The solver found no win after move {number}.", number=number)
        if fatal is None or (fatal.kind is Kind.BAD_LUCK and not _is_plainly_sound(fatal)):
            return tr("The deal could be won until move {number}.", number=number)
        if fatal.kind is Kind.MISTAKE:
            return tr("The game slipped away at move {number}, when a better plan was in sight.", number=number)
        return tr("Bad luck: move {number} was sound, but the hidden cards were against it.", number=number)

    def remark(self, index: int) -> Remark:
        moment = next((moment for moment in self._review.moments if moment.index == index), None)
        if moment is None:
            played = self._moves[index : index + 1] if index == self._lost_at else ()
            last_move = (
                speech.report(self.positions[index - 1], self._moves[index - 1], self.positions[index]) if index else ""
            )
            return Remark(self._standing(index), wording.sentences(self._standing(index), last_move), played)
        shown, spoken = self._explain(moment, Signed), self._explain(moment, Spoken)
        if moment.kind is Kind.MISTAKE:
            return Remark(shown, spoken, moment.better)
        return Remark(shown, spoken, self._moves[index : index + 1], moment.hidden_card)

    def fill(self, form: Form, index: int, go_to: Callable[[int], None], is_roomy: bool) -> None:
        box = form.row(190 if is_roomy else 96 if form.width > 330 else 76, 12 if is_roomy else 4)
        plot = paint_chart(form, box, self._review.chances, index, self.stops(), self._lost_at)
        data = (("max", str(len(self._moves))), ("now", str(index)), ("text", self._standing(index)))
        slider = Box(plot.x, box.y, plot.w, box.h)
        form.add(Target("review-chart", slider, tr("Chance of winning, move by move"), SLIDER, data=data, repeats=True))
        form.sliders["review-chart"] = lambda share: go_to(round(share * len(self._moves)))

    @property
    def _lost_at(self) -> int | None:
        """The last position that could be won, where the next is proved lost."""
        turning = self._review.turning
        return turning.index if turning and turning.proved else None

    def _standing(self, index: int) -> str:
        chance, lost_at = self._review.chances[index], self._lost_at
        place = tr("Move {number} of {most}.", number=index, most=len(self._moves)) if index else tr("The deal.")
        if not self._is_coached:
            outlook = tr("The coach needs unlimited passes, so only the solver looked at this game.")
        elif chance is None or is_won(self.positions[index]):
            outlook = ""
        else:
            outlook = tr("Chance of winning, by what could be seen: {chance}.", chance=wording.percent(chance))
        if lost_at is None or index < lost_at:
            return wording.sentences(place, outlook)
        truth = tr("After the marked move no win is left.") if index == lost_at else tr("No win was left by now.")
        return wording.sentences(place, outlook, truth)

    def _explain(self, moment: Moment, named: type[Spoken]) -> str:
        position, move = self.positions[moment.index], self._moves[moment.index]
        if moment.kind is Kind.MISTAKE:
            odds = {"before": wording.percent(moment.before), "after": wording.percent(moment.after)}
            if move == DRAW:
                cost = tr("Drawing here cut your chance from {before} to {after}.", **odds)
            else:
                cost = tr(
                    "Moving {card:object} cut your chance from {before} to {after}.", card=named(move[:2]), **odds
                )
            plan = plan_in_words(position, reason_for(position, moment.better), named)
            return wording.sentences(cost, tr("There was a better plan."), plan)
        sound = (
            tr("Drawing here was sound.")
            if move == DRAW
            else tr("Moving {card:object} was sound.", card=named(move[:2]))
        )
        if not _is_plainly_sound(moment):
            sound = tr("No clearly better plan was in sight.")
        if moment.hidden_card is None:
            return wording.sentences(
                sound, tr("The order of the hidden cards made it lose, and you could not have known.")
            )
        card = named(moment.hidden_card)
        if moment.fatal:
            return wording.sentences(
                sound, tr("It lost because of where {card} lay hidden, which you could not know.", card=card)
            )
        odds = {"before": wording.percent(moment.before), "after": wording.percent(moment.after)}
        return wording.sentences(
            sound, tr("It turned up {card:object}, and your chance fell from {before} to {after}.", card=card, **odds)
        )


def _is_plainly_sound(moment: Moment) -> bool:
    return not moment.fatal or moment.before - moment.after <= SOUND_FALL
