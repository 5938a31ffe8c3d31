"""The stock and waste as one row of cards, so that turning cards is never a move of its own.

It gives the same answers as klondike/stock.py, and exists because the solver asks for them at every state.
"""

from collections.abc import Sequence

from game.klondike.solver.bits import SPARE, WIDTH

TURNOVER = 32
"""A *cursor* is the size of the waste, plus this much for each turn-over left under a pass limit."""

_MAX_REMEMBERED = 8192

Reach = tuple[int, int, int]
"""The cards within reach; those of them that need no turn-over; and the *options*.

The options hold a bit for each card within reach and each number of turn-overs that can be left
after taking it. Of two states that differ only in their cursor, one whose options include the
other's is at least as good.
"""


class Stock:
    def __init__(self, order: Sequence[int], draw: int, limited: bool) -> None:
        self.order = order
        self.draw = draw
        self.limited = limited
        self.cards = sum(order)
        self.before = {card: sum(order[:index]) for index, card in enumerate(order)}
        self._reaches: dict[int, Reach] = {}

    def row(self, remaining: int) -> list[int]:
        return [card for card in self.order if card & remaining]

    def reach(self, remaining: int, cursor: int) -> Reach:
        key = remaining & self.cards | cursor << WIDTH
        reach = self._reaches.get(key)
        if reach is None:
            if len(self._reaches) == _MAX_REMEMBERED:
                self._reaches.clear()
            reach = self._reaches[key] = self._find_reach(remaining, cursor)
        return reach

    def cursor_after(self, card: int, remaining: int, cursor: int, this_pass: int) -> int:
        waste = (remaining & self.before[card]).bit_count()
        if not self.limited:
            return waste
        return waste + cursor - cursor % TURNOVER - (0 if card & this_pass else TURNOVER)

    def draws_to(self, card: int, remaining: int, cursor: int) -> int:
        """How many times the player draws to bring a card within reach to the top."""
        waste = cursor % TURNOVER
        depth = (remaining & self.before[card]).bit_count() + 1
        if card & self.reach(remaining, cursor)[1]:
            return -((waste - depth) // self.draw)
        return 1 - (waste - (remaining & self.cards).bit_count()) // self.draw - -depth // self.draw

    def _find_reach(self, remaining: int, cursor: int) -> Reach:
        row = self.row(remaining)
        if not row:
            return 0, 0, SPARE
        turnovers, waste = divmod(cursor, TURNOVER)
        next_pass = sum(row[self.draw - 1 :: self.draw]) | row[-1]
        this_pass = sum(row[waste - 1 :: self.draw]) | row[-1] if waste else next_pass
        either = this_pass | next_pass
        if not self.limited:
            return either, this_pass, either
        options = this_pass
        for _ in range(turnovers):
            options = options << WIDTH | either
        return either if turnovers else this_pass, this_pass, options
