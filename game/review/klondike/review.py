"""The review of a Klondike game: its story, its moments, its chart and its moves."""

from collections.abc import Callable
from itertools import groupby

from game.analysis import SecondChance, Slip
from game.klondike.analysis import ANALYSIS
from game.klondike.review import review_of
from game.klondike.review.moments import Moment, MomentKind
from game.klondike.rules import DRAW, Position, is_won
from game.language import tr, tr_count
from game.player.session import Session
from game.review.game_review import ListedMove, Remark, Stop
from game.review.klondike.chart import paint_chart
from game.review.klondike.moments import badge_of, remark_on
from game.review.piles import PilesReview
from game.search import Search, Verdict
from game.table import phrases
from game.table.context import Context
from game.ui.form import Form
from game.ui.geometry import Box
from game.ui.sheet import SLIDER, Target


class KlondikeReview(PilesReview[Position]):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        self._review = review_of(self.positions[0], self.moves)
        self.needs = ANALYSIS.coach_part if self._review.is_coached else ""

    def work(self) -> Search[None]:
        """The story comes first, and the chart and the other moments fill in behind it."""
        steps = self._review.work()
        while not self._review.has_story:
            next(steps)
            yield
        if self._review.deciding:
            self._tell_story(self._review.deciding)
        elif self._review.turning is None:
            self.story = self.story_of_impossible_deal(
                Verdict.UNWINNABLE if self._review.was_never_winnable else Verdict.UNKNOWN
            )
        else:
            yield from super().work()
        yield from steps

    def _tell_story(self, deciding: Moment) -> None:
        self.story = self._remark_on(deciding)
        if deciding.kind is not MomentKind.MISSED_WAY:
            self.second_chance = SecondChance(
                Verdict.WINNABLE, deciding.index, is_proved_last=True, because=deciding.because
            )

    @property
    def details_label(self) -> str:
        return tr("Chart and all moves") if self._review.is_coached else super().details_label

    def remark(self, index: int) -> Remark:
        moment = self._moment_at(index)
        return self._remark_on(moment) if moment else super().remark(index)

    def standing(self, index: int) -> str:
        chance = self._review.chances()[index]
        if not chance or is_won(self.positions[index]):
            return super().standing(index)
        if chance == 1:
            return phrases.sentences(super().standing(index), tr("The game can be won with no more guessing."))
        outlook = tr("Your chance of winning was about {chance}.", chance=phrases.proportion(chance))
        return phrases.sentences(super().standing(index), outlook)

    def slip(self, index: int) -> Slip | None:
        moment = self._moment_at(index)
        return moment and self._review.slip_of(moment)

    def stops(self) -> list[Stop]:
        return [
            Stop(moment.index, badge_of(moment).label, badge_of(moment).colour, self._review.number_of(moment))
            for moment in self._review.ranked
        ]

    def listing(self) -> list[ListedMove]:
        def group_of(index: int) -> object:
            """Draws that follow one another share an entry, unless one of them is a moment."""
            return DRAW if self.moves[index] == DRAW and not self._moment_at(index) else index

        listed = []
        for _, group in groupby(range(len(self.moves)), group_of):
            first, *others = group
            if self.moves[first] == DRAW:
                text = report = tr_count("{count} draw", "{count} draws", len(others) + 1)
            else:
                text, report = self.notation(first), self.report(first)
            spoken = f"{tr('Move {number}', number=first + 1)}: {report}"
            if moment := self._moment_at(first):
                label, colour, mark = badge_of(moment)
                listed.append(ListedMove(first, first + 1, text, f"{spoken} {label}", mark, colour))
            else:
                listed.append(ListedMove(first + 1 + len(others), first + 1, text, spoken))
        return listed

    def fill_picture(self, form: Form, index: int, go_to: Callable[[int], None], is_roomy: bool) -> None:
        title = tr("Chance of winning, move by move")
        if self._review.is_coached:
            form.text(title, form.row(14, 0), 12, form.theme.muted)
        box = form.row(48 if not self._review.is_coached else 130 if is_roomy else 70, 4)
        plot = paint_chart(form, box, self._review, index, self.stops())
        data = (("max", str(len(self.moves))), ("now", str(index)), ("text", self.standing(index)))
        form.add(Target("review-chart", Box(plot.x, box.y, plot.w, box.h), title, SLIDER, data=data, repeats=True))
        form.sliders["review-chart"] = lambda share: go_to(round(share * len(self.moves)))

    def _moment_at(self, index: int) -> Moment | None:
        return next((moment for moment in self._review.moments if moment.index == index), None)

    def _remark_on(self, moment: Moment) -> Remark:
        move = self.moves[moment.index] if moment.index < len(self.moves) else ""
        return remark_on(moment, self.hints, self.positions[moment.index], move)


REVIEW = KlondikeReview
