"""What a player knows who has looked through the stock: every card's place, but for the face-down cards' order."""

from typing import NamedTuple

from game.cards import Card
from game.klondike.rules import PILES, Position


class View(NamedTuple):
    face_up: tuple[tuple[Card, ...], ...]
    hidden: tuple[int, ...]
    face_down: tuple[Card, ...]
    """Sorted. Whoever has looked through the stock knows them: they are the cards not seen."""
    stock: tuple[Card, ...]
    waste: tuple[Card, ...]
    foundations: tuple[int, ...]
    draw: int


def view_of(position: Position) -> View:
    piles = zip(position.piles, position.hidden, strict=True)
    face_down = tuple(sorted(card for pile, hidden in piles for card in pile[:hidden]))
    face_up = tuple(map(position.face_up, range(PILES)))
    return View(
        face_up, position.hidden, face_down, position.stock, position.waste, position.foundations, position.draw
    )


def position_of(view: View) -> Position:
    """A position that looks like the view, with the face-down cards laid in the view's own order."""
    cards = iter(view.face_down)
    piles = tuple(
        tuple(next(cards) for _ in range(hidden)) + face_up
        for face_up, hidden in zip(view.face_up, view.hidden, strict=True)
    )
    return Position(piles, view.hidden, view.stock, view.waste, view.foundations, view.draw)
