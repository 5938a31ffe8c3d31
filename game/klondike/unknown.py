"""The cards that a player has not seen, and other ways in which they might lie."""

from collections.abc import Iterator

from game.cards import DECK, Card, random_stream
from game.klondike.rules import Position
from game.klondike.stock import unseen


def face_down(position: Position) -> frozenset[Card]:
    return frozenset(
        card for pile, hidden in zip(position.piles, position.hidden, strict=True) for card in pile[:hidden]
    )


def unknown_cards(position: Position) -> frozenset[Card]:
    """Those that are face down, and those that have never been drawn."""
    return face_down(position) | unseen(position)


def redeals(position: Position, with_stock: bool = False) -> Iterator[Position]:
    """The position with its face-down cards shuffled, again and again. `with_stock` mixes in the undrawn cards.

    The series does not depend on where those cards really lie.
    """
    cards = sorted(unknown_cards(position) if with_stock else face_down(position))
    stream = random_stream(sum(1 << DECK.index(card) for card in cards))
    while True:
        order = iter(sorted(cards, key=lambda _: next(stream)))
        piles = tuple(
            tuple(next(order) for _ in range(hidden)) + pile[hidden:]
            for pile, hidden in zip(position.piles, position.hidden, strict=True)
        )
        yield position._replace(piles=piles, stock=tuple(order) or position.stock)
