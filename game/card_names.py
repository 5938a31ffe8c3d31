"""Cards as placeholders in a message, in whichever form its grammar needs.

`{card}` is the subject, "the queen of spades"; `{card:object}` is the object of a verb or of "on"; and `{card:bare}`
has no article. Each is written out for every rank, since articles and endings follow the rank's gender.
"""

from functools import lru_cache

from game.cards import RANK, SUIT, Card
from game.language import in_use, tr_as

SUIT_SIGNS = "♣♦♥♠"
INTERNATIONAL = "JQKA"
LOCAL_LETTERS = {"de": "BDKA", "fr": "VDRA", "ru": "ВДКТ"}
"""On the jack, queen, king and ace. Each needs a glyph in art/glyphs.py."""

_wants_international = False


def use_international_letters(wanted: bool) -> None:
    global _wants_international
    _wants_international = wanted


def letters() -> str:
    """Those that cards are shown with. Their notation never changes."""
    return INTERNATIONAL if _wants_international else LOCAL_LETTERS.get(in_use().code, INTERNATIONAL)


def lettered(rank: str, shown: str) -> str:
    return shown[INTERNATIONAL.index(rank)] if rank in INTERNATIONAL else rank


class Spoken:
    def __init__(self, card: Card) -> None:
        self._card = card

    def __format__(self, form: str) -> str:
        return _names(in_use().code, form, SUIT[self._card])[RANK[self._card] - 1]


class Signed(Spoken):
    """The short way to write it: "the Q♠"."""

    def __format__(self, form: str) -> str:
        text = sign(self._card)
        return text if form == "bare" else tr_as("a card such as 4♥, in any case", "the {sign}", sign=text)


def sign(card: Card) -> str:
    return lettered(card[0], letters()).replace("T", "10") + SUIT_SIGNS[SUIT[card]]


def bare_name(card: Card) -> str:
    return format(Spoken(card), "bare")


@lru_cache(maxsize=12)
def _names(language: str, form: str, suit: int) -> tuple[str, ...]:
    suits = (
        tr_as("suit in a card's name", "clubs"),
        tr_as("suit in a card's name", "diamonds"),
        tr_as("suit in a card's name", "hearts"),
        tr_as("suit in a card's name", "spades"),
    )
    return {"": _subjects, "object": _objects, "bare": _bare}[form](suits[suit])


def _subjects(suit: str) -> tuple[str, ...]:
    return (
        tr_as("subject", "the ace of {suit}", suit=suit),
        tr_as("subject", "the 2 of {suit}", suit=suit),
        tr_as("subject", "the 3 of {suit}", suit=suit),
        tr_as("subject", "the 4 of {suit}", suit=suit),
        tr_as("subject", "the 5 of {suit}", suit=suit),
        tr_as("subject", "the 6 of {suit}", suit=suit),
        tr_as("subject", "the 7 of {suit}", suit=suit),
        tr_as("subject", "the 8 of {suit}", suit=suit),
        tr_as("subject", "the 9 of {suit}", suit=suit),
        tr_as("subject", "the 10 of {suit}", suit=suit),
        tr_as("subject", "the jack of {suit}", suit=suit),
        tr_as("subject", "the queen of {suit}", suit=suit),
        tr_as("subject", "the king of {suit}", suit=suit),
    )


def _objects(suit: str) -> tuple[str, ...]:
    return (
        tr_as("object", "the ace of {suit}", suit=suit),
        tr_as("object", "the 2 of {suit}", suit=suit),
        tr_as("object", "the 3 of {suit}", suit=suit),
        tr_as("object", "the 4 of {suit}", suit=suit),
        tr_as("object", "the 5 of {suit}", suit=suit),
        tr_as("object", "the 6 of {suit}", suit=suit),
        tr_as("object", "the 7 of {suit}", suit=suit),
        tr_as("object", "the 8 of {suit}", suit=suit),
        tr_as("object", "the 9 of {suit}", suit=suit),
        tr_as("object", "the 10 of {suit}", suit=suit),
        tr_as("object", "the jack of {suit}", suit=suit),
        tr_as("object", "the queen of {suit}", suit=suit),
        tr_as("object", "the king of {suit}", suit=suit),
    )


def _bare(suit: str) -> tuple[str, ...]:
    return (
        tr_as("bare", "ace of {suit}", suit=suit),
        tr_as("bare", "2 of {suit}", suit=suit),
        tr_as("bare", "3 of {suit}", suit=suit),
        tr_as("bare", "4 of {suit}", suit=suit),
        tr_as("bare", "5 of {suit}", suit=suit),
        tr_as("bare", "6 of {suit}", suit=suit),
        tr_as("bare", "7 of {suit}", suit=suit),
        tr_as("bare", "8 of {suit}", suit=suit),
        tr_as("bare", "9 of {suit}", suit=suit),
        tr_as("bare", "10 of {suit}", suit=suit),
        tr_as("bare", "jack of {suit}", suit=suit),
        tr_as("bare", "queen of {suit}", suit=suit),
        tr_as("bare", "king of {suit}", suit=suit),
    )
