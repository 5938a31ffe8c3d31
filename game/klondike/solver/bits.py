"""Sets of cards as integers, laid out so that a few operations treat every card at once.

A *class* is a rank and a colour, and its two cards are *twins*. Twins lie TWIN bits apart, and the
class that a card builds on lies one bit above it. That makes two chains of alternating colours,
each followed by a spare bit.
"""

from functools import lru_cache
from typing import NamedTuple

from game.cards import DECK, IS_RED, RANK, RANKS, SUITS

CHAIN = 14
TWIN = 2 * CHAIN
WIDTH = 2 * TWIN
ONE_TWIN = (1 << TWIN) - 1
BOTH_TWINS = (1 << TWIN) + 1
"""Multiplying a set within ONE_TWIN by this adds the other twins."""

BIT = {
    card: 1 << (TWIN * (card[1] in "DS") + CHAIN * ((IS_RED[card] + RANK[card]) % 2) + RANK[card] - 1) for card in DECK
}
CARD = {bit: card for card, bit in BIT.items()}
ALL = sum(CARD)
ACES = sum(BIT["A" + suit] for suit in SUITS)
KINGS = sum(BIT["K" + suit] for suit in SUITS)
LOW_CHAIN = ((1 << 13) - 1) * BOTH_TWINS
HIGH_CHAIN = LOW_CHAIN << CHAIN
SPARE = 1 << 13

NEXT = {bit: bit << CHAIN + 1 if bit & LOW_CHAIN else bit >> CHAIN - 1 for bit in CARD}
"""The next card of the same suit. A king is followed by a spare bit."""

_SUIT_CARDS = [[BIT[rank + suit] for rank in RANKS] for suit in SUITS]
_SUIT_MASKS = [sum(cards) | NEXT[cards[-1]] for cards in _SUIT_CARDS]
_HEIGHT_BEFORE = {NEXT[bit]: RANK[card] for bit, card in CARD.items()}


class Foundations(NamedTuple):
    played: int
    safe: int
    """Cards that can go up, when their turn comes, without costing a win."""
    returnable: int
    """Top cards that may be worth taking back."""


def each(cards: int) -> list[int]:
    found = []
    while cards:
        card = cards & -cards
        cards ^= card
        found.append(card)
    return found


def with_twins(cards: int) -> int:
    return ((cards | cards >> TWIN) & ONE_TWIN) * BOTH_TWINS


def uncovered_classes(face_up: int, loose: int) -> int:
    """The classes that have more cards face up than there are loose cards to lie on them."""
    first, second = face_up & ONE_TWIN, face_up >> TWIN
    on_first, on_second = (loose & ONE_TWIN) << 1, loose >> TWIN << 1
    one_bare = (first | second) & ~(on_first | on_second)
    return (one_bare | first & second & ~(on_first & on_second)) * BOTH_TWINS


def wanted_by(heights: tuple[int, ...]) -> int:
    """The next card of each foundation, which is how a state records their heights."""
    return sum(
        NEXT[cards[height - 1]] if height else cards[0] for cards, height in zip(_SUIT_CARDS, heights, strict=True)
    )


def safe_rank(heights: tuple[int, ...], suit: int) -> int:
    """The highest rank of a suit that can go up without costing a win (Blake and Gent).

    Whatever could be built on such a card can go up instead, and so can whatever needs that.
    """
    clubs, diamonds, hearts, spades = heights
    opposite = min(clubs, spades) if suit in (1, 2) else min(diamonds, hearts)
    return min(opposite + 2, heights[3 - suit] + 3)


@lru_cache(maxsize=4096)
def foundations(wanted: int) -> Foundations:
    heights = tuple(_HEIGHT_BEFORE.get(wanted & mask, 0) for mask in _SUIT_MASKS)
    played = safe = returnable = 0
    for suit, (cards, height) in enumerate(zip(_SUIT_CARDS, heights, strict=True)):
        limit = safe_rank(heights, suit)
        played |= sum(cards[:height])
        safe |= sum(cards[:limit])
        if height > limit:
            returnable |= cards[height - 1]
    return Foundations(played, safe, returnable)
