"""Card faces are the same in every test and slow to paint, so the tests of a process share them."""

from functools import lru_cache

from game.art.deck import Deck

_paint_face = Deck.face


@lru_cache(maxsize=8)
def _deck(size, style):
    return Deck(size, style)


@lru_cache(maxsize=500)
def _face(size, style, card):
    return _paint_face(_deck(size, style), card)


def shared_face(deck, card):
    return _face(deck.size, deck.style, card).copy()
