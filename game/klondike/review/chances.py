"""A game's chance of winning at each position, and how much of its result was luck."""

from collections.abc import Sequence

from game.analysis import LuckAndSkill
from game.klondike.advice import Adviser, Turning
from game.klondike.chance import chance_given, without_free_draws
from game.klondike.coach import chance_of_plan, view_of, win_chance
from game.klondike.review.luck import luck_of
from game.klondike.rules import Position, is_won
from game.search import Search, Verdict

_UNDECIDED_STATES = 1000
"""For each position after the last that is proved winnable, until one is proved lost."""


class Estimates:
    """Its searches can be closed midway, and start again where they stopped."""

    def __init__(self, positions: Sequence[Position], moves: Sequence[str]) -> None:
        self._positions, self._moves = positions, moves
        self._uncovering = [at for at in range(len(moves)) if positions[at].hidden != positions[at + 1].hidden]
        self.chances: list[float | None] = [None] * len(positions)
        """At each position, once it is known."""
        self.lucks: dict[int, float] = {}
        """Of each move that uncovers a card."""
        self.split: LuckAndSkill | None = None

    def chart(self, turning: Turning | None, adviser: Adviser) -> Search[None]:
        verdict = Verdict.WINNABLE
        valued: dict[Position, float | None] = {}
        for index, position in enumerate(self._positions):
            if verdict is not Verdict.UNWINNABLE and (turning is None or index > turning.index):
                is_proved = turning is not None and turning.proved
                verdict = Verdict.UNWINNABLE if is_proved else (yield from adviser.verdict(position, _UNDECIDED_STATES))
            if (key := without_free_draws(position)) not in valued or verdict is Verdict.UNWINNABLE:
                valued[key] = yield from chance_given(position, verdict, adviser)
            self.chances[index] = valued[key]

    def count_luck(self) -> Search[None]:
        """By what could be seen alone: the solver's verdicts would make luck look like skill."""
        for index in self._uncovering:
            if index not in self.lucks:
                self.lucks[index] = yield from luck_of(self._positions[index], self._moves[index])
        if not self.split:
            start = yield from win_chance(view_of(self._positions[0]))
            self.split = LuckAndSkill(start, sum(self.lucks.values()), float(is_won(self._positions[-1])))

    def fall(self, index: int) -> Search[float]:
        """What a move seems to cost, before any card that it uncovers is seen. The chart must be done."""
        left = self.chances[index + 1]
        if index in self._uncovering and sum(self._positions[index].hidden) > 1:
            left = yield from chance_of_plan(self._positions[index], [self._moves[index]])
        return (self.chances[index] or 0) - (left or 0)
