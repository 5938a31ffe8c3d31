"""Looks back over a game: the move that decided it, its other moments, its chances and its luck."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from game.analysis import Findings, LuckAndSkill, Slip, Study
from game.klondike.advice import ADVISER, Adviser, Turning
from game.klondike.coach import can_coach
from game.klondike.hints.plans import checked_plan
from game.klondike.progress import find_progress, has_plain_move
from game.klondike.review.chances import Estimates
from game.klondike.review.moments import Moment, MomentKind, judge, judge_fatal, merged
from game.klondike.rules import Position, is_won, pile_of, play
from game.moves import Move
from game.search import Search

SUSPECT = 0.03
"""A move that seems to cost this much of the chance is tried on redeals."""
MOST_SUSPECTS = 10
UNLUCKY = 0.15
"""An uncovered card that is this much worse than the average is worth showing."""
DIGITS = 3


class Review(Study):
    """Its work fills the fields in as it goes. Any number of callers may take turns at it."""

    def __init__(self, start: Position, moves: Sequence[str], adviser: Adviser | None = None) -> None:
        self.positions, self.moves = list(accumulate(moves, play, initial=start)), moves
        self.is_coached = can_coach(start)
        self.estimates = Estimates(self.positions, moves)
        self.turning: Turning | None = None
        self.was_never_winnable = False
        """Whether that is proved."""
        self.deciding: Moment | None = None
        """The move that is proved to have lost the game, or the place where a win was given up."""
        self.has_story = False
        """Whether the three fields above are known. They come first."""
        self.moments: list[Moment] = []
        self.unexplained: list[Moment] = []
        """Moves that did worse on redeals for no reason that could be named. The player is not told of them."""
        self.done = False
        self._adviser = adviser or Adviser()
        self._steps = self._all_steps()

    @property
    def split(self) -> LuckAndSkill | None:
        return self.estimates.split

    @property
    def lost_at(self) -> int | None:
        """The last position that could be won, where the next is proved lost."""
        return self.turning.index if self.turning and self.turning.proved else None

    @property
    def ranked(self) -> list[Moment]:
        """The moment that decided the game; then the player's own, the costliest first; then the unlucky cards."""
        return sorted(self.moments, key=lambda one: (one.fatal, bool(one.better), one.cost), reverse=True)

    def chances(self) -> list[float | None]:
        """At each position, as the live indicator gives it. None until it is known, and where there is none."""
        return self.estimates.chances

    def work(self, until_split: bool = False) -> Search[None]:
        if until_split:
            yield from self._count_luck()
            return
        # Not `yield from`, which would close the shared steps along with this one caller's turn.
        for _ in self._steps:
            yield

    def findings(self) -> Findings:
        costs: defaultdict[str, float] = defaultdict(float)
        for moment in self.moments:
            if moment.idea and moment.kind is not MomentKind.UNCLEAR and self._teaches(moment):
                costs[moment.idea] += moment.cost
        slips = filter(None, map(self.slip_of, self.moments))
        return Findings(sum(moment.kind is MomentKind.MISTAKE for moment in self.moments), dict(costs), tuple(slips))

    def summary(self) -> dict[str, object]:
        assert self.split
        shown = LuckAndSkill(*(round(chance, DIGITS) for chance in self.split))
        chances = {"start": shown.start, "luck": shown.luck, "given_away": round(shown.given_away, DIGITS)}
        return chances | {"end": int(shown.end), "moments": [self._summary_of(moment) for moment in self.moments]}

    def number_of(self, moment: Moment) -> int:
        """Of its move, from 1. A missed way takes that of the last move made."""
        return min(moment.index + 1, len(self.moves))

    def slip_of(self, moment: Moment) -> Slip | None:
        """The moment as something to practise, if it is one."""
        if moment.kind in (MomentKind.MISTAKE, MomentKind.MISSED_WAY) and self.is_coached and self._teaches(moment):
            played = self.moves[moment.index] if moment.index < len(self.moves) else ""
            before = tuple(self.moves[: moment.index])
            return Slip(before, played, moment.better, moment.idea or "", because=moment.because)
        return None

    def _summary_of(self, moment: Moment) -> dict[str, object]:
        because = moment.because
        return {
            "move": self.number_of(moment),
            "kind": moment.kind,
            "fatal": moment.fatal,
            "better": moment.better,
            "idea": moment.idea,
            "because": because and {"kind": because.kind, "card": because.card},
            "risk": bool(because and because.is_risk),
        }

    def _teaches(self, moment: Moment) -> bool:
        """A player who walks away from plain moves has overlooked nothing."""
        return bool(moment.better) and not (moment.kind is MomentKind.MISSED_WAY and has_plain_move(self.positions[-1]))

    def _all_steps(self) -> Search[None]:
        yield from self._find_story()
        self.moments, self.has_story = [self.deciding] if self.deciding else [], True
        found = []
        if self.is_coached:
            yield from self.estimates.chart(self.turning, self._adviser)
            found += yield from self._errors()
            yield from self._count_luck()
            found += self._unlucky_cards({moment.index for moment in found + self.moments})
        found += yield from self._way_on_after_loss()
        if self.deciding and self.deciding.kind is MomentKind.MISSED_WAY:
            self.deciding = self.deciding._replace(cost=self.chances()[-1] or 0)
        self.moments = merged([*found, self.deciding] if self.deciding else found)
        self.deciding = next((moment for moment in self.moments if moment.fatal), None)
        self.done = True

    def _find_story(self) -> Search[None]:
        last = len(self.moves)
        if is_won(self.positions[-1]):
            self.turning = Turning(last, proved=False)
            return
        self.turning = yield from self._adviser.last_winnable(self.positions)
        if self.turning is None:
            self.was_never_winnable = self._adviser.was_never_winnable(self.positions)
        elif (index := self.lost_at) is not None:
            self.deciding = yield from judge_fatal(self.positions[index], self.moves[index], index, self._adviser)
        elif self.moves and self.turning.index == last:
            plan = (yield from checked_plan(self.positions[-1], self._adviser)).moves
            missed = Moment(last, MomentKind.MISSED_WAY, fatal=True)
            self.deciding = missed.advising(self.positions[-1], plan) if plan else None

    def _count_luck(self) -> Search[None]:
        if self.is_coached:
            yield from self.estimates.count_luck()

    def _errors(self) -> Search[list[Moment]]:
        """What follows the loss is not judged, since no advice could have saved it."""
        falls = {}
        for index in range(self.turning.index if self.turning else 0):
            if (fall := (yield from self.estimates.fall(index))) >= SUSPECT:
                falls[index] = fall
        found: list[Moment] = []
        for index in sorted(falls, key=falls.__getitem__)[-MOST_SUSPECTS:]:
            if moment := (yield from judge(self.positions[index], self.moves[index], index, self._adviser)):
                (found if moment.because else self.unexplained).append(moment)
        return found

    def _unlucky_cards(self, judged: set[int]) -> list[Moment]:
        found = []
        for index, luck in self.estimates.lucks.items():
            pile = pile_of(self.positions[index], Move.parse(self.moves[index]).card)
            is_before_loss = self.turning is not None and index <= self.turning.index
            if luck <= -UNLUCKY and is_before_loss and index not in judged and pile is not None:
                card = self.positions[index + 1].piles[pile][-1]
                found.append(Moment(index, MomentKind.BAD_LUCK, cost=-luck, unlucky_card=card))
        return found

    def _way_on_after_loss(self) -> Search[list[Moment]]:
        """A lost game may still have had a move that the player did not see."""
        position, is_lost = self.positions[-1], self.lost_at is not None or self.was_never_winnable
        if not self.moves or not is_lost or has_plain_move(position):
            return []
        plan = (yield from find_progress(position)).moves
        return [Moment(len(self.moves), MomentKind.MISSED_WAY).advising(position, plan)] if plan else []


@lru_cache(maxsize=3)
def review_of(start: Position, moves: tuple[str, ...]) -> Review:
    """The end of a game, its review and the statistics share the one piece of work."""
    return Review(start, moves, ADVISER)
