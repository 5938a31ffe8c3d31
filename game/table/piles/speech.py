"""Piles, foundations and the moves between them, in words for a screen reader."""

from collections.abc import Sequence

from game.card_names import Spoken, bare_name
from game.cards import SUITS, Card
from game.language import capitalised, tr, tr_count
from game.moves import Move
from game.piles.rules import PilePosition, pile_of


def pile_name(index: int) -> str:
    return tr("pile {number}", number=index + 1)


def foundation_name(suit: str) -> str:
    names = tr("clubs foundation"), tr("diamonds foundation"), tr("hearts foundation"), tr("spades foundation")
    return names[SUITS.index(suit)]


def card_label(card: Card, place_name: str) -> str:
    return f"{bare_name(card)}, {place_name}"


def place_label(place_name: str, cards: Sequence[Card]) -> str:
    if cards:
        return tr("{place}, {card:bare} on top", place=capitalised(place_name), card=Spoken(cards[-1]))
    return tr("{place}, empty", place=capitalised(place_name))


def run_name(run: Sequence[Card]) -> str:
    card, more = run[0], len(run) - 1
    if not more:
        return bare_name(card)
    return tr_count(
        "{card:bare} and {count} card on it", "{card:bare} and {count} cards on it", more, card=Spoken(card)
    )


def moved(run: Sequence[Card], move: str) -> str:
    """A move to a pile or to a foundation."""
    parts = Move.parse(move)
    if parts.goes_up:
        return tr("{cards} to its foundation.", cards=run_name(run))
    return tr("{cards} to pile {number}.", cards=run_name(run), number=parts.to)


def emptied(before: PilePosition, move: str, after: PilePosition) -> str:
    """Nothing, unless the move took the last card of a pile."""
    source = pile_of(before, Move.parse(move).card)
    return tr("Pile {number} is empty.", number=source + 1) if source is not None and not after.piles[source] else ""
