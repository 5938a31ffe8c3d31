"""Moves as the puzzle files write them: a letter for the card, then its place. Draws are left out."""

from collections.abc import Iterable

from game.cards import DECK
from game.klondike.rules import DRAW, Position
from game.klondike.stock import with_draws

_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
_CARDS = dict(zip(_LETTERS, DECK, strict=True))


def write(moves: Iterable[str]) -> str:
    return "".join(_LETTERS[DECK.index(move[:2])] + move[-1] for move in moves if move != DRAW)


def read(position: Position, text: str) -> tuple[str, ...]:
    pairs = zip(text[::2], text[1::2], strict=True)
    return with_draws(position, (f"{_CARDS[letter]}>{place}" for letter, place in pairs))
