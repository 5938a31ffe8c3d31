"""Piles that build down in alternating colours, and foundations that build up by suit."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Protocol, TypeVar

from game.cards import IS_RED, RANK, RANKS, SUIT, SUITS, Card
from game.moves import to_foundation


class PilePosition(Protocol):
    """The part of a position that every such game has."""

    @property
    def piles(self) -> tuple[tuple[Card, ...], ...]:
        """Bottom card first."""

    @property
    def foundations(self) -> tuple[int, ...]:
        """Heights, in the order of SUITS."""


P = TypeVar("P", bound=PilePosition)


def is_won(position: PilePosition) -> bool:
    return sum(position.foundations) == 52


def builds_on(card: Card, parent: Card) -> bool:
    return RANK[card] + 1 == RANK[parent] and IS_RED[card] != IS_RED[parent]


def is_run(cards: Sequence[Card]) -> bool:
    return all(builds_on(card, parent) for parent, card in pairwise(cards))


def fits_foundation(position: PilePosition, card: Card) -> bool:
    return position.foundations[SUIT[card]] + 1 == RANK[card]


def foundation_cards(position: PilePosition, suit: int) -> tuple[Card, ...]:
    return tuple(rank + SUITS[suit] for rank in RANKS[: position.foundations[suit]])


def is_on_foundation(position: PilePosition, card: Card) -> bool:
    return RANK[card] <= position.foundations[SUIT[card]]


def pile_of(position: PilePosition, card: Card) -> int | None:
    for index, pile in enumerate(position.piles):
        if card in pile:
            return index
    return None


def pile_tops(position: PilePosition) -> list[Card]:
    return [pile[-1] for pile in position.piles if pile]


def lowest_ready(position: PilePosition, cards: Sequence[Card]) -> Card | None:
    """The lowest of these cards that is next for its foundation."""
    return min((card for card in cards if fits_foundation(position, card)), key=RANK.__getitem__, default=None)


def send_all_up(position: P, play: Callable[[P, str], P], loose: Callable[[P], Sequence[Card]]) -> tuple[str, ...]:
    """Foundation moves until there is none, the lowest card first. `loose` gives the cards outside the piles."""
    moves = []
    while card := lowest_ready(position, [*pile_tops(position), *loose(position)]):
        moves.append(to_foundation(card))
        position = play(position, moves[-1])
    return tuple(moves)
