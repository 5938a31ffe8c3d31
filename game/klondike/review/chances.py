"""A game's chances as backgammon programs keep them: the start, plus luck, less what was given away, is the result."""

from collections.abc import Sequence
from itertools import pairwise

from game.analysis import LuckAndSkill
from game.klondike.coach import chance_of_turning, view_of, win_chance
from game.klondike.review.luck import luck_of
from game.klondike.rules import DRAW, Position, is_won
from game.search import Search


class Estimates:
    def __init__(self, positions: Sequence[Position], moves: Sequence[str]) -> None:
        self._positions, self._moves = positions, moves
        self._turns = [index for index, (one, other) in enumerate(pairwise(positions)) if one.hidden != other.hidden]
        """The moves that turn a card."""
        self.known: dict[int, float] = {}
        """The chance at each position that has been valued."""
        self.lucks: dict[int, float] = {}
        """Of each move that turns a card."""
        self.split: LuckAndSkill | None = None

    def chances(self) -> list[float | None]:
        """At every position. Between those that were valued it moves too little to be worth a search."""
        chances: list[float | None] = []
        for index in range(len(self._positions)):
            is_carried = index and index - 1 not in self._turns
            chances.append(self.known.get(index, chances[-1] if is_carried else None))
        return chances

    def chart(self) -> Search[None]:
        for index in (0, *(turn + 1 for turn in self._turns), len(self._moves)):
            yield from self.chance_at(index)

    def count_luck(self) -> Search[None]:
        for turn in self._turns:
            self.lucks[turn] = yield from luck_of(self._positions[turn], self._moves[turn])
        start = yield from self.chance_at(0)
        self.split = LuckAndSkill(start, sum(self.lucks.values()), float(is_won(self._positions[-1])))

    def chance_at(self, index: int) -> Search[float]:
        if index not in self.known:
            self.known[index] = yield from win_chance(view_of(self._positions[index]))
        return self.known[index]

    def falls(self, least: float, last: int) -> Search[dict[int, float]]:
        """What each move up to `last` seems to cost, if that is much, before any card that it turns is seen."""
        found: dict[int, float] = {}
        for turn, next_turn in pairwise([-1, *self._turns, len(self._moves)]):
            stretch = range(turn + 1, min(next_turn, last, len(self._moves) - 1) + 1)
            yield from self._bisect([index for index in stretch if self._matters(index)], least, found)
        return found

    def _bisect(self, moves: Sequence[int], least: float, found: dict[int, float]) -> Search[None]:
        if moves and (fall := (yield from self.chance_at(moves[0])) - (yield from self._left_by(moves[-1]))) >= least:
            if len(moves) == 1:
                found[moves[0]] = fall
            else:
                yield from self._bisect(moves[: len(moves) // 2], least, found)
                yield from self._bisect(moves[len(moves) // 2 :], least, found)

    def _left_by(self, index: int) -> Search[float]:
        if index in self._turns:
            return (yield from chance_of_turning(view_of(self._positions[index]), self._moves[index]))
        return (yield from self.chance_at(index + 1))

    def _matters(self, index: int) -> bool:
        """A draw does not, where this pass has the same packets as the next."""
        position = self._positions[index]
        return self._moves[index] != DRAW or bool(position.stock and len(position.waste) % position.draw)
