"""Moves as the puzzle files write them: a letter for the card, then its place. Draws are left out."""

from collections.abc import Iterable

from game.cards import DECK
from game.moves import Move

_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
_CARDS = dict(zip(_LETTERS, DECK, strict=True))


def write(moves: Iterable[str]) -> str:
    return "".join(_LETTERS[DECK.index(move.card)] + move.to for move in map(Move.parse, moves) if not move.is_draw)


def read(text: str) -> tuple[str, ...]:
    return tuple(str(Move(_CARDS[letter], place)) for letter, place in zip(text[::2], text[1::2], strict=True))
