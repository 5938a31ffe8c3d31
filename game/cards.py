"""Cards, their notation and the shuffle."""

import re
from collections.abc import Callable, Iterator

from game.language import tr, tr_count

Card = str
"""Rank then suit, such as "QS"."""

RANKS = "A23456789TJQK"
SUITS = "CDHS"
DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)
RANK = {card: RANKS.index(card[0]) + 1 for card in DECK}
"""Ace is 1, king is 13."""
SUIT = {card: SUITS.index(card[1]) for card in DECK}
IS_RED = {card: card[1] in "DH" for card in DECK}
MAX_DEAL = 2**32 - 1

_SUIT_SIGNS = dict(zip("♣♦♥♠♧♢♡♤", SUITS * 2, strict=True))
# Byte-order marks and emoji selectors are invisible, and spreadsheets add quotes.
_NOISE = str.maketrans("", "", "\ufeff\ufe0e\ufe0f\u200b\"'")
_BY_DIGITS = {f"{RANK[card]:02}{SUIT[card] + 1}": card for card in DECK}
"""As ShootMe's Klondike solver writes cards: the rank from 01 to 13, then the suit from 1 to 4."""
_LONGEST_NUMBER = 30
_MASK = 2**64 - 1


class InputError(ValueError):
    """Something a person typed or opened cannot be used. The message tells them why."""


class IllegalMove(ValueError):
    """The rules refuse a move. The message tells the player why."""


def quoted(text: str) -> str:
    """A person's text, made short and printable enough to stand in a message."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:20])
    return f'"{shown}…"' if len(text) > 20 else f'"{shown}"'


def parse_card(text: str) -> Card:
    word = text.upper().replace("10", "T")
    if word[:1] in _SUIT_SIGNS:
        word = word[1:] + word[0]
    card = word[:-1] + _SUIT_SIGNS.get(word[-1:], word[-1:])
    if card not in RANK:
        raise InputError(tr("{text} is not a card", text=quoted(text)))
    return card


def split_words(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", text.translate(_NOISE))


def parse_cards(text: str, count: int) -> tuple[Card, ...]:
    cards: list[Card] = []
    for card in map(parse_card, split_words(text)):
        if card in cards:
            raise InputError(tr("{code} appears twice", code=card))
        cards.append(card)
    if len(cards) != count:
        raise InputError(
            tr_count(
                "the deal needs {count} card but has {found}",
                "the deal needs {count} cards but has {found}",
                count,
                found=len(cards),
            )
        )
    return tuple(cards)


def parse_deal_number(text: str, last: int = MAX_DEAL) -> int:
    digits = text.strip()
    if len(digits) > _LONGEST_NUMBER or not re.fullmatch(r"[0-9]+", digits) or not 1 <= int(digits) <= last:
        raise InputError(tr("a deal number runs from 1 to {most}, and {text} is not one", most=last, text=quoted(text)))
    return int(digits)


def parse_deal(
    text: str, count: int, shuffle: Callable[[int], tuple[Card, ...]] | None = None, last: int = MAX_DEAL
) -> tuple[Card, ...]:
    """The cards of a deal given as its number, or in order: by name or as one run of digits.

    A game that numbers its deals in its own way gives its `shuffle` and its `last` number.
    """
    words = split_words(text)
    if not words or not all(word.lstrip("+-").isdigit() for word in words):
        return parse_cards(text, count)
    if len(words) > 1:
        raise InputError(tr("there are several numbers here; give one deal a line"))
    if len(words[0]) > _LONGEST_NUMBER:
        return _parse_digit_deck(words[0], count)
    return (shuffle or shuffled)(parse_deal_number(words[0], last))[:count]


def _parse_digit_deck(digits: str, count: int) -> tuple[Card, ...]:
    if len(digits) != 3 * count:
        message = tr("a deal in digits needs {needed} of them but has {found}", needed=3 * count, found=len(digits))
        raise InputError(message)
    codes = (digits[start : start + 3] for start in range(0, len(digits), 3))
    return parse_cards(" ".join(_BY_DIGITS.get(code, code) for code in codes), count)


def random_stream(seed: int) -> Iterator[int]:
    """SplitMix64. Deal numbers depend on it, so it can never change."""
    while True:
        seed = (seed + 0x9E3779B97F4A7C15) & _MASK
        mixed = (seed ^ seed >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _MASK
        yield mixed ^ mixed >> 31


def shuffled(number: int) -> tuple[Card, ...]:
    """The whole deck in the order of a numbered deal (Fisher-Yates)."""
    cards = list(DECK)
    stream = random_stream(number)
    for last in range(len(cards) - 1, 0, -1):
        other = next(stream) % (last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    return tuple(cards)
