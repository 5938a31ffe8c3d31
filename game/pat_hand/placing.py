"""Which row the coach gives a card: a row for each suit, bent where the grid offers something better.

Chances are whole percentages, so every machine makes the same choice. docs/solvers.md explains the weights.
"""

from collections import Counter
from itertools import permutations
from math import comb

from game.cards import DECK, RANK, RANKS, SUIT, SUITS, Card
from game.pat_hand.rules import CARDS, SIDE, STRAIGHTS, pat_hand

Row = list[Card]

_CERTAIN = 100
_ANY_TWO = 2
"""Two cards of a hand come together by chance, so only further ones earn anything."""


def best_row(rows: list[Row], card: Card) -> int:
    """The index of a row with room."""
    outlook = _Outlook(rows, card)
    best = max((index for index, row in enumerate(rows) if len(row) < SIDE), key=outlook.appeal)
    return rows.index(rows[best])  # Of empty rows, the top one.


class _Outlook:
    def __init__(self, rows: list[Row], card: Card) -> None:
        self._rows = rows
        self._card = card
        self._suits = [Counter(SUIT[held] for held in row) for row in rows]
        self._seen = sum(self._suits, Counter([SUIT[card]]))
        self._homes = max(permutations(range(SIDE), len(SUITS)), key=self._suitedness)
        """The row of each suit. The row left over is spare."""

    def appeal(self, index: int) -> int:
        """Most of all a growing flush, then a hand completed with a card that its suit can spare."""
        row, suit = self._rows[index], SUIT[self._card]
        alike = self._suits[index][suit]
        flush = 1400 * (alike + 1) if alike == len(row) else 0
        owner = self._homes.index(index) if index in self._homes else None
        completes = pat_hand([*row, self._card]) is not None
        bonus = flush + completes * 60 * self._chance_of_more(suit, SIDE + 1 - self._seen[suit])
        # A suit has little claim to a mixed row that is about to be a hand.
        if owner is None or (completes and owner != suit and self._suits[index][owner] <= _ANY_TWO):
            return bonus + 200 + self._rank_appeal(row, _CERTAIN)
        strays = len(row) - self._suits[index][owner]
        has_five = self._chance_of_more(owner, SIDE - self._seen[owner])
        appeal = bonus + self._rank_appeal(row, _CERTAIN - has_five)
        if owner == suit:
            return appeal + 1100 + 200 * alike - 300 * strays
        # An intruder does least harm in a cell that the row's own suit would have left empty anyway,
        # and where one swap can send two intruders home.
        needs_the_cell = self._chance_of_more(owner, SIDE - len(row))
        can_exchange = owner in self._suits[self._homes[suit]]
        return appeal - 24 * needs_the_cell - 2 * has_five + 200 * strays + 600 * can_exchange

    def _rank_appeal(self, row: Row, no_flush: int) -> int:
        """What the card does for a straight or a full house, in a row with this chance of needing one."""
        before, after = _rank_progress(row), _rank_progress([*row, self._card])
        gained = max((now for was, now in zip(before, after, strict=True) if now > was), default=0)
        appeal = max(gained - _ANY_TWO, 0) * 3 * (_CERTAIN + no_flush)
        if max(after) > len(row):
            appeal += max(len(row) + 1 - _ANY_TWO, 0) * 3 * no_flush
        elif max(before) == len(row):
            appeal -= max(len(row) - _ANY_TWO, 0) * 200
        return appeal

    def _suitedness(self, homes: tuple[int, ...]) -> int:
        """Four for each card in its own suit's row, less three for each in another's."""
        return sum(7 * self._suits[row][suit] - 3 * len(self._rows[row]) for suit, row in enumerate(homes))

    def _chance_of_more(self, suit: int, count: int) -> int:
        """That at least this many of the cards to come are of a suit."""
        dealt = self._seen.total()
        to_come, unseen, suited = CARDS - dealt, len(DECK) - dealt, len(RANKS) - self._seen[suit]
        enough = range(max(count, 0), min(suited, to_come) + 1)
        ways = sum(comb(suited, more) * comb(unseen - suited, to_come - more) for more in enough)
        return _CERTAIN * ways // comb(unseen, to_come)


def _rank_progress(row: Row) -> tuple[int, int]:
    """The most of a row's cards that belong to one straight, and to one full house."""
    ranks = Counter(RANK[card] for card in row)
    most, second, *_ = [*sorted(ranks.values(), reverse=True), 0, 0]
    return max(len(straight.intersection(ranks)) for straight in STRAIGHTS), min(most, 3) + min(second, 2)
