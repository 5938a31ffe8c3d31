"""Branch and bound over every split into five pat hands, and every way to give them rows."""

from collections.abc import Iterator, Sequence

from game.cards import Card
from game.pat_hand.hands import HandIndex, list_hands, members
from game.pat_hand.rules import CARDS, SIDE
from game.pat_hand.swaps import count_swaps, trips_of
from game.search import Search

_ROWS = [((1 << SIDE) - 1) << SIDE * row for row in range(SIDE)]
_MAX_DEAD_ENDS = 100_000


def nearest_win(grid: Sequence[Card]) -> Search[list[int] | None]:
    """The goal row of each cell's card in the win that is fewest swaps away, if there is a win.

    Of equally near wins it prefers one in which a broken row is a single swap from its hand.
    """
    overlaps: dict[int, list[int]] = {}
    by_overlap: list[list[int]] = [[] for _ in range(SIDE + 1)]
    for count, hand in enumerate((yield from list_hands(grid))):
        overlaps[hand] = [(hand & row).bit_count() for row in _ROWS]
        by_overlap[max(overlaps[hand])].append(hand)
        if count % 100 == 0:
            yield
    index = HandIndex([hand for hands in reversed(by_overlap) for hand in hands], CARDS)
    yield from index.build()
    search = _Par(index, overlaps)
    yield from search.split((1 << CARDS) - 1, index.everything, (), 0)
    return search.goals


class _Par:
    def __init__(self, index: HandIndex, overlaps: dict[int, list[int]]) -> None:
        self.goals: list[int] | None = None
        self._swaps = CARDS
        self._too_many = CARDS
        """A better line has fewer swaps than this."""
        self._must_stay = 0
        """A swap moves two cards, so a better line leaves at least this many where they are."""
        self._index = index
        """Its hands come in order of how many of their cards share a row, most first."""
        self._overlaps = overlaps
        self._dead_ends: set[int] = set()
        self._broken = [row not in overlaps for row in _ROWS]

    def split(self, cards: int, available: int, chosen: tuple[int, ...], staying: int) -> Search[bool]:
        """Try the splits of these cards. False means that there is none at all."""
        if not cards:
            yield from self._try_rows(chosen)
            return True
        if not available or cards in self._dead_ends:
            return False
        yield
        hands = self._index.hands
        from_others = (SIDE - 1 - len(chosen)) * max(self._overlaps[hands[next(members(available))]])
        possible = False
        for number in members(self._index.of_scarcest_card(cards, available)):
            hand = hands[number]
            stay = staying + max(self._overlaps[hand])
            if stay + from_others < self._must_stay:
                return True
            rest = self._index.apart_from(hand, available)
            possible |= yield from self.split(cards ^ hand, rest, (*chosen, hand), stay)
        if not possible and len(self._dead_ends) < _MAX_DEAD_ENDS:
            self._dead_ends.add(cards)
        return possible

    def _try_rows(self, hands: tuple[int, ...]) -> Search[None]:
        overlaps = [self._overlaps[hand] for hand in hands]
        for rows in self._row_orders(overlaps, (), sum(map(max, overlaps))):
            yield
            mends_a_row = any(self._broken[row] and overlaps[hand][row] == SIDE - 1 for hand, row in enumerate(rows))
            too_many = self._too_many if mends_a_row else self._swaps
            if _lower_bound(overlaps, rows) >= too_many:
                continue
            goals = [0] * CARDS
            for hand, row in zip(hands, rows, strict=True):
                for cell in members(hand):
                    goals[cell] = row
            swaps = count_swaps(trips_of(goals))
            if swaps < too_many:
                self.goals, self._swaps = goals, swaps
                self._too_many = swaps if mends_a_row else swaps + 1
                self._must_stay = CARDS - 2 * (self._too_many - 1)
        yield

    def _row_orders(self, overlaps: list[list[int]], rows: tuple[int, ...], at_most: int) -> Iterator[tuple[int, ...]]:
        """The ways to give each hand a row that leave enough cards in place."""
        if len(rows) == SIDE:
            yield rows
            return
        overlap = overlaps[len(rows)]
        at_most -= max(overlap)
        for row in range(SIDE):
            if at_most + overlap[row] >= self._must_stay and row not in rows:
                yield from self._row_orders(overlaps, (*rows, row), at_most + overlap[row])


def _lower_bound(overlaps: list[list[int]], rows: tuple[int, ...]) -> int:
    """Cards that want each other's rows take one swap for two, and the rest at least two for three."""
    misplaced, pairs = CARDS, 0
    for hand, row in enumerate(rows):
        misplaced -= overlaps[hand][row]
        for other in range(hand):
            pairs += min(overlaps[hand][rows[other]], overlaps[other][row])
    return pairs + (2 * (misplaced - 2 * pairs) + 2) // 3
