"""The pat hands among some cards, and the ways to split the cards into five of them."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations, product

from game.cards import RANK, SUIT, Card
from game.pat_hand.rules import SIDE, STRAIGHTS, Hand
from game.search import Search

_HANDS_PER_SLICE = 100


def each_hand(cards: Sequence[Card]) -> Iterator[int]:
    """Every pat hand, as a bit for each card's index. A straight flush comes twice."""
    by_suit: list[list[int]] = [[] for _ in range(4)]
    by_rank: list[list[int]] = [[] for _ in range(14)]
    for index, card in enumerate(cards):
        by_suit[SUIT[card]].append(1 << index)
        by_rank[RANK[card]].append(1 << index)
    for suited in by_suit:
        yield from map(sum, combinations(suited, SIDE))
    for ranks in STRAIGHTS:
        yield from map(sum, product(*(by_rank[rank] for rank in sorted(ranks))))
    for three, two in permutations([alike for alike in by_rank if len(alike) > 1], 2):
        for triple, pair in product(combinations(three, 3), combinations(two, 2)):
            yield sum(triple + pair)


def prospects(row_cards: Sequence[Card]) -> tuple[Hand, ...]:
    """The hands that a row can become by filling its empty cells, judged from its own cards alone."""
    ranks = [RANK[card] for card in row_cards]
    distinct = set(ranks)
    possible = {
        Hand.FLUSH: len({SUIT[card] for card in row_cards}) <= 1,
        Hand.STRAIGHT: len(distinct) == len(ranks) and any(distinct <= straight for straight in STRAIGHTS),
        Hand.FULL_HOUSE: len(distinct) <= 2 and all(ranks.count(rank) <= 3 for rank in distinct),
    }
    return tuple(hand for hand in possible if possible[hand])


def list_hands(cards: Sequence[Card]) -> Search[list[int]]:
    hands: dict[int, None] = {}
    for count, hand in enumerate(each_hand(cards), 1):
        hands[hand] = None
        if count % (4 * _HANDS_PER_SLICE) == 0:
            yield
    return list(hands)


def members(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        bits ^= lowest
        yield lowest.bit_length() - 1


class HandIndex:
    """Sets of hands as integers, with a bit for each hand's place in the list."""

    def __init__(self, hands: list[int], card_count: int) -> None:
        self.hands = hands
        self.everything = (1 << len(hands)) - 1
        self._holding = [0] * card_count

    def build(self) -> Search[None]:
        for number, hand in enumerate(self.hands):
            if number % _HANDS_PER_SLICE == 0:
                yield
            for card in members(hand):
                self._holding[card] |= 1 << number

    def of_scarcest_card(self, cards: int, available: int) -> int:
        """The available hands that hold whichever of these cards has the fewest."""
        choices = [holding & available for card, holding in enumerate(self._holding) if cards >> card & 1]
        return min(choices, key=int.bit_count)

    def apart_from(self, hand: int, available: int) -> int:
        """The available hands that share no card with this one."""
        for card in members(hand):
            available &= ~self._holding[card]
        return available
