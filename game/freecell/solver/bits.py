"""Cards as the solver holds them: each is one bit of an integer, so that a set of cards is one integer too."""

from collections.abc import Iterator
from functools import lru_cache

from game.cards import DECK, RANK, SUIT
from game.freecell.autoplay import is_safe
from game.piles.rules import builds_on

RANK_STEP = 4
"""Shifting a card's bit by this gives the next card of its suit."""
BIT = {card: 1 << RANK_STEP * (RANK[card] - 1) + SUIT[card] for card in DECK}
CARD = {bit: card for card, bit in BIT.items()}
ALL_CARDS = sum(CARD)
RANK_OF = {BIT[card]: RANK[card] for card in DECK}
LOWER = {BIT[card]: sum(BIT[other] for other in DECK if RANK[other] < RANK[card]) for card in DECK}
SAME_SUIT = {BIT[card]: sum(BIT[other] for other in DECK if SUIT[other] == SUIT[card]) for card in DECK}
HOSTS = {BIT[card]: sum(BIT[other] for other in DECK if builds_on(card, other)) for card in DECK}
"""The two cards that a card can lie on."""
GUESTS = {BIT[card]: sum(BIT[other] for other in DECK if builds_on(other, card)) for card in DECK}
"""The two cards that can lie on a card."""


def each(cards: int) -> Iterator[int]:
    """The cards of a set, lowest first."""
    while cards:
        card = cards & -cards
        yield card
        cards ^= card


def next_cards(heights: tuple[int, ...]) -> int:
    """The card that each foundation takes next. A full one has a bit beyond its king, which is no card."""
    return sum(1 << RANK_STEP * height + suit for suit, height in enumerate(heights))


def heights_of(ready: int) -> list[int]:
    """The inverse of `next_cards`."""
    heights = [0] * 4
    for card in each(ready):
        height, suit = divmod(card.bit_length() - 1, RANK_STEP)
        heights[suit] = height
    return heights


@lru_cache(maxsize=4096)
def safe_cards(ready: int) -> int:
    """Those of the foundations' next cards that are safe to send up."""
    heights = heights_of(ready)
    return sum(card for card in each(ready & ALL_CARDS) if is_safe(CARD[card], heights))
