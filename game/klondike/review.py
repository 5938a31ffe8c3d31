"""Looks back over a game: the chance of winning at each move, and the moments that decided it."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import reduce
from itertools import pairwise
from typing import NamedTuple

from game.cards import Card
from game.klondike.advice import Adviser, Turning
from game.klondike.coach import rank_plans, serves, view_of, win_chance
from game.klondike.coach.judge import chance_after, compare
from game.klondike.hindsight import Hindsight
from game.klondike.hints import first_stretch
from game.klondike.rules import DRAW, Position, pile_of, play
from game.search import Search, Verdict


class Thresholds(NamedTuple):
    """Falls in the chance of winning."""

    suspect: float
    """A move that seems to cost this much gets a closer look."""
    mistake: float
    """It is a mistake if it still costs this much then."""
    bad_luck: float
    """A turned card that costs this much is worth showing."""


THRESHOLDS = {
    1: Thresholds(suspect=0.07, mistake=0.12, bad_luck=0.15),
    3: Thresholds(suspect=0.07, mistake=0.20, bad_luck=0.15),
}
"""By cards drawn. The coach's estimates are noisier in draw 3."""
MAX_MOMENTS = 3
_COARSE_POINTS = 8


class Kind(StrEnum):
    MISTAKE = "mistake"
    BAD_LUCK = "bad-luck"


class Moment(NamedTuple):
    index: int  # type: ignore[assignment]  # Hides tuple.index, which nothing needs.
    """The position before the player's move."""
    end: int
    """The position after it, or after a run of draws."""
    kind: Kind
    before: float
    after: float
    """For a mistake, the chance that the move left, before any card that it turned was seen."""
    better: tuple[str, ...] = ()
    """For a mistake: the better plan."""
    hidden_card: Card | None = None
    """For bad luck: the card that the move turned or, if `fatal`, one whose place made it lose. None if not found."""
    fatal: bool = False
    """The deal could be won before this move, and is proved lost after it."""


class Review:
    """`work` fills the fields in as it goes. If it is closed midway, a new call keeps the chances found so far."""

    def __init__(self, positions: Sequence[Position], moves: Sequence[str], adviser: Adviser) -> None:
        self._positions = tuple(positions)
        self._moves = tuple(moves)
        self._hindsight = Hindsight(adviser)
        self.chances: list[float | None] = [None] * len(positions)
        self.turning: Turning | None = None
        self.moments: list[Moment] = []
        self.all_mistakes: list[Moment] = []
        self.done = False

    @property
    def mistakes(self) -> int:
        return len(self.all_mistakes)

    def work(self) -> Search[None]:
        if self.done:
            return
        coached = serves(self._positions[0])
        if coached:
            yield from self._chart()
        self.turning = yield from self._hindsight.last_winnable(self._positions)
        if coached:
            yield from self._find_moments()
        self.done = True

    def _spans(self) -> list[tuple[int, int]]:
        """The positions before and after each card move, and each run of draws."""
        moves = self._moves
        inside_run = {index for index in range(1, len(moves)) if moves[index - 1] == moves[index] == DRAW}
        return list(pairwise(index for index in range(len(moves) + 1) if index not in inside_run))

    def _chart(self) -> Search[None]:
        last = len(self._moves)
        stretches: list[tuple[int, int]] = []
        for start, end in (*self._spans(), (last, last + 1)):
            if start and self._moves[start - 1] == DRAW and _is_in_step(self._positions[stretches[-1][0]]):
                start = stretches.pop()[0]
            stretches.append((start, end))
        for start, end in _coarse_first(stretches):
            if self.chances[start] is None:
                chance = yield from win_chance(view_of(self._positions[start]))
                self.chances[start:end] = [chance] * (end - start)
            yield

    def _find_moments(self) -> Search[None]:
        found = []
        for start, end in self._spans():
            if moment := (yield from self._judge(start, end)):
                found.append(moment)
            yield
        self.all_mistakes = [moment for moment in found if moment.kind is Kind.MISTAKE]
        self.moments = sorted(sorted(found, key=self._importance)[-MAX_MOMENTS:])

    def _importance(self, moment: Moment) -> tuple[bool, bool, bool, float]:
        still_mattered = self.turning is not None and moment.index <= self.turning.index
        return moment.fatal, still_mattered, moment.kind is Kind.MISTAKE, moment.before - moment.after

    def _judge(self, start: int, end: int) -> Search[Moment | None]:
        position, view = self._positions[start], view_of(self._positions[start])
        before, after = self.chances[start] or 0.0, self.chances[end] or 0.0
        fatal = self.turning is not None and self.turning.proved and start <= self.turning.index < end
        if not view.face_down:
            if before <= after:
                return None
            plans = yield from rank_plans(view, most=1)
            return Moment(start, end, Kind.MISTAKE, before, after, first_stretch(position, plans[0].moves), None, fatal)

        moves, thresholds = self._moves[start:end], THRESHOLDS[view.draw]
        turned = _card_turned(position, self._positions[end], moves[0])
        left = (yield from chance_after(view, moves)) if turned else after
        if before - left >= thresholds.suspect:
            best, closer = yield from compare(view, moves)
            if (
                best
                and best.chance - closer >= thresholds.mistake
                and not (yield from self._beat_the_coach(end, position, best.moves))
            ):
                return Moment(start, end, Kind.MISTAKE, best.chance, closer, best.moves, None, fatal)
        if fatal:
            assert self.turning
            card = yield from self._hindsight.card_to_blame(self._positions[self.turning.index :])
            return Moment(start, end, Kind.BAD_LUCK, before, after, (), card, fatal)
        if turned and before - left < thresholds.suspect and min(before, left) - after >= thresholds.bad_luck:
            return Moment(start, end, Kind.BAD_LUCK, before, after, (), turned)
        return None

    def _beat_the_coach(self, end: int, position: Position, plan: Sequence[str]) -> Search[bool]:
        """Whether the player kept a win that the coach's plan throws away, as a hint does when it overrules it."""
        if self.turning is None or end > self.turning.index:
            return False
        return (yield from self._hindsight.solve(reduce(play, plan, position))).verdict is Verdict.UNWINNABLE


def _is_in_step(position: Position) -> bool:
    """Whether this pass has the same packets as the next, so that drawing changes no card's reach, and no chance."""
    return not position.stock or len(position.waste) % position.draw == 0


def _card_turned(before: Position, after: Position, move: str) -> Card | None:
    pile = pile_of(before, move.partition(">")[0])
    return None if pile is None or before.hidden == after.hidden else after.piles[pile][-1]


def _coarse_first(stretches: list[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """A few from end to end, then ever more between them. Some come twice."""
    yield stretches[-1]
    stride = 1 << (len(stretches) // _COARSE_POINTS).bit_length()
    while stride:
        yield from stretches[::stride]
        stride //= 2
