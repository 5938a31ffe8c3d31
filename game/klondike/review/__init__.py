"""Looks back over a game: its chances, its luck, and the moments that decided it."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from game.analysis import Findings, LuckAndSkill, Slip, Study
from game.klondike.advice import Adviser, Turning
from game.klondike.coach import can_coach
from game.klondike.hints import HintFinder
from game.klondike.progress import find_progress, has_plain_move
from game.klondike.review.chances import Estimates
from game.klondike.review.hindsight import VERDICT_STATES, card_to_blame
from game.klondike.review.moments import Moment, MomentKind, judge
from game.klondike.rules import Position, is_won, pile_of, play
from game.moves import Move
from game.search import Search, Verdict

SUSPECT = 0.06
"""A move that seems to cost this much of the chance is tried on redeals."""
MOST_SUSPECTS = 4
UNLUCKY = 0.15
"""A turned card that is this much worse than the average is worth showing."""
DIGITS = 3


class Review(Study):
    """Its work fills the fields in as it goes. Any number of callers may take turns at it."""

    def __init__(self, start: Position, moves: Sequence[str]) -> None:
        self.positions, self.moves = list(accumulate(moves, play, initial=start)), moves
        self.is_coached = can_coach(start)
        self.estimates = Estimates(self.positions, moves)
        self.turning: Turning | None = None
        self.was_never_winnable = False
        """Whether that is proved."""
        self.moments: list[Moment] = []
        self.done = False
        self._adviser = Adviser(2 * VERDICT_STATES)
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
        """The moment that lost the game; then the player's own, the costliest first; then the cards'."""
        return sorted(self.moments, key=lambda one: (one.fatal, bool(one.better), one.cost), reverse=True)

    def chances(self) -> list[float | None]:
        """For the chart. Redeals know better than the weights what a slip left, until a card turns and tells more."""
        chances = self.estimates.chances()
        for slip in (one for one in self.moments if one.kind in (MomentKind.MISTAKE, MomentKind.INACCURACY)):
            for index in range(slip.index + 1, len(chances)):
                if not slip.after or self.positions[index].hidden == self.positions[slip.index].hidden:
                    chances[index] = min(chances[index] or 0, slip.after)
        return chances

    def work(self, until_split: bool = False) -> Search[None]:
        # Not `yield from`, which would close the shared steps along with this one caller's turn.
        for _ in self._steps:
            if until_split and self.split:
                return
            yield

    def findings(self) -> Findings:
        costs: Counter[str] = Counter()
        for moment in self.moments:
            if moment.idea and moment.kind is not MomentKind.UNCLEAR and self._is_telling(moment):
                costs[moment.idea] += moment.cost  # type: ignore[assignment]  # A Counter holds any number.
        slips = filter(None, map(self.slip_of, self.moments))
        return Findings(sum(moment.kind is MomentKind.MISTAKE for moment in self.moments), costs, tuple(slips))

    def summary(self) -> dict[str, object]:
        assert self.split
        shown = LuckAndSkill(*(round(chance, DIGITS) for chance in self.split))
        moments = [
            {"move": self.number_of(one), "kind": one.kind, "fatal": one.fatal, "better": one.better, "idea": one.idea}
            for one in self.moments
        ]
        chances = {"start": shown.start, "luck": shown.luck, "given_away": round(shown.given_away, DIGITS)}
        return chances | {"end": int(shown.end), "moments": moments}

    def number_of(self, moment: Moment) -> int:
        """Of its move, from 1. A missed way takes that of the last move made."""
        return min(moment.index + 1, len(self.moves))

    def slip_of(self, moment: Moment) -> Slip | None:
        """The moment as something to practise, if it is one."""
        if moment.kind in (MomentKind.MISTAKE, MomentKind.MISSED_WAY) and self.is_coached and self._is_telling(moment):
            played = "".join(self.moves[moment.index : moment.index + 1])
            return Slip(tuple(self.moves[: moment.index]), played, moment.better, moment.idea or "")
        return None

    def _is_telling(self, moment: Moment) -> bool:
        """A player who walks away from plain moves has overlooked nothing."""
        return bool(moment.better) and not (moment.kind is MomentKind.MISSED_WAY and has_plain_move(self.positions[-1]))

    def _all_steps(self) -> Search[None]:
        if self.is_coached:
            yield from self.estimates.chart()
            yield from self.estimates.count_luck()
        if is_won(self.positions[-1]):
            self.turning = Turning(len(self.moves), proved=False)
        else:
            self.turning = yield from self._adviser.last_winnable(self.positions)
        if self.turning is None:
            verdict = yield from self._adviser.verdict(self.positions[0])
            self.was_never_winnable = verdict is Verdict.UNWINNABLE
        found = (yield from self._judged(self.turning.index)) if self.turning and self.is_coached else []
        if self.moves and not is_won(self.positions[-1]):
            found += yield from self._missed_ways()
        self.moments, self.done = sorted(found), True

    def _judged(self, last_winnable: int) -> Search[list[Moment]]:
        """What follows a loss is not judged, since no advice could have saved it."""
        falls = yield from self.estimates.falls(SUSPECT, last_winnable)
        suspects = {*sorted(falls, key=falls.__getitem__)[-MOST_SUSPECTS:], self.lost_at}
        found = []
        for index, move in enumerate(self.moves[: last_winnable + 1]):
            fatal, moment = index == self.lost_at, None
            if index in suspects:
                moment = yield from judge(self.positions[index], move, index, fatal, self._adviser)
            if moment and moment.kind is MomentKind.BAD_LUCK:
                moment = moment._replace(hidden_card=(yield from card_to_blame(self.positions[index:])))
            if moment := moment or self._unlucky_card(index):
                found.append(moment)
        return found

    def _unlucky_card(self, index: int) -> Moment | None:
        luck, pile = (
            self.estimates.lucks.get(index, 0),
            pile_of(self.positions[index], Move.parse(self.moves[index]).card),
        )
        if luck > -UNLUCKY or pile is None:
            return None
        after, card = self.estimates.known[index + 1], self.positions[index + 1].piles[pile][-1]
        return Moment(index, MomentKind.BAD_LUCK, False, after - luck, after, hidden_card=card)

    def _missed_ways(self) -> Search[list[Moment]]:
        index, position = len(self.moves), self.positions[-1]
        if self.turning and self.turning.index == index:
            plan = (yield from HintFinder(self._adviser).hint(position)).moves
            moment = Moment(index, MomentKind.MISSED_WAY, True, self.estimates.known.get(index, 0))
        elif (self.lost_at is not None or self.was_never_winnable) and not has_plain_move(position):
            plan = (yield from find_progress(position)).moves
            moment = Moment(index, MomentKind.MISSED_WAY)
        else:
            return []
        return [moment.advising(position, plan)] if plan else []


@lru_cache(maxsize=3)
def review_of(start: Position, moves: tuple[str, ...]) -> Review:
    """The end of a game, its review and the statistics share the one piece of work."""
    return Review(start, moves)
